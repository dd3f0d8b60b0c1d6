/**
 * Shows one view of a map after another. The picture is drawn once for each, and slid as a whole in
 * between, which costs a slow phone next to nothing.
 */

/** @import { View } from "./framing.js" */

import { animate } from "../widgets/motion.js";

const GLIDE_MS = 380;
const TURN_MS = 750;
/** A glide that moves nothing farther than this, in pixels, cannot make a finger miss. */
const SLIGHT = 12;

export class Camera {
  /** @type {View} */
  view = { left: 0, top: 0, scale: 1 };
  /** The view in which the picture was drawn last. */
  #drawn = this.view;
  /** The picture's, and those that keep its pieces upright meanwhile. @type {(Animation | null)[]} */
  #glides = [];
  #isFar = false;

  /** @param {SVGSVGElement} picture @param {SVGGElement} world all that is in it */
  constructor(picture, world) {
    this.picture = picture;
    this.world = world;
  }

  /** Whether what a finger was aimed at may have moved from under it. */
  get isMoving() {
    return this.#isFar && this.#glides[0]?.playState === "running";
  }

  /** Keeps up with a finger, until the next `jump`. @param {View} view */
  slide(view) {
    for (const glide of this.#glides) glide?.cancel();
    this.view = view;
    this.picture.style.transform = String(matrixOf(view).multiply(matrixOf(this.#drawn).inverse()));
  }

  /** @param {View} view */
  jump(view) {
    for (const glide of this.#glides) glide?.cancel();
    [this.view, this.#drawn] = [view, view];
    this.picture.style.transform = "";
    this.world.setAttribute("transform", String(matrixOf(view)));
  }

  /** @param {View} view @param {number[]} middle of the screen @param {number} [turn] how far the map has just been turned */
  glide(view, [x, y], turn = 0) {
    if (!turn && String(matrixOf(view)) === String(matrixOf(this.view))) return;
    // It starts from what is on the screen, which may be half-way through another glide.
    const start = new DOMMatrix(getComputedStyle(this.picture).transform)
      .multiply(matrixOf(this.#drawn))
      .rotate(-turn)
      .multiply(matrixOf(view).inverse());
    this.jump(view);
    // Taken about the middle of the screen, so that a map turns on the spot.
    const { a, b, e, f } = shift(-x, -y).multiply(start).multiply(shift(x, y));
    const pose = (/** @type {number[]} */ [right, down, angle, scale]) =>
      `translate(${x + right}px,${y + down}px)rotate(${angle}rad)scale(${scale})translate(${-x}px,${-y}px)`;
    const tilt = Math.atan2(b, a);
    const isTurning = Math.abs(tilt) > 0.01;
    const transform = [pose([e, f, tilt, Math.hypot(a, b)]), pose([0, 0, 0, 1])];
    this.#isFar = Math.hypot(e, f) + Math.hypot(a - 1, b) * Math.max(x, y) > SLIGHT;
    const pieces = isTurning ? [...this.world.querySelectorAll(".upright")] : [];
    this.#glides = [
      animate(this.picture, { transform }, isTurning ? TURN_MS : GLIDE_MS),
      ...pieces.map((piece) => animate(piece, { rotate: [`${-tilt}rad`, "0rad"] }, TURN_MS)),
    ];
  }
}

/** @param {number} left @param {number} top */
const shift = (left, top) => matrixOf({ left, top, scale: 1 });

/** @param {View} view */
const matrixOf = ({ left, top, scale }) => new DOMMatrix([scale, 0, 0, scale, left, top]);
