/** The player's preferences, and the sound that one of them allows. */

import { prefer, preferences } from "../data/storage.js";
import { choices, toggle } from "../widgets/fields.js";
import { sheet } from "../widgets/sheets.js";

export function applyTheme() {
  document.documentElement.dataset.theme = preferences().theme;
}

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

export function openSettings() {
  const now = preferences();
  const theme = choices(
    "Look",
    [
      ["auto", "Automatic"],
      ["light", "Light"],
      ["dark", "Dark"],
    ],
    now.theme,
    () => {
      prefer({ theme: theme.value });
      applyTheme();
    },
  );
  const toggles = [
    toggle("Chime when it is my turn online", now.sound, (sound) => {
      prefer({ sound });
      allowSound();
      chime();
    }),
    toggle("Ask before an action that loses at once", now.warnings, (warnings) =>
      prefer({ warnings }),
    ),
    toggle("Show others’ moves quickly", now.quick, (quick) => prefer({ quick })),
  ];
  sheet("Settings", [theme.element, toggles.map(({ element }) => element)]);
}
