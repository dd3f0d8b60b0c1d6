/** The garden that the game is played in, its parapet, and the cliff that it stands on. */

/** @import { Camera } from "./camera.js" */

import { path, placed, s } from "../../shell/widgets/dom.js";
import { FILES, indexOf, middle, SQUARES } from "../squares.js";
import { polygon } from "./camera.js";
import { lantern } from "./towers.js";

const PARAPET = 19;
/** The cliff, ring by ring from the top: how wide each is against the parapet, and how far down. */
const RINGS = [
  [0.985, 0.05],
  [0.97, 0.34],
  [0.78, 0.72],
  [0.42, 1.18],
  [0, 1.55],
];
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** The same scatter at every visit, from 0 to 1. @param {number} seed */
const scatter = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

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

/** @param {number[][]} triangle */
const facesAway = ([[x, y], [x1, y1], [x2, y2]]) => (x1 - x) * (y2 - y) < (x2 - x) * (y1 - y);

export class Island {
  #rocks = ["lit", "half-lit", "unlit"].map((light) => path("", `rock ${light}`));
  #ivy = path("", "ivy");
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
    const cliff = hasCliff && [this.#rocks, this.#ivy];
    this.element = s(
      "g",
      { class: "island" },
      cliff,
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
    if (!this.hasCliff) return;
    this.#aimCliff(camera);
    const edge = this.box[2] / 2 + PARAPET / 2 + 1;
    const put = (/** @type {Element} */ element, /** @type {number[]} */ point, down = 0) => {
      const [x, y] = camera.project(point);
      element.setAttribute("transform", `translate(${x} ${y + down})`);
    };
    for (const [n, lamp] of this.#lamps.entries())
      put(
        lamp,
        CORNERS[n].map((way) => way * (edge - 4)),
        camera.between([0, -8]),
      );
    // They are written on the two edges that no tower can hide.
    const nearer = (/** @type {number[]} */ way) => (camera.project(way)[1] > 0 ? edge : -edge);
    for (const [n, name] of this.#names.entries()) {
      const along = 100 * ((n % 5) - 2);
      put(name, n < 5 ? [along, nearer([0, 1])] : [nearer([1, 0]), along], 4.5);
    }
  }

  /** Its facets are triangles between the rings, each lit by the way that it faces. @param {Camera} camera */
  #aimCliff(camera) {
    const half = this.box[2] / 2 + PARAPET;
    const rings = RINGS.map(([width, drop], ring) =>
      Array.from({ length: 20 }, (_, n) => {
        const rough = (/** @type {number} */ salt) => ring && scatter(97 * ring + n + salt) - 0.5;
        const angle = (Math.PI * (n + 0.5 + 0.4 * rough(0))) / 10;
        const way = [Math.cos(angle), Math.sin(angle)];
        const square = 1 / Math.max(...way.map(Math.abs));
        const far = half * width * Math.min(square, 1.37 - 0.06 * ring) * (1 + 0.07 * rough(40));
        const [x, y] = camera.project(way.map((part) => part * far));
        return [x, y + half * (drop + 0.16 * width * rough(70)) * camera.between([1.35, 1])];
      }),
    );
    const facets = ["", "", ""];
    let ivy = "";
    for (const [ring, upper] of rings.slice(0, -1).entries())
      for (const n of upper.keys()) {
        const [lower, next] = [rings[ring + 1], (n + 1) % upper.length];
        const [[x, y], [toX, toY]] = [upper[n], upper[next]];
        const facing = Math.atan2(toY - y, x - toX);
        const halves = [
          [upper[n], lower[n], upper[next]],
          [upper[next], lower[n], lower[next]],
        ];
        for (const [which, corners] of halves.entries()) {
          if (facesAway(corners)) continue;
          const dark =
            1.2 + 0.75 * Math.max(-1.5, Math.min(1.5, facing)) + 0.2 * ring + 1.5 * (scatter(53 * ring + 2 * n + which) - 0.5);
          facets[Math.max(0, Math.min(2, Math.floor(dark)))] += polygon(corners);
        }
        if (!ring && toX < x && scatter(n + 5) < 0.55)
          for (const strand of [1, 2, 3, 4]) {
            const length = half * (0.03 + 0.15 * scatter(n + 9 * strand));
            ivy += `M${x + ((toX - x) * (strand + 3)) / 11} ${y + ((toY - y) * (strand + 3)) / 11}v${length}`;
          }
      }
    for (const [n, rock] of this.#rocks.entries()) rock.setAttribute("d", facets[n]);
    this.#ivy.setAttribute("d", ivy);
  }
}
