/** Turning sounds off and on, and the chime for games that are not on the screen. */

import { standalone } from "../data/standalone.js";
import { prefer, preferences } from "../data/storage.js";
import { toggle } from "../widgets/fields.js";
import { msg } from "../widgets/messages.js";
import { sound, wakeSounds } from "../widgets/sounds.js";

/** Only for a player who has asked for it. */
export function chime() {
  if (preferences().sound) sound("turn");
}

/** @param {boolean} muted */
async function setMuted(muted) {
  prefer({ muted });
  await wakeSounds();
  sound("move");
}

export function soundSettings() {
  const now = preferences();
  return [
    toggle(msg("Play sounds"), !now.muted, (on) => setMuted(!on)).element,
    !standalone &&
      toggle(msg("Chime when another of my games needs me"), now.sound, (sound) => {
        prefer({ sound });
        chime();
      }).element,
  ];
}
