/** Empire's towers. Each keeps within its own space, so that none covers another whichever way the map is turned. */

/** @import { Space } from "./land.js" */

import { emblemShape, star } from "../shell/stage/pieces.js";
import { path, placed, s } from "../shell/widgets/dom.js";

const STOREY = 8;
/** Where the middle of its foot is, below the middle of its space. */
const FOOT = 10;
/** By the number of spaces on the tile: a tower that has one to itself has room to be larger. */
const SCALES = [0, 1.4, 1, 1];

/** One square storey, narrower than the one below. @param {number} n from the ground */
function storey(n) {
  const [half, floor] = [14 - 2.4 * n, FOOT - STOREY * n];
  const [deep, top] = [half * 0.42, floor - STOREY];
  const wall = (/** @type {number} */ x) => `M${x} ${top}L0 ${top + deep}v${STOREY}L${x} ${floor}z`;
  const windows = [-1, 1].map(
    (way) => `M${(way * half) / 2 - 1.3} ${floor + deep / 2 - 1.8}v-3a1.300 1.300 0 012.600 0v3z`,
  );
  return s(
    "g",
    { class: "storey" },
    path(wall(-half), "left"),
    path(wall(half), "right"),
    path(`M0 ${top - deep}L${half} ${top} 0 ${top + deep} ${-half} ${top}z`, "lid"),
    path(windows.join(""), "lit"),
  );
}

/** A stepped tower, with its owner's emblem and its level. @param {Space} space @param {string} colour @param {number} level */
export function towerArt({ x, y, tile, boost }, colour, level) {
  const storeys = Array.from({ length: level }, (_, n) => storey(n));
  storeys.at(-1)?.append(placed(0, FOOT - STOREY * level - 2.5, 0.56, emblemShape(colour, "flag")));
  const tower = s(
    "g",
    { class: `cubes upright ${colour}` },
    s("ellipse", { cx: 1, cy: FOOT + 1, rx: 16, ry: 6.5, class: "shade" }),
    storeys,
    boost && placed(-11.5, 11, 0.48, boostArt()),
    s("circle", { cx: 11, cy: 10, r: 6.8, class: level === 3 ? "count tall" : "count" }),
    s("text", { x: 11, y: 13.9 }, level),
  );
  return placed(x, y, SCALES[Math.max(...tile.edges) + 1], tower);
}

export const boostArt = () => [s("circle", { r: 11, class: "boost" }), star(8.5, "boost-star")];
