/** The pieces of Spires. A square is 100 wide, and is drawn round the origin. */

/** @import { Child } from "../shell/types.js" */

import { cased } from "../shell/stage/marks.js";
import { figure } from "../shell/stage/pieces.js";
import { ornament, path, placed, s } from "../shell/widgets/dom.js";

const FILES = "abcde";
/** Each tier is drawn this much higher than the last. */
const LIFT = 4;
const HALF_WIDTHS = [48, 44, 37, 30];

export const SQUARES = [5, 4, 3, 2, 1].flatMap((rank) => [...FILES].map((file) => file + rank));

/** @param {string} square */
export const middle = (square) => [
  100 * FILES.indexOf(square[0]) + 50,
  550 - 100 * Number(square[1]),
];

/** Its place in a view's heights. @param {string} square */
export const indexOf = (square) => 5 * (Number(square[1]) - 1) + FILES.indexOf(square[0]);

/** @param {string} square @param {...Child} shapes */
export const on = (square, ...shapes) => placed(middle(square)[0], middle(square)[1], 1, shapes);

/** @param {number} half @param {number} top @param {number} height @param {string} className */
const block = (half, top, height, className) =>
  s("rect", { x: -half, y: top, width: 2 * half, height, rx: 7, class: className });

/** @param {boolean} alternate */
export const ground = (alternate) => [
  block(48, -48, 96, alternate ? "paving alternate" : "paving"),
  path(
    alternate
      ? "M-48-12H10V-48M10-12V18H48M-20-12V48"
      : "M-48 14H-8V-48M-8-18H48M18-18V48M-8 14H18",
    "joints",
  ),
];

/** @param {number} level @param {boolean} [fresh] it drops into place */
export function tier(level, fresh) {
  const half = HALF_WIDTHS[level];
  const top = -half - LIFT * (level - 1) - 2;
  const face = 2 * half - 8;
  const windows = [-0.55, 0, 0.55].map((at) =>
    path(`M${at * half - 2.5} ${top + face + 8}v-3.500a2.500 2.500 0 015 0v3.500z`, "slit"),
  );
  return s(
    "g",
    { class: `tier level-${level}${fresh ? " fresh" : ""}` },
    block(half + 1, top + 6, face + 7, "shade"),
    block(half, top + 9, face, "side"),
    windows,
    block(half, top, face, "top"),
  );
}

/**
 * The number in the corner of each top tier. They are drawn over the marks, to stay readable.
 * @param {string[]} squares @param {(square: string) => number} levelOf
 */
export const levelNumbers = (squares, levelOf) =>
  squares.filter(levelOf).map((square) => {
    const level = levelOf(square);
    const half = HALF_WIDTHS[level];
    return on(
      square,
      s(
        "text",
        { x: 10 - half, y: 18 - half - LIFT * (level - 1), class: `level-number level-${level}` },
        level,
      ),
    );
  });

/** A round blue dome with a lantern. @param {number} level @param {boolean} [fresh] */
export const cap = (level, fresh) =>
  placed(
    0,
    -LIFT * level - 2,
    1,
    s(
      "g",
      { class: `cap${fresh ? " fresh" : ""}` },
      s("ellipse", { cy: 9, rx: 27, ry: 20, class: "shade" }),
      s("ellipse", { cy: 4, rx: 26, ry: 21, class: "rim" }),
      path("M-24 2C-24-30 24-30 24 2C24 24-24 24-24 2Z", "dome"),
      path("M0-21C-14-12-14 8-10 17M0-21C14-12 14 8 10 17", "ribs"),
      path("M-18-2C-17-9-13-14-8-16", "sheen"),
      s("circle", { cy: -22, r: 14, class: "halo" }),
      path("M-5-15V-26L0-32 5-26V-15Z", "lantern"),
    ),
  );

/** Where a builder stands on a square. @param {string} square @param {number} level */
export const standing = (square, level) => [
  middle(square)[0] + (level ? 5 : 0),
  middle(square)[1] - LIFT * level + 2,
];

