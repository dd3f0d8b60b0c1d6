/** Puts things on the squares, and paints them from the back to the front. */

/** @import { Child } from "../../shell/types.js" */
/** @import { Camera } from "./camera.js" */

import { placed, s } from "../../shell/widgets/dom.js";
import { indexOf, middle } from "../squares.js";

/** What is on one square, from the bottom. */
const LAYERS = /** @type {const} */ (["tower", "floor", "trail", "figure", "sign", "number"]);

/** @typedef {typeof LAYERS[number]} Layer */
/** It is as near as the nearest of its squares. @typedef {{ element: SVGElement, layer: Layer, squares: string[] }} Item */

/** The board's heights, as a camera sees them. */
export class Relief {
  /** @param {Camera} camera @param {number[]} heights */
  constructor(camera, heights) {
    this.camera = camera;
    this.heights = heights;
  }

  /** @param {string} square */
  levelOf(square) {
    return this.heights[indexOf(square)];
  }

  /** The middle of a square's top, or a point beside it. @param {string} square @param {number[]} [offset] */
  at(square, [across, down] = [0, 0]) {
    const [x, y] = middle(square);
    return this.camera.project([x + across, y + down], this.levelOf(square));
  }

  /** Where the middle of a figure is when it stands there. @param {string} square */
  standing(square) {
    const [x, y] = this.at(square);
    return [x, y - this.camera.between([3, 22])];
  }

  /** Stands upright on a square. @param {string} square @param {Layer} layer @param {...Child} shapes @returns {Item} */
  on(square, layer, ...shapes) {
    const [x, y] = layer === "figure" ? this.standing(square) : this.at(square);
    return { element: placed(x, y, 1, shapes), layer, squares: [square] };
  }

  /** Lies flat on a square's top. @param {string} square @param {Layer} layer @param {...Child} shapes */
  over(square, layer, ...shapes) {
    return this.on(square, layer, s("g", { transform: this.camera.floor }, shapes));
  }
}

/** Nothing ever hides a sign, since it says what a tap would do. @param {Item[]} items @param {Camera} camera */
export function backToFront(items, camera) {
  const rank = (/** @type {Item} */ { layer, squares }) => {
    const height = LAYERS.indexOf(layer);
    if (layer === "sign") return 2000 * height;
    const depth = Math.max(-999, ...squares.map((square) => camera.depthOf(square)));
    return depth + height * (camera.tilt ? 0.01 : 2000);
  };
  return items
    .map((item) => ({ element: item.element, rank: rank(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ element }) => element);
}

/** Groups of items, each of which can be replaced without touching the others. */
export class Layers {
  element = s("g", { class: "layers" });
  /** @type {Map<string, Item[]>} */
  #groups = new Map();

  /** It shows at the next `paint`. @param {string} name @param {Item[]} items */
  set(name, items) {
    const kept = new Set(items.map(({ element }) => element));
    for (const { element } of this.#groups.get(name) ?? [])
      if (!kept.has(element)) element.remove();
    this.#groups.set(name, items);
  }

  /** @param {Camera} camera */
  paint(camera) {
    const wanted = backToFront([...this.#groups.values()].flat(), camera);
    let next = this.element.firstElementChild;
    // Moving an element has it styled afresh, so whatever is in order is left alone.
    for (const element of wanted) {
      if (next?.nextElementSibling === element) {
        next.remove();
        next = element;
      }
      if (element === next) next = element.nextElementSibling;
      else this.element.insertBefore(element, next);
    }
  }
}
