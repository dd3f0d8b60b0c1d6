/** What the reader should do now: enter, go to their board, or wait. */

/** @import { Board } from "../models.js" */
/** @import { Child } from "../types.js" */
/** @import { IconName } from "../widgets/icons.js" */
/** @import { Tournament } from "./words.js" */

import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { player, playerToken } from "../data/player.js";
import { needPlayer } from "../players/sign-up.js";
import { button, h, link } from "../widgets/dom.js";
import { msg, sentences, term } from "../widgets/messages.js";
import { confirmed } from "../widgets/sheets.js";
import { isYou } from "./table.js";
import { isolated, score, winners } from "./words.js";

/** @typedef {{ picture: IconName, headline: string, advice?: string | false, action?: Child, isUrgent?: boolean }} Part */

/** @param {Tournament} tournament @param {() => void} changed @returns {Part} */
export function yourPart(tournament, changed) {
  const { id, status, standings, rounds, round, planned_rounds: planned } = tournament;
  const row = standings.findIndex(isYou);
  const isAt = (/** @type {Board} */ { first, second }) => first === row || second === row;
  const board = rounds.at(-1)?.find(isAt);
  if (status === "cancelled")
    return { picture: "close", headline: msg("This tournament was cancelled.") };
  if (status === "over") return outcome(tournament, row);
  if (board && !board.points) return atTheBoard(tournament, board, row);

  const hasRoundsLeft = planned === null || round < planned;
  const { enter, withdraw } = entryActions(id, changed);
  if (row < 0) return invitation(tournament, enter);
  if (standings[row].barred)
    return {
      picture: "flag",
      headline: msg("The organiser has removed you from this tournament."),
    };
  if (standings[row].withdrawn) {
    const last = rounds.flat().findLast(isAt);
    const wasAbsent = last?.how === "absent" && pointsAt(last, row) === 0;
    return {
      picture: "flag",
      headline: wasAbsent
        ? msg("You missed your game, so you are not being paired.")
        : msg("You have withdrawn."),
      advice: hasRoundsLeft && msg("You keep your points, and can come back for the next round."),
      action: hasRoundsLeft && button(term("to a tournament", "Come back"), enter, "primary"),
    };
  }
  return {
    picture: "check",
    headline: board ? roundReport(board, row, round) : entered(tournament),
    advice: tournament.ending
      ? msg("The tournament ends with this round.")
      : status === "open"
        ? msg("Keep this page open. You are taken to your board when the organiser begins.")
        : msg("Keep this page open. You are taken to your board when the next round begins."),
    action: !tournament.ending && button(term("from a tournament", "Withdraw"), withdraw, "quiet"),
  };
}

/** @param {Board} board @param {number} row */
const pointsAt = ({ first, points }, row) => points?.[first === row ? 0 : 1];

/** @param {Tournament} tournament */
const entered = ({ status }) =>
  status === "open" ? msg("You are in.") : msg("You are in, from the next round.");

/** @param {Tournament} tournament @param {() => unknown} enter @returns {Part} */
function invitation({ status, rated, takes_newcomers: takesNewcomers }, enter) {
  if (!takesNewcomers)
    return {
      picture: "eye",
      headline: msg("Entries have closed."),
      advice: msg("You can watch any game from the pairings."),
    };
  const isOpen = status === "open";
  return {
    picture: "swords",
    headline: isOpen ? msg("Will you play?") : msg("It has begun, but you can still enter."),
    advice: sentences(
      !isOpen && msg("You would play from the next round."),
      !player() && msg("A name is all that you need."),
      rated && msg("The games are rated."),
    ),
    action: button(msg("Enter the tournament"), enter, "primary"),
  };
}

/** @param {Tournament} tournament @param {Board} board @param {number} row @returns {Part} */
function atTheBoard({ standings, round, rounds }, board, row) {
  const isFirst = board.first === row;
  const rival = isolated(standings[isFirst ? Number(board.second) : board.first]);
  const number = rounds[round - 1].indexOf(board) + 1;
  return {
    picture: "swords",
    headline: msg("You play {player} in round {round}.", { player: rival, round }),
    advice: isFirst
      ? msg("You are on board {number}, and play first.", { number })
      : msg("You are on board {number}, and play second.", { number }),
    action: link(msg("Go to your board"), `#/game/${board.game}`, "primary"),
    isUrgent: true,
  };
}

/** @param {Board} board one that is over @param {number} row @param {number} round */
function roundReport(board, row, round) {
  const points = pointsAt(board, row);
  if (board.second === null)
    return points
      ? msg("You have a bye in round {round}: no game, and a free point.", { round })
      : msg("You have a bye in round {round}, and sit this one out.", { round });
  if (board.how === "ruled")
    return msg("The organiser ruled that you score {points} in round {round}.", {
      points: score(points ?? 0),
      round,
    });
  if (points === 1) return msg("You won in round {round}.", { round });
  return points
    ? msg("You drew in round {round}.", { round })
    : msg("You lost in round {round}.", { round });
}

/** @param {Tournament} tournament @param {number} row @returns {Part} */
function outcome(tournament, row) {
  const own = tournament.standings[row];
  return {
    picture: "trophy",
    headline: winners(tournament),
    advice:
      own &&
      msg("You finished in place {place} of {count}, with a score of {points}.", {
        place: own.place,
        count: tournament.standings.length,
        points: score(own.points),
      }),
  };
}

/** @param {string} id @param {() => void} changed */
function entryActions(id, changed) {
  const asking = () => ({ params: { id }, body: {}, token: playerToken() });
  const enter = attempt(async () => {
    if (!(await needPlayer(msg("Choose a name, which will be shown in the standings.")))) return;
    await ask("tournaments/{id}/enter", asking());
    changed();
  });
  const withdraw = attempt(async () => {
    const warning = h("p", {}, msg("You will not be paired again, unless you come back."));
    if (!(await confirmed(msg("Withdraw?"), warning, term("from a tournament", "Withdraw"))))
      return;
    await ask("tournaments/{id}/withdraw", asking());
    changed();
  });
  return { enter, withdraw };
}
