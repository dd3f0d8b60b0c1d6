/** Who meets whom in a round, and how each game ended. */

/** @import { Board } from "../models.js" */
/** @import { Child } from "../types.js" */
/** @import { Sheet } from "./table.js" */
/** @import { Tournament } from "./words.js" */

import { h, readAs } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { msg, numeral, term } from "../widgets/messages.js";
import { head, isYou } from "./table.js";
import { nameOf, roundTitle, score, titleOf } from "./words.js";

/** @type {Record<string, string>} */
const REMARKS = {
  absent: term("a game’s result", "no-show"),
  ruled: term("a game’s result", "ruling"),
};

/**
 * @param {Tournament} tournament @param {number} round from 1 @param {boolean} isProjected
 * @param {((game: string) => void) | null} [rule] the organiser's
 * @returns {Sheet}
 */
export function pairingsOf(tournament, round, isProjected, rule = null) {
  const rows = tournament.rounds[round - 1].map((board, index) => {
    const first = tournament.standings[board.first];
    const second = board.second === null ? null : tournament.standings[board.second];
    const isOwn = !isProjected && (isYou(first) || (second !== null && isYou(second)));
    const { game } = board;
    const label = msg("Rule on board {number}", { number: index + 1 });
    const between = second && { first: titleOf(first), second: titleOf(second) };
    const result =
      game && between && !isProjected
        ? h(
            "a",
            { href: `#/game/${game}`, title: msg("{first} against {second}", between) },
            board.points ? resultOf(board) : h("b", { class: "tag lit" }, watchLabel(isOwn)),
          )
        : h("span", {}, resultOf(board));
    return h(
      "tr",
      { class: isOwn && "own-row", "data-key": game ?? first.player },
      h("td", { class: "number" }, second && numeral(index + 1)),
      h("td", { class: "who first" }, h("span", {}, nameOf(first))),
      h("td", { class: "result" }, result),
      h(
        "td",
        { class: "who" },
        h("span", {}, second ? nameOf(second) : h("i", {}, term("in a tournament", "Bye"))),
      ),
      rule && h("td", { class: "ruling" }, game && iconButton("edit", label, () => rule(game))),
    );
  });
  const heads = [
    head("number", "#", term("of a tournament", "Board")),
    head("who first", msg("Plays first")),
    head("result", msg("Result")),
    head("who", msg("Plays second")),
  ];
  if (rule) heads.push(head("ruling", "", msg("Ruling")));
  return { title: roundTitle(round), look: "pairings", ems: 25, heads, rows };
}

/** @param {boolean} isOwn */
const watchLabel = (isOwn) => (isOwn ? term("a button", "Play") : term("as a spectator", "Watch"));

/** @param {Board} board @returns {Child} */
function resultOf({ points, second, how }) {
  if (!points) return playingMark();
  const [won, lost] = points.map(score);
  const remark = REMARKS[how ?? ""];
  return [h("b", {}, second === null ? won : `${won}–${lost}`), remark && h("small", {}, remark)];
}

export const playingMark = () => readAs(msg("Being played"), h("span", { class: "playing" }, "•"));
