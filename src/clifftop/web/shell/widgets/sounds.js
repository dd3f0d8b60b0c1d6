/** Plays the page's sounds, once the player has touched it, and never as a din. */

/** @import { SoundName } from "./instruments.js" */

import { strike } from "./instruments.js";

/** A sound that comes again within this time is quieter each time, until it is left out. */
const REPEAT_MS = 260;
const REPEAT_VOLUMES = [1, 0.55, 0.3];
/** Two that come closer than this would only sound like one that is too loud. */
const AT_ONCE_MS = 45;
/** What happens on a board is heard only while it can be seen. @type {SoundName[]} */
const OF_THE_BOARD = ["move", "climb", "build", "cap", "tile", "card", "capture"];

/** @type {AudioContext | undefined} */
let audio;
let isMuted = () => true;
/** @type {Map<SoundName, { at: number, repeats: number }>} */
const asked = new Map();

/** Browsers allow sound only once the player has touched the page. @param {() => boolean} muted */
export function allowSounds(muted) {
  isMuted = muted;
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wakeSounds, true);
}

/** It works only in answer to a tap or a key. */
export async function wakeSounds() {
  if (isMuted() || !window.AudioContext) return;
  audio ??= new AudioContext();
  // A device with nothing to play on refuses, and stays silent.
  if (audio.state !== "running") await audio.resume().catch(() => {});
}

/** @param {SoundName} name @param {number} [delay] in seconds, such as until a piece lands */
export function sound(name, delay = 0) {
  // What a sleeping context is given would all be heard together when it wakes.
  if (audio?.state !== "running" || isMuted()) return;
  if (document.hidden && OF_THE_BOARD.includes(name)) return;
  const at = performance.now() + delay * 1000;
  const last = asked.get(name) ?? { at: -Infinity, repeats: 0 };
  const gap = Math.abs(at - last.at);
  if (gap < AT_ONCE_MS) return;
  const repeats = gap < REPEAT_MS ? last.repeats + 1 : 0;
  asked.set(name, { at, repeats });
  if (repeats < REPEAT_VOLUMES.length)
    strike(audio, name, audio.currentTime + delay, REPEAT_VOLUMES[repeats]);
}
