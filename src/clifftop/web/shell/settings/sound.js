/** The chime, for a player who has asked for it. */

import { preferences } from "../data/storage.js";

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once the player has touched the page. */
export function allowSound() {
  if (!preferences().sound) return;
  audio ??= new AudioContext();
  void audio.resume();
}

export function chime() {
  if (!preferences().sound || !audio) return;
  for (const [n, frequency] of [659, 880].entries()) {
    const start = audio.currentTime + n * 0.14;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}
