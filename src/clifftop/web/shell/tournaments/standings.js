/** Places, points and tie-breaks. */

/** @import { Sheet } from "./table.js" */
/** @import { Tournament } from "./words.js" */

import { h } from "../widgets/dom.js";
import { listOf, msg, numeral, term } from "../widgets/messages.js";
import { entrantRow, head } from "./table.js";
import { score, VIEWS } from "./words.js";

/** @type {Record<string, { short: string, title: string, meaning: string }>} */
const TIE_BREAKS = {
  buchholz: {
    short: term("short for Buchholz", "BH"),
    title: msg("Buchholz"),
    meaning: msg("The points of all the player’s rivals, added up."),
  },
  sonneborn_berger: {
    short: term("short for Sonneborn–Berger", "SB"),
    title: msg("Sonneborn–Berger"),
    meaning: msg("The points of each rival beaten, and half those of each rival drawn with."),
  },
  wins: {
    short: term("short for wins", "W"),
    title: term("games won", "Wins"),
    meaning: msg("The games won at the board."),
  },
};

/** @param {Tournament} tournament */
const tieBreaksOf = (tournament) => tournament.tie_breaks.map((name) => TIE_BREAKS[name]);

/** @param {{ short: string, title: string }} tieBreak */
const named = ({ short, title }) => term("a tie-break", "{title} ({short})", { title, short });

export const pointsHead = () => head("total", term("short for points", "Pts"), msg("Points"));

/** @param {Tournament} tournament @param {boolean} isProjected @returns {Sheet} */
export function standingsOf(tournament, isProjected) {
  const tieBreaks = tieBreaksOf(tournament);
  return {
    title: VIEWS.standings,
    look: "standings",
    ems: 15 + 2.8 * tieBreaks.length,
    heads: [
      head("number", "#", term("in the standings", "Place")),
      head("entrant", msg("Player")),
      pointsHead(),
      ...tieBreaks.map(({ short, title }) => head("tie", short, title)),
    ],
    rows: tournament.standings.map((entrant) => {
      const hasMedal = tournament.status === "over" && entrant.place;
      return entrantRow(
        entrant,
        isProjected,
        h("span", { class: "medal", "data-place": hasMedal }, numeral(entrant.place)),
        h("td", { class: "total" }, score(entrant.points)),
        entrant.tie_breaks.map((value) => h("td", { class: "tie" }, numeral(value))),
      );
    }),
  };
}

/** Who has entered, before there is anything to rank them by. @param {Tournament} tournament @param {boolean} isProjected @returns {Sheet} */
export const entrantsOf = ({ standings }, isProjected) => ({
  title: msg("Players"),
  look: "entrants",
  ems: 12,
  heads: [
    head("number", "#", term("a player’s number in a table", "Number")),
    head("entrant", msg("Player")),
  ],
  rows: standings.map((entrant, row) => entrantRow(entrant, isProjected, numeral(row + 1))),
});

/** In one line. @param {Tournament} tournament */
export const tieBreakOrder = (tournament) =>
  msg("Ties are broken in this order: {tieBreaks}.", {
    tieBreaks: listOf(tieBreaksOf(tournament).map(named)),
  });

/** @param {Tournament} tournament */
export const scoringRules = (tournament) =>
  h(
    "div",
    { class: "note scoring" },
    h(
      "p",
      {},
      tournament.system === "swiss"
        ? msg("A win or a bye scores 1, and a draw ½. Ties are broken in this order:")
        : msg("A win scores 1, a draw ½ and a bye nothing. Ties are broken in this order:"),
    ),
    h(
      "ol",
      {},
      tieBreaksOf(tournament).map((each) =>
        h("li", {}, h("b", {}, named(each)), " ", h("span", {}, each.meaning)),
      ),
    ),
    tournament.walkovers.length > 0 &&
      h(
        "p",
        {},
        msg("The games that a withdrawn player did not play count as wins for their rivals."),
      ),
  );
