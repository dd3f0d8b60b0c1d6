/** @import { Seated } from "../seats/seated.js" */

import { attempt } from "../data/attempt.js";
import { standalone } from "../data/standalone.js";
import { isFleeting, keptGame } from "../data/storage.js";
import { openSeatLink } from "../seats/link.js";
import { button } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";
import { pinNotice } from "./bar.js";

/** Where the browser stores nothing, a seat lasts only as long as its tab. @param {Seated} seated @param {AbortSignal} signal */
export function warnIfFleeting(seated, signal) {
  if (standalone || !keptGame(seated.id).token || !isFleeting(`game.${seated.id}`)) return;
  const open = attempt(() => openSeatLink(seated, msg("Your seat’s link")));
  const text = msg("This browser cannot remember your seat. Save its link to get back in.");
  pinNotice(
    { key: `fleeting ${seated.id}`, text, actions: button(msg("Get its link"), open, "primary") },
    signal,
  );
}
