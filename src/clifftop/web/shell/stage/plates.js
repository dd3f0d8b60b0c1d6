/** A player's plate: their emblem, name and clock, and what their game shows beside those. */

/** @import { Kit, Picture } from "../types.js" */

import { h } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";
import { emblem } from "./pieces.js";

/** @param {Kit} kit @param {Picture} picture @param {number} seat @param {HTMLElement} clock @param {HTMLElement} bubble */
export function plate(kit, picture, seat, clock, bubble) {
  const { name, colour, role, away } = picture.players[seat];
  const toMove = picture.view.to_move === seat;
  return h(
    "div",
    {
      class: `plate ${colour}${toMove ? " to-move" : ""}${away ? " away" : ""}${clock.textContent ? " timed" : ""}`,
      role: "group",
      "aria-label": toMove ? msg("{player}, to move", { player: name }) : name,
    },
    bubble,
    emblem(colour),
    h("span", { class: "who" }, h("b", {}, h("bdi", {}, name)), h("small", {}, role, clock)),
    kit.ui.plate(picture, seat, kit.reference),
  );
}
