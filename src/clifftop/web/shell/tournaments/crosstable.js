/** Every result in one table: against each rival in a round robin, and by round in a Swiss. */

/** @import { Board } from "../models.js" */
/** @import { Sheet } from "./table.js" */
/** @import { Tournament } from "./words.js" */

import { h, readAs } from "../widgets/dom.js";
import { msg, numeral, term } from "../widgets/messages.js";
import { playingMark } from "./pairings.js";
import { pointsHead } from "./standings.js";
import { entrantRow, head } from "./table.js";
import { roundTitle, score, titleOf, VIEWS } from "./words.js";

/** One side of a board. Points are null while it is being played. @typedef {{ rival: number | null, points: number | null }} Meeting */

/** @param {Board[]} boards @returns {[row: number, Meeting][]} */
const sidesOf = (boards) =>
  boards.flatMap(({ first, second, points }) => {
    /** @type {[number, Meeting][]} */
    const sides = [[first, { rival: second, points: points?.[0] ?? null }]];
    if (second !== null) sides.push([second, { rival: first, points: points?.[1] ?? null }]);
    return sides;
  });

/** @param {Meeting} meeting */
const markOf = ({ points }) => (points === null ? playingMark() : score(points));

/** @param {Meeting | undefined} meeting */
const lookOf = (meeting) => (meeting?.points === 1 ? "meeting won" : "meeting");

/** @param {Tournament} tournament @param {boolean} isProjected @returns {Sheet} */
export function crosstableOf(tournament, isProjected) {
  const { look, ems, heads, cellsOf } = (tournament.system === "swiss" ? byRound : byRival)(
    tournament,
  );
  return {
    title: VIEWS.crosstable,
    look: `crosstable ${look}`,
    ems: 14 + ems * heads.length,
    heads: [
      head("number", "#", term("a player’s number in a table", "Number")),
      head("entrant", msg("Player")),
      pointsHead(),
      ...heads,
    ],
    rows: tournament.standings.map((entrant, row) =>
      entrantRow(
        entrant,
        isProjected,
        numeral(row + 1),
        h("td", { class: "total" }, score(entrant.points)),
        cellsOf(row),
      ),
    ),
  };
}

/** @param {Tournament} tournament */
export const crosstableKey = ({ system }) =>
  system === "swiss"
    ? msg(
        "Each round has the player’s points, then the rival’s number. A dot is a game being played.",
      )
    : msg(
        "Each row shows a player’s points against the others, by their numbers. A dot is a game being played.",
      );

/** @param {Tournament} tournament */
function byRound({ rounds, standings }) {
  const played = rounds.map((boards) => new Map(sidesOf(boards)));
  const against = (/** @type {number | null} */ rival) =>
    rival === null
      ? h("small", {}, term("in a crosstable", "bye"))
      : readAs(
          msg("Against {player}", { player: titleOf(standings[rival]) }),
          h("small", {}, term("short for against", "v{number}", { number: rival + 1 })),
        );
  return {
    look: "by-round",
    ems: 3.2,
    heads: rounds.map((_, index) =>
      head(
        "meeting",
        term("short for a round", "R{round}", { round: index + 1 }),
        roundTitle(index + 1),
      ),
    ),
    cellsOf: (/** @type {number} */ row) =>
      played.map((round) => {
        const meeting = round.get(row);
        const content = meeting && [h("b", {}, markOf(meeting)), " ", against(meeting.rival)];
        return h("td", { class: lookOf(meeting) }, content);
      }),
  };
}

/** @param {Tournament} tournament */
function byRival({ rounds, standings, walkovers }) {
  /** @type {Meeting[][]} */
  const grid = standings.map(() => []);
  /** @type {Board[]} */
  const unplayed = walkovers.map(([first, second]) => ({
    first,
    second,
    game: null,
    points: [1, 0],
    how: null,
  }));
  for (const [row, meeting] of sidesOf([...rounds.flat(), ...unplayed]))
    if (meeting.rival !== null) grid[row][meeting.rival] = meeting;
  const isCrowded = standings.length > 24;
  return {
    look: isCrowded ? "by-rival crowded" : "by-rival",
    ems: isCrowded ? 1.1 : 2,
    heads: standings.map((rival, row) => head("meeting", numeral(row + 1), titleOf(rival))),
    cellsOf: (/** @type {number} */ row) =>
      standings.map((_, rival) => {
        const meeting = grid[row][rival];
        const look = rival === row ? "meeting self" : lookOf(meeting);
        return h("td", { class: look }, meeting && markOf(meeting));
      }),
  };
}
