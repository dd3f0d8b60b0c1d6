/** The garden that the game is played in, its parapet, and the cliff that it stands on. */

/** @import { Camera } from "./camera.js" */

import { path, placed, s } from "../../shell/widgets/dom.js";
import { FILES, indexOf, middle, SQUARES } from "../squares.js";
import { Cliff, scatter } from "./cliff.js";
import { lantern } from "./towers.js";

const PARAPET = 19;
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** Grass and flowers near the edges of a square, where no mark lies. @param {string} square @param {number} count @param {number} salt */
const plants = (square, count, salt) =>
  Array.from({ length: count }, (_, n) => {
    const seed = 31 * indexOf(square) + 7 * n + salt;
    const [angle, far] = [2 * Math.PI * scatter(seed), 27 + 13 * scatter(seed + 1)];
    const [x, y] = middle(square);
    return `M${Math.round(x + far * Math.cos(angle))} ${Math.round(y + far * Math.sin(angle))}`;
  });

/** @param {number[]} box @param {number} margin @param {number} rx @param {string} className */
const slab = ([x, y, width, height], margin, rx, className) =>
  s("rect", {
    x: x - margin,
    y: y - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
    rx,
    class: className,
  });

/** The left, top, width and height of some squares. @param {string[]} squares */
export function boxOf(squares) {
  const [xs, ys] = [0, 1].map((axis) => squares.map((square) => middle(square)[axis]));
  const [left, top] = [Math.min(...xs) - 50, Math.min(...ys) - 50];
  return [left, top, Math.max(...xs) + 50 - left, Math.max(...ys) + 50 - top];
}

/** @param {string[]} squares */
function lawns(squares) {
  const all = (/** @type {number} */ count, /** @type {number} */ salt, shape = "h.1") =>
    squares.flatMap((square) => plants(square, count, salt).map((at) => at + shape)).join("");
  return [
    squares.map((square) => {
      const lawn = slab(boxOf([square]), -2, 9, `lawn${indexOf(square) % 2 ? " mown" : ""}`);
      lawn.dataset.partOf = square;
      return lawn;
    }),
    path(all(4, 0, "l-3-5m3 5v-7m0 7l3-5"), "grass"),
    path(all(2, 1000), "daisies"),
    path(all(1, 2000), "poppies"),
  ];
}

export class Island {
  /** @type {Cliff | null} */
  #cliff = null;
  #side = s("g");
  #ground = s("g");
  /** Where the towers' shadows fall. */
  shadows = path("", "shadows");
  /** @type {SVGElement[]} */
  #names = [];
  /** @type {SVGElement[]} */
  #lamps = [];

  /** @param {string[]} squares @param {boolean} hasCliff */
  constructor(squares, hasCliff) {
    const margin = hasCliff ? PARAPET : 7;
    this.box = boxOf(squares);
    this.hasCliff = hasCliff;
    this.#side.append(slab(this.box, margin, margin + 8, "parapet-side"));
    const garden = [slab(this.box, 2, 11, "hedge"), lawns(squares)];
    this.#ground = s("g", {}, slab(this.box, margin, margin + 8, "parapet"), garden);
    if (hasCliff) this.#lamps = CORNERS.map(() => placed(0, 0, 1, lantern(19)));
    if (squares.length === SQUARES.length && hasCliff)
      this.#names = [...FILES, ..."54321"].map((name) => s("text", { class: "coordinate" }, name));
    if (hasCliff) this.#cliff = new Cliff(this.#fromCentre([0, 0], 0), this.box[2] / 2 + PARAPET);
    this.element = s(
      "g",
      { class: "island" },
      this.#cliff?.element,
      this.#side,
      this.#ground,
      this.shadows,
      this.#names,
      this.#lamps,
    );
  }

  /** @param {Camera} camera */
  aim(camera) {
    const thickness = camera.between([this.hasCliff ? 9 : 4, 14]);
    this.#ground.setAttribute("transform", camera.ground);
    this.#side.setAttribute("transform", `translate(0 ${thickness}) ${camera.ground}`);
    this.#cliff?.aim(camera);
    const edge = this.box[2] / 2 + PARAPET / 2 + 1;
    const put = (/** @type {Element} */ element, /** @type {number[]} */ point, down = 0) => {
      const [x, y] = camera.project(point);
      element.setAttribute("transform", `translate(${x} ${y + down})`);
    };
    for (const [n, lamp] of this.#lamps.entries())
      put(lamp, this.#fromCentre(CORNERS[n], edge - 4), camera.between([0, -8]));
    if (camera.isPassing) return;
    // They are written on the two edges that no tower can hide.
    const nearer = (/** @type {number[]} */ way) => (camera.project(way)[1] > 0 ? edge : -edge);
    for (const [n, name] of this.#names.entries()) {
      const along = 100 * ((n % 5) - 2);
      put(name, n < 5 ? [along, nearer([0, 1])] : [nearer([1, 0]), along], camera.between([5, 10]));
    }
  }

  /** @param {number[]} way @param {number} far */
  #fromCentre(way, far) {
    return way.map((part, axis) => this.box[axis] + this.box[2 + axis] / 2 + part * far);
  }
}
