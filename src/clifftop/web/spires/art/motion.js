/** How pieces arrive and leave. Each makes its sound at the instant that it lands. */

import { drop, FALL_MS, isMotionReduced } from "../../shell/widgets/motion.js";
import { sound } from "../../shell/widgets/sounds.js";

/** @param {number[]} point */
export const translation = ([x, y]) => `translate(${x}px, ${y}px)`;

/**
 * A builder's hop, which is higher and slower for a climb.
 * @param {Element} element @param {number[]} from @param {number[]} to @param {boolean} climbs
 * @returns {Animation | null}
 */
export function hop(element, from, to, climbs) {
  const [height, flight] = climbs ? [58, 400] : [24, 280];
  sound(climbs ? "climb" : "move", isMotionReduced() ? 0 : flight / 1000);
  if (isMotionReduced()) return null;
  const duration = flight + 130;
  const arc = Array.from({ length: 13 }, (_, n) => {
    const part = n / 12;
    const [x, y] = from.map((start, axis) => start + (to[axis] - start) * part);
    const up = 4 * part * (1 - part);
    return {
      offset: (part * flight) / duration,
      transform: `${translation([x, y - height * up])} scale(${1 + (height * up) / 500})`,
    };
  });
  const landing = [
    `${translation([to[0], to[1] + 4])} scale(1.12, 0.85)`,
    `${translation(to)} scale(1)`,
  ];
  return element.animate([...arc, ...landing.map((transform) => ({ transform }))], duration);
}

/** @param {Element} element @param {Parameters<typeof sound>[0]} noise */
export function putDown(element, noise) {
  sound(noise, isMotionReduced() ? 0 : FALL_MS / 1000);
  drop(element, 70);
}

/** A tier or a cap lands in a ring of dust, and then a cap's lantern is lit. @param {Element} element @param {Element} dust */
export function land(element, dust) {
  putDown(element, element.matches(".cap") ? "cap" : "build");
  if (isMotionReduced()) return dust.remove();
  const spread = { opacity: [0.8, 0], transform: ["scale(0.9)", "scale(1.45)"] };
  dust.firstElementChild
    ?.animate(spread, { delay: FALL_MS, duration: 380, easing: "ease-out" })
    .addEventListener("finish", () => dust.remove());
  /** @type {KeyframeAnimationOptions} */
  const lighting = { delay: FALL_MS + 120, duration: 650, fill: "backwards", easing: "ease-out" };
  element.querySelector(".flame")?.animate({ opacity: [0, 1, 1] }, lighting);
  element
    .querySelector(".halo")
    ?.animate({ transform: ["scale(0)", "scale(2.4)", "scale(1)"] }, lighting);
}

/** Lifts something off the board. @param {Element} element @param {() => void} [remove] */
export function lift(element, remove = () => element.remove()) {
  if (isMotionReduced()) return remove();
  const away = { opacity: [1, 0], translate: ["0 0", "0 -44px"] };
  element.animate(away, { duration: 420, easing: "ease-in" }).onfinish = remove;
}
