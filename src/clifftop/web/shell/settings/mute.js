/** Turning sounds off and on, and the chime for games that are not on the screen. */

import { standalone } from "../data/standalone.js";
import { prefer, preferences } from "../data/storage.js";
import { fill } from "../widgets/dom.js";
import { toggle } from "../widgets/fields.js";
import { icon, iconButton } from "../widgets/icons.js";
import { msg, term } from "../widgets/messages.js";
import { sound, wakeSounds } from "../widgets/sounds.js";

/** Only for a player who has asked for it. */
export function chime() {
  if (preferences().sound) sound("turn");
}

/** @param {boolean} muted */
async function setMuted(muted) {
  prefer({ muted });
  dispatchEvent(new Event("mutechange"));
  await wakeSounds();
  sound("move");
}

/** @param {AbortSignal} signal */
export function muteButton(signal) {
  const button = iconButton("sound", term("sounds", "Mute"), () => setMuted(!preferences().muted));
  const draw = () => {
    const { muted } = preferences();
    button.setAttribute("aria-pressed", String(muted));
    fill(button, icon(muted ? "muted" : "sound"));
  };
  // Another tab may be the one that changes it.
  for (const type of ["mutechange", "storage"]) addEventListener(type, draw, { signal });
  draw();
  return button;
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
