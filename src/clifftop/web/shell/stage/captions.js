/** A game's options and its result, in words. */

/** @import { ClockState, TimeControl } from "../models.js" */
/** @import { Kit, Result, Snapshot } from "../types.js" */

import { isCancelled, isViewer } from "../data/snapshots.js";
import { msg, plural, sideBySide, term } from "../widgets/messages.js";

/**
 * The result as a heading, and as a sentence.
 * @param {Result} result @param {{ seats: { name: string }[], you: number[] }} game
 */
export function headline(result, game) {
  if (isCancelled(result)) return { title: msg("Cancelled"), sentence: msg("Cancelled.") };
  // The organiser may have ruled a draw, or that neither side scores.
  if (result.winner === null && result.reason === "ruled")
    return { title: msg("No winner"), sentence: msg("No winner.") };
  if (result.winner === null) return { title: msg("A draw"), sentence: msg("A draw.") };
  if (isViewer(game, result.winner)) return { title: msg("You win!"), sentence: msg("You win!") };
  const player = game.seats[result.winner].name;
  return { title: msg("{player} wins", { player }), sentence: msg("{player} wins.", { player }) };
}

/** @param {Kit} kit @param {Result} result @param {string[]} names @param {Snapshot["view"]} view */
export function whyItEnded(kit, result, names, view) {
  if (!view || isCancelled(result))
    return msg("It was called off at the start, so it has no result.");
  const player = names[result.winner === 0 ? 1 : 0];
  if (result.reason === "resigned") return msg("{player} resigned.", { player });
  if (result.reason === "time") return msg("{player} ran out of time.", { player });
  if (result.reason === "agreed") return msg("The players agreed to it.");
  if (result.reason === "absent") return msg("{player} did not come to the board.", { player });
  if (result.reason === "ruled") return msg("The tournament’s organiser ruled on this game.");
  return kit.ui.ending(result, names, kit.reference, view);
}

/** @param {TimeControl | ClockState} clock */
export const describeClock = ({ days, minutes = 0, increment = 0 }) =>
  days
    ? plural("{count} day a move", "{count} days a move", days)
    : msg("{minutes} min + {seconds} s", { minutes, seconds: increment });

/** @param {Kit} kit @param {Pick<Snapshot, "options" | "rated"> & { clock: TimeControl | ClockState | null }} game */
export const describeGame = (kit, { options, clock, rated }) =>
  sideBySide(
    ...kit.ui.describeOptions(options, kit.reference),
    clock && describeClock(clock),
    rated && term("a game", "Rated"),
  );
