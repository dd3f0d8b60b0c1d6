/** Who meets whom in a round, and how each game ended. */

/** @import { Board, Standing } from "../models.js" */
/** @import { Child } from "../types.js" */
/** @import { Sheet } from "./table.js" */
/** @import { Tournament } from "./words.js" */

import { emblem } from "../stage/pieces.js";
import { h, readAs } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { msg, numeral, term } from "../widgets/messages.js";
import { head, isYou } from "./table.js";
import { isolated, nameOf, roundTitle, score } from "./words.js";

/** @type {Record<string, string>} */
const REMARKS = {
  absent: term("a game’s result", "no-show"),
  ruled: term("a game’s result", "ruling"),
};
const BYE = term("in a tournament", "Bye");

const boardHead = () => head("number", "#", term("of a tournament", "Board"));

/** @param {Tournament} tournament @param {Board} board @returns {Standing[]} one, for a bye */
const seatedAt = ({ standings }, { first, second }) =>
  second === null ? [standings[first]] : [standings[first], standings[second]];

/**
 * One name stands above the other, so that both fit a phone.
 * @param {Tournament} tournament @param {number} round from 1
 * @param {((game: string) => void) | null} rule the organiser's
 */
export function pairingsOf(tournament, round, rule) {
  const { colours, side_colours: sides } = tournament.kit.facts;
  const rows = tournament.rounds[round - 1].map((board, index) => {
    const [seated, { game }] = [seatedAt(tournament, board), board];
    const names = seated.map((entrant, seat) =>
      h("span", {}, game && emblem(colours[seat] ?? sides[seat]), nameOf(entrant)),
    );
    const label = msg("Rule on board {number}", { number: index + 1 });
    return h(
      "tr",
      { class: seated.some(isYou) && "own-row", "data-key": game ?? seated[0].player },
      h("td", { class: "number" }, game && numeral(index + 1)),
      h("th", { scope: "row", class: "rivals" }, names),
      h("td", { class: "result" }, game ? wayTo(board, seated) : h("span", {}, byeOf(board))),
      rule && h("td", { class: "ruling" }, game && iconButton("edit", label, () => rule(game))),
    );
  });
  const heads = [boardHead(), head("rivals", msg("Players")), head("result", msg("Result"))];
  if (rule) heads.push(head("ruling", "", term("an organiser’s decision on a result", "Ruling")));
  return { title: roundTitle(round), look: "pairings", heads, rows };
}

/** The latest round's, with a line for each board. @param {Tournament} tournament @returns {Sheet} */
export function projectedPairings(tournament) {
  const rows = tournament.rounds[tournament.round - 1].map((board, index) => {
    const [first, second] = seatedAt(tournament, board);
    return h(
      "tr",
      {},
      h("td", { class: "number" }, second && numeral(index + 1)),
      h("td", { class: "entrant first" }, h("span", {}, nameOf(first))),
      h("td", { class: "result" }, h("span", {}, resultOf(board))),
      h("td", { class: "entrant" }, h("span", {}, second ? nameOf(second) : h("i", {}, BYE))),
    );
  });
  const heads = [
    boardHead(),
    head("entrant first", msg("Plays first")),
    head("result", msg("Result")),
    head("entrant", msg("Plays second")),
  ];
  return { title: roundTitle(tournament.round), look: "pairings", ems: 28, heads, rows };
}

/** @param {Board} board @param {Standing[]} seated */
function wayTo(board, seated) {
  const [first, second] = seated.map(isolated);
  const label = seated.some(isYou) ? term("a button", "Play") : term("as a spectator", "Watch");
  return h(
    "a",
    { href: `#/game/${board.game}`, title: msg("{first} against {second}", { first, second }) },
    board.points ? resultOf(board) : h("b", { class: "tag lit" }, label),
  );
}

/** @param {Board} board */
const byeOf = (board) => [resultOf(board), h("small", {}, BYE)];

/** @param {Board} board @returns {Child} */
function resultOf({ points, second, how }) {
  if (!points) return playingMark();
  const [won, lost] = points.map(score);
  const remark = REMARKS[how ?? ""];
  return [h("b", {}, second === null ? won : `${won}–${lost}`), remark && h("small", {}, remark)];
}

export const playingMark = () => readAs(msg("Being played"), h("span", { class: "playing" }, "•"));
