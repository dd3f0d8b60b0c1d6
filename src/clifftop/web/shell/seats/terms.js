/** @import { Kit, Snapshot } from "../types.js" */

import { describeGame } from "../stage/captions.js";
import { h } from "../widgets/dom.js";

/** The options and the clock that a seat is taken on. @param {Kit} kit @param {Snapshot} game */
export function termsOf(kit, game) {
  const terms = describeGame(kit, game);
  return terms ? h("p", { class: "terms" }, terms) : null;
}