/** The rival could win here. */
export const redCorner = () =>
  s(
    "g",
    { class: "red-corner" },
    path("M10-48H42a6 6 0 016 6V-10Z"),
    path("M37-41v9M37-25.500v.1", "bang"),
  );

export const builtRing = () => s("circle", { r: 43, class: "built-ring" });

export const cross = () => cased("M-16-16L16 16M16-16L-16 16", "crossed");

/**
 * A small still picture of some squares.
 * @param {string[]} squares
 * @param {{ heights?: Record<string, number>, caps?: string[], ember?: string[], tide?: string[], beneath?: Child, marks?: Record<string, Element> }} content
 */
export function still(
  squares,
  { heights = {}, caps = [], ember = [], tide = [], beneath, marks = {} },
) {
  const [xs, ys] = [squares.map((at) => middle(at)[0]), squares.map((at) => middle(at)[1])];
  const [left, top] = [Math.min(...xs) - 56, Math.min(...ys) - 56];
  const [width, height] = [Math.max(...xs) + 56 - left, Math.max(...ys) + 56 - top];
  const levelOf = (/** @type {string} */ square) => heights[square] ?? 0;
  const shown = (/** @type {string} */ square) => squares.includes(square);
  const guild = (/** @type {string[]} */ builders, /** @type {string} */ colour) =>
    builders
      .filter(shown)
      .map((at) =>
        placed(standing(at, levelOf(at))[0], standing(at, levelOf(at))[1], 1.05, figure(colour)),
      );
  return ornament(
    `${left} ${top} ${width} ${height}`,
    "spires still",
    s("rect", { x: left, y: top, width, height, rx: 12, class: "mortar" }),
    squares.map((at) =>
      on(at, ground(indexOf(at) % 2 === 1), stack(levelOf(at), caps.includes(at))),
    ),
    Object.entries(marks).map(([at, mark]) => on(at, mark)),
    beneath,
    levelNumbers(
      squares.filter((at) => !caps.includes(at)),
      levelOf,
    ),
    guild(ember, "ember"),
    guild(tide, "tide"),
  );
}

/** @param {number} level @param {boolean} capped @param {number} [standingBefore] pieces that need not drop in */
export function stack(level, capped, standingBefore = 9) {
  const tiers = [1, 2, 3].slice(0, level).map((n) => tier(n, n > standingBefore));
  return [tiers, capped && cap(level, level >= standingBefore)];
}

/** The parapet round the square, and the cliff that it stands on. */
export function cliff() {
  const corners = [
    [-8, -8],
    [508, -8],
    [-8, 508],
    [508, 508],
  ];
  return [
    path(
      "M-14 500H514L504 552 474 570 462 622 410 650 380 720 300 770 250 748 190 780 140 700 78 660 52 590 2 560Z",
      "rock",
    ),
    path(
      "M330 520H511L504 552 474 570 462 622 410 650 380 720 300 770 330 680 300 610 350 570ZM90 540L140 590 120 670 78 660 70 590ZM200 560L240 630 205 720 180 640Z",
      "rock-shade",
    ),
    s("rect", { x: -18, y: -8, width: 536, height: 536, rx: 20, class: "parapet-side" }),
    s("rect", { x: -18, y: -18, width: 536, height: 536, rx: 20, class: "parapet" }),
    s("rect", { x: -2, y: -2, width: 504, height: 504, rx: 9, class: "mortar" }),
    [...FILES].map((file, n) => [
      s("text", { x: 100 * n + 50, y: 514, class: "coordinate" }, file),
      s("text", { x: -10, y: 455 - 100 * n, class: "coordinate" }, n + 1),
    ]),
    corners.map(([cx, cy]) => [
      s("circle", { cx, cy, r: 17, class: "halo" }),
      s("circle", { cx, cy, r: 6.5, class: "lantern" }),
    ]),
  ];
}
