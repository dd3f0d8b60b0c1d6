/** @import { Snapshot } from "../types.js" */

import { h } from "../widgets/dom.js";

/** A seat's name, which leads to its player's profile if it has one. @param {Snapshot["seats"][number]} seat @param {string} [name] */
export const linkedName = (seat, name = seat.name) =>
  seat.player
    ? h("a", { class: "linked-name", href: `#/player/${seat.player}` }, h("bdi", {}, name))
    : h("bdi", {}, name);
