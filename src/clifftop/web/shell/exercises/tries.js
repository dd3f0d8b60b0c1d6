/** Moves that are tried outside any game: in a lesson, a puzzle or on the study board. */

/** @import { Stage } from "../stage/stage.js" */
/** @import { Entry, Player, PlayedFrame } from "../types.js" */

import { Refused } from "../data/api.js";
import { toast } from "../widgets/sheets.js";

/**
 * The first frame is the player's own move, and the rest answer it.
 * @param {Stage} stage @param {PlayedFrame[]} frames @param {Player[]} players @param {Entry[]} earlier
 */
export async function playOut(stage, frames, players, earlier) {
  const entries = [...earlier];
  for (const frame of frames) {
    entries.push(frame.entry);
    const showing = { frame, players, entries: [...entries] };
    await (frame === frames[0]
      ? stage.acknowledge(frame.entry, showing)
      : stage.perform(frame.entry, showing));
  }
  return entries;
}

/** Has the stage's moves tried by `tryMove`; one that fails to reach the server is taken back. @param {Stage} stage @param {(move: string) => Promise<void>} tryMove */
export function takeMoves(stage, tryMove) {
  stage.onMove = (move) =>
    tryMove(move).catch((error) => {
      if (!(error instanceof Refused)) throw error;
      toast(error.message);
      stage.cancel();
      stage.update({ busy: false });
    });
}
