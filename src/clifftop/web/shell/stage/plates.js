/** A player's plate: their emblem, name and clock, and what their game shows beside those. */

/** @import { Kit, Standing } from "../types.js" */

import { h } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";
import { emblem } from "./pieces.js";

/** @param {Kit} kit @param {Standing} standing @param {number} seat @param {HTMLElement} clock @param {HTMLElement} bubble */
export function plate(kit, standing, seat, clock, bubble) {
  const { name, colour, role, away } = standing.players[seat];
  const toMove = standing.view.to_move === seat;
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
    kit.ui.plate(standing, seat, kit.reference),
  );
}
