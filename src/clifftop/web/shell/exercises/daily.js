/** Each day's two puzzles, an easy and a hard one. */

/** @import { GameFacts, Puzzle } from "../types.js" */

import { isDailySolved } from "../data/progress.js";
import { h } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { msg, sideBySide, term } from "../widgets/messages.js";

/** @typedef {NonNullable<Puzzle["difficulty"]>} Difficulty */

/** A prime, so that every puzzle has its day before any comes again. */
const STRIDE = 7919;

/** The player's own date, as a count of days. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

/** The same for everybody on one date. @param {Puzzle[]} puzzles @param {Difficulty} difficulty @param {number} day */
export function dailyNumber(puzzles, difficulty, day) {
  const numbers = [...puzzles.keys()].filter((n) => puzzles[n].difficulty === difficulty);
  return numbers[(day * STRIDE) % numbers.length];
}

/** Both of today's, each with its own tick. @param {GameFacts} facts */
export function dailyLinks({ name, title: game }) {
  /** @type {[Difficulty, string, string][]} */
  const sizes = [
    ["easy", term("a puzzle", "Easy"), msg("Today’s easy {game} puzzle", { game })],
    ["hard", term("a puzzle", "Hard"), msg("Today’s hard {game} puzzle", { game })],
  ];
  const links = sizes.map(([difficulty, label, spoken]) => {
    const isSolved = isDailySolved(name, difficulty, today());
    return h(
      "a",
      {
        href: `#/puzzle/${name}/${difficulty}`,
        class: isSolved ? "button solved" : "button",
        "aria-label": sideBySide(spoken, isSolved && term("a puzzle", "solved")),
      },
      icon(isSolved ? "check" : difficulty === "easy" ? "star" : "peak"),
      label,
    );
  });
  return h("div", { class: "daily-links" }, links);
}
