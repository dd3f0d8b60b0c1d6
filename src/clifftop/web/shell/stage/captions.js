/** A game's options and its result, in words. */

/** @import { Kit, Result, Snapshot } from "../types.js" */

import { isCancelled, isViewer } from "../data/snapshots.js";
import { msg, sideBySide } from "../widgets/messages.js";

/**
 * The result as a heading, and as a sentence.
 * @param {Result} result @param {{ seats: { name: string }[], you: number[] }} game
 */
export function headline(result, game) {
  if (isCancelled(result)) return { title: msg("Cancelled"), sentence: msg("Cancelled.") };
  if (result.winner === null) return { title: msg("A draw"), sentence: msg("A draw.") };
  if (isViewer(game, result.winner)) return { title: msg("You win!"), sentence: msg("You win!") };
  const player = game.seats[result.winner].name;
  return { title: msg("{player} wins", { player }), sentence: msg("{player} wins.", { player }) };
}

/** @param {Kit} kit @param {Result} result @param {string[]} names @param {Snapshot["view"]} view */
export function whyItEnded(kit, result, names, view) {
  if (isCancelled(result)) return msg("It was called off at the start, so it has no result.");
  const player = names[result.winner === 0 ? 1 : 0];
  if (result.reason === "resigned") return msg("{player} resigned.", { player });
  if (result.reason === "time") return msg("{player} ran out of time.", { player });
  return kit.ui.ending(result, names, kit.reference, view);
}

/** @param {Kit} kit @param {Snapshot} game */
export const describeGame = (kit, { options, clock }) =>
  sideBySide(
    ...kit.ui.describeOptions(options, kit.reference),
    clock &&
      msg("{minutes} min + {seconds} s", { minutes: clock.minutes, seconds: clock.increment }),
  );
