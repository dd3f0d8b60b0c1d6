/**
 * What each sound is made of. A struck thing rings at a few partials, each dying at its own rate,
 * after a breath of noise from the blow itself.
 */

/**
 * @typedef {object} Material
 * @property {[ratio: number, volume: number, seconds: number][]} partials
 * @property {[ratio: number, volume: number, seconds: number]} blow noise round that pitch
 * @property {number} [attack] seconds to its loudest
 */

/** @type {Material} */
const WOOD = {
  partials: [
    [1, 1, 0.16],
    [2.42, 0.5, 0.09],
    [4.1, 0.22, 0.05],
  ],
  blow: [4, 0.9, 0.035],
};
/** @type {Material} */
const STONE = {
  partials: [
    [1, 0.9, 0.2],
    [1.71, 0.7, 0.13],
    [2.93, 0.6, 0.09],
    [5.2, 0.3, 0.05],
  ],
  blow: [5, 1.8, 0.1],
};
/** @type {Material} */
const PAPER = { partials: [], blow: [1, 2.4, 0.17], attack: 0.04 };
/** A wooden bar, as on a marimba. @type {Material} */
const BAR = {
  partials: [
    [1, 1, 0.6],
    [3.98, 0.22, 0.16],
    [9.2, 0.05, 0.05],
  ],
  blow: [3, 0.3, 0.02],
};
/** The second partial is a little off the first, and the two shimmer. @type {Material} */
const BELL = {
  partials: [
    [1, 0.7, 1.9],
    [1.004, 0.3, 1.5],
    [2, 0.3, 1.1],
    [2.76, 0.18, 0.6],
    [5.4, 0.06, 0.25],
  ],
  blow: [4, 0.15, 0.015],
};

/** All tunes are in one pentatonic scale, so sounds that overlap agree. In hertz. */
const [D4, E4, G4, A4, B4] = [293.7, 329.6, 392, 440, 493.9];
const [G3, D5, E5, G5, B5, D6] = [G4 / 2, D4 * 2, E4 * 2, G4 * 2, B4 * 2, D4 * 4];

/** @typedef {[material: Material, hertz: number, start: number, volume: number]} Note */

/** @param {Material} material @param {number[]} pitches @param {number} start @param {number} gap @param {number} volume @returns {Note[]} */
const run = (material, pitches, start, gap, volume) =>
  pitches.map((hertz, n) => [material, hertz, start + n * gap, volume]);

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  move: [[WOOD, 370, 0, 0.26]],
  climb: [[WOOD, 370, 0, 0.15], ...run(BAR, [G4, D5], 0.01, 0.08, 0.1)],
  build: [
    [STONE, 210, 0, 0.17],
    [STONE, 260, 0.06, 0.05],
  ],
  cap: [
    [STONE, 260, 0, 0.12],
    [BELL, B5, 0.07, 0.1],
  ],
  tile: [
    [PAPER, 1100, 0, 0.1],
    [WOOD, 250, 0.07, 0.26],
  ],
  card: [
    [PAPER, 2600, 0, 0.17],
    [PAPER, 4200, 0.06, 0.1],
  ],
  capture: [[STONE, 150, 0, 0.16], ...run(STONE, [310, 240, 190], 0.07, 0.065, 0.07)],
  turn: run(BELL, [D5, G5], 0, 0.12, 0.06),
  "low-time": run(WOOD, [880, 660, 880, 660], 0, 0.16, 0.22),
  win: [...run(BAR, [G4, B4, D5], 0, 0.12, 0.12), [BELL, G5, 0.38, 0.11]],
  /** For a loss or a draw. It settles, and does not mock. */
  close: [...run(BAR, [D5, B4, A4], 0, 0.22, 0.1), [BELL, G4, 0.7, 0.1]],
  summit: [...run(BAR, [G4, B4, D5], 0.45, 0.4, 0.14), ...run(BELL, [G5, B5, D6], 1.35, 0.1, 0.07)],
  towers: [
    ...run(STONE, [190, 220, 260], 0.45, 0.35, 0.11),
    ...run(BELL, [G4, D5, G5, B5], 1.3, 0.13, 0.065),
  ],
  crowning: [
    ...run(BAR, [D4, D4, G4, B4], 0.3, 0.22, 0.11),
    ...run(BELL, [G3, G4, D5, B5], 1.25, 0.03, 0.055),
  ],
  "level-up": [...run(BAR, [D5, E5, G5], 0, 0.09, 0.09), ...run(BELL, [B5, D6], 0.27, 0.09, 0.07)],
};

/** @typedef {keyof typeof SOUNDS} SoundName */

export const SOUND_NAMES = /** @type {SoundName[]} */ (Object.keys(SOUNDS));

const NOISE_SECONDS = 0.3;
/** @type {AudioBuffer | undefined} */
let noise;

/** @param {BaseAudioContext} audio */
function whiteNoise(audio) {
  const buffer = audio.createBuffer(1, audio.sampleRate * NOISE_SECONDS, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let n = 0; n < samples.length; n++) samples[n] = Math.random() * 2 - 1;
  return buffer;
}

/** @param {BaseAudioContext} audio @param {SoundName} name @param {number} at by the context's clock @param {number} loudness */
export function strike(audio, name, at, loudness) {
  noise ??= whiteNoise(audio);
  for (const [{ partials, blow, attack = 0.002 }, hertz, start, volume] of SOUNDS[name]) {
    /** @param {AudioScheduledSourceNode} source @param {AudioNode} output @param {number} share @param {number} seconds */
    const ring = (source, output, share, seconds) => {
      const [from, peak] = [at + start, loudness * volume * share];
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, from);
      envelope.gain.linearRampToValueAtTime(peak, from + attack);
      envelope.gain.exponentialRampToValueAtTime(peak / 500, from + attack + seconds);
      output.connect(envelope).connect(audio.destination);
      source.start(from);
      source.stop(from + attack + seconds);
    };
    for (const [ratio, share, seconds] of partials) {
      const tone = new OscillatorNode(audio, { frequency: hertz * ratio });
      ring(tone, tone, share, seconds);
    }
    const breath = new AudioBufferSourceNode(audio, { buffer: noise });
    const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz * blow[0] });
    ring(breath, breath.connect(band), blow[1], blow[2]);
  }
}
