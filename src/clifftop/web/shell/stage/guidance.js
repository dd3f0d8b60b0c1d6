/** Which taps of a suggested move are marked, as the player makes their own. */

/** @import { Sketch, Step } from "../types.js" */

/** @param {Step} step @returns {(other: Step) => boolean} */
export const isLike = (step) => (other) =>
  other.kind === step.kind && (other.target ?? other.label) === (step.target ?? step.label);

/** The tap that follows `path`, and the one after it if it only points at something. @param {Step[]} guide @param {Step[]} path */
function nextTaps(guide, path) {
  if (!path.every((step, n) => guide[n] && isLike(step)(guide[n]))) return [];
  const rest = guide.slice(path.length);
  return rest.slice(0, rest[0]?.target && !rest[0].show ? 2 : 1);
}

/** Marks do not show the order of more taps than this. */
const FEW_TAPS = 3;

/** A long move is marked a tap at a time, once it is being followed. @param {Sketch} sketch @param {Step[]} path */
function followed(sketch, path) {
  const taps = path.length && sketch.taps.length > FEW_TAPS ? nextTaps(sketch.taps, path) : [];
  return taps.length ? { ...sketch, taps } : sketch;
}

/**
 * @param {Step[]} path the taps made so far
 * @param {{ hint?: Step[], guide?: Step[], sketches?: Sketch[] }} suggested
 * @returns {Sketch[]}
 */
export function sketchesAlong(path, { hint = [], guide, sketches }) {
  if (guide) return [{ role: "better", taps: nextTaps(guide, path), words: "" }];
  sketches ??= hint.length ? [{ role: "better", taps: hint, words: "" }] : [];
  // A suggested move is no longer marked once another is begun.
  return sketches
    .filter(({ taps }) => path.every((step) => taps.some(isLike(step))))
    .map((sketch) => followed(sketch, path));
}
