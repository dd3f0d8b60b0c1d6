/** The question before a move that loses at once. */

/** @import { Seated } from "../seats/seated.js" */
/** @import { Snapshot } from "../types.js" */

import { prefer, preferences } from "../data/storage.js";
import { h } from "../widgets/dom.js";
import { toggle } from "../widgets/fields.js";
import { msg, term } from "../widgets/messages.js";
import { confirmed } from "../widgets/sheets.js";

// A move waits no longer than this to hear whether it deserves a warning.
const SECONDS = 10;

/** Whether the move is to be made. @param {Seated} seated @param {Snapshot} game @param {string} move */
export async function isMeant(seated, { online, revision }, move) {
  if (online || !preferences().warnings) return true;
  const answer = await seated
    .ask("ui/games/{id}/warning", { body: { revision, move }, seconds: SECONDS })
    .catch(() => null);
  if (!answer?.warning) return true;
  const keepAsking = toggle(msg("Warn me before a losing move"), true, (warnings) =>
    prefer({ warnings }),
  );
  const body = [h("p", {}, answer.warning), keepAsking.element];
  return confirmed(
    msg("Are you sure?"),
    body,
    term("a move, despite a warning", "Play it"),
    msg("Think again"),
  );
}
