/** How things move on every board. */

const STILL = matchMedia("(prefers-reduced-motion: reduce)");

export const isMotionReduced = () => STILL.matches;

const SETTLING = "cubic-bezier(0.3, 0, 0.2, 1)";

/** How long a piece takes to fall, in milliseconds. */
export const FALL_MS = 190;

/**
 * Unlike an animation in a style sheet, it goes on when its element is put somewhere else.
 * @param {Element} element @param {Keyframe[] | PropertyIndexedKeyframes} frames @param {number} duration @param {number} [delay]
 * @returns {Animation | null} null where motion is not wanted
 */
export function animate(element, frames, duration, delay = 0) {
  if (isMotionReduced()) return null;
  const easing = Array.isArray(frames) ? "linear" : SETTLING;
  return element.animate(frames, { duration, delay, easing, fill: "backwards" });
}

/** A browser plays a `transform` without painting the board again, but not a `translate`. @param {number} height */
const raised = (height) => `translateY(${-height}px)`;

/** It falls into place, and bounces once. @param {Element} element with no transform of its own @param {number} height @param {number} [delay] */
export function drop(element, height, delay = 0) {
  const frames = [
    { transform: raised(height), opacity: 0, easing: "ease-in" },
    { transform: raised(0), opacity: 1, offset: 0.55, easing: "ease-out" },
    { transform: raised(height / 9), offset: 0.75, easing: "ease-in" },
    { transform: raised(0), opacity: 1 },
  ];
  animate(element, frames, FALL_MS / 0.55, delay);
}

/** Takes an element away once it has made its exit. @param {Element} element @param {PropertyIndexedKeyframes} frames @param {number} [delay] */
export function dismiss(element, frames, delay = 0) {
  const exit = animate(element, { opacity: [1, 0], ...frames }, 320, delay);
  if (exit) exit.onfinish = () => element.remove();
  else element.remove();
}
