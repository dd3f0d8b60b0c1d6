/** Dragging, pinching and the wheel, each as a pull on the map. */

import { DRIFT } from "../widgets/taps.js";

/** A wheel has no end to its turn, but a pause. */
const WHEEL_REST_MS = 150;

export class Gestures {
  /** @type {Map<number, number[]>} */
  #fingers = new Map();
  #isDragging = false;
  #wheelRest = 0;

  /**
   * @param {HTMLElement} element
   * @param {(from: number[], to: number[], factor: number) => void} pull moves the point under `from` to `to`
   * @param {(hasPulled: boolean) => void} release
   */
  constructor(element, pull, release) {
    const pointOf = (/** @type {MouseEvent} */ { clientX, clientY }) => {
      const { left, top } = element.getBoundingClientRect();
      return [clientX - left, clientY - top];
    };
    const wheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      const at = pointOf(event);
      pull(at, at, Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)));
      clearTimeout(this.#wheelRest);
      this.#wheelRest = setTimeout(() => release(true), WHEEL_REST_MS);
    };
    element.addEventListener("wheel", wheel, { passive: false });
    element.addEventListener("pointerdown", (event) =>
      this.#fingers.set(event.pointerId, pointOf(event)),
    );
    element.addEventListener("pointermove", (event) => {
      const from = this.#fingers.get(event.pointerId);
      if (!from) return;
      const to = pointOf(event);
      const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
      this.#isDragging ||= Boolean(other) || apart(from, to) > DRIFT;
      if (!this.#isDragging) return;
      this.#fingers.set(event.pointerId, to);
      if (other)
        pull(midway(from, other), midway(to, other), apart(to, other) / (apart(from, other) || 1));
      else pull(from, to, 1);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      element.addEventListener(type, (event) => {
        if (!this.#fingers.delete(event.pointerId) || this.isHeld) return;
        const hasPulled = this.#isDragging;
        this.#isDragging = false;
        release(hasPulled);
      });
    }
  }

  get isHeld() {
    return this.#fingers.size > 0;
  }
}

/** @param {number[]} a @param {number[]} b */
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {number[]} a @param {number[]} b */
const midway = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
