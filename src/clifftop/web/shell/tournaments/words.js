/** A tournament's facts, in words. */

/** @import { Standing, TournamentFacts, TournamentState } from "../models.js" */
/** @import { Kit } from "../types.js" */

import { describeGame } from "../stage/captions.js";
import { h } from "../widgets/dom.js";
import { allOf, dated, msg, numeral, plural, sideBySide, term } from "../widgets/messages.js";

/** `due` is when the next round begins, by this device's clock. @typedef {TournamentState & { kit: Kit, due: number | null }} Tournament */

const HOUR = 3600;

export const SYSTEMS = {
  swiss: term("a tournament", "Swiss"),
  "round robin": term("a tournament", "Round robin"),
};

export const VIEWS = {
  standings: msg("Standings"),
  pairings: msg("Pairings"),
  crosstable: msg("Crosstable"),
};

/** @param {TournamentFacts & { kit: Kit }} tournament */
export const describe = (tournament) =>
  sideBySide(
    tournament.kit.facts.title,
    SYSTEMS[tournament.system],
    // A game's two players would be mistaken for the size of the field.
    describeGame(tournament.kit, { ...tournament, options: { ...tournament.options, players: 0 } }),
    !tournament.clock && msg("No clock"),
  );

/** @param {TournamentFacts} tournament */
export function stageOf({ status, round, planned_rounds: rounds }) {
  if (status === "open") return msg("Open for entries");
  if (status === "over") return term("a tournament", "Finished");
  if (status === "cancelled") return term("a tournament", "Cancelled");
  return rounds ? msg("Round {round} of {rounds}", { round, rounds }) : roundTitle(round);
}

/** @param {number} round */
export const roundTitle = (round) => msg("Round {round}", { round });

/** @param {number} count */
export const countOfPlayers = (count) => plural("{count} player", "{count} players", count);

/** What a running tournament waits for. @param {Tournament} tournament */
export function awaited({ status, rounds, round, due, ending }) {
  if (status !== "running") return "";
  if (due !== null) return countdown(round + 1, due);
  const count = rounds[round - 1].filter(({ points }) => !points).length;
  return ending
    ? plural(
        "{count} game of the last round is being played.",
        "{count} games of the last round are being played.",
        count,
      )
    : plural("{count} game is being played.", "{count} games are being played.", count);
}

/** @param {number} round @param {number} due */
function countdown(round, due) {
  const seconds = Math.ceil((due - Date.now()) / 1000);
  if (seconds <= 0) return msg("Round {round} is about to begin.", { round });
  if (seconds >= HOUR) {
    const time = dated(new Date(due), { weekday: "long", hour: "numeric", minute: "2-digit" });
    return msg("Round {round} begins by {time}.", { round, time });
  }
  return msg("Round {round} begins in {minutes}:{seconds}.", {
    round,
    minutes: Math.floor(seconds / 60),
    seconds: numeral(seconds % 60, { minimumIntegerDigits: 2 }),
  });
}

/** @param {Tournament} tournament one that is over */
export function winners({ standings }) {
  const names = standings.filter(({ place }) => place === 1).map(isolated);
  if (names.length > 3)
    return plural(
      "{count} player shares first place.",
      "{count} players share first place.",
      names.length,
    );
  return names.length === 1
    ? msg("{player} wins the tournament.", { player: names[0] })
    : msg("{players} share first place.", { players: allOf(names) });
}

/** @param {Standing} entrant */
export const titleOf = ({ title }) => title ?? msg("Deleted player");

/** For a sentence, which a name written from right to left must not reorder. @param {Standing} entrant */
export const isolated = (entrant) => `\u2068${titleOf(entrant)}\u2069`;

/** @param {Standing} entrant */
export const nameOf = (entrant) => h("bdi", {}, titleOf(entrant));

/** With a half as players write it: 2½. @param {number} points */
export const score = (points) =>
  points % 1 ? `${points > 1 ? numeral(Math.floor(points)) : ""}½` : numeral(points);
