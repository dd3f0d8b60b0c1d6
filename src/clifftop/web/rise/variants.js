/** The variants of Rise, as choices. */

import { msg, term } from "../shell/widgets/messages.js";

/** @param {number} turn the deciding one @returns {[string, string, string][]} */
export const variants = (turn) => [
  [
    "classic",
    term("rules of Rise", "Classic"),
    msg("A strike can break any ring, so most games are a fight to the last worker."),
  ],
  [
    "towers",
    term("rules of Rise", "Towers"),
    msg(
      "Our own variant, from a line of twelve tiles. From turn {turn} on, you also win by starting your turn with more tower layers than your rival.",
      { turn },
    ),
  ],
];
