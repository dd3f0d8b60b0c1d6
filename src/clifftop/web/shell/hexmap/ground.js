/** What the maps' tiles share: the rock under them, the light on their edges, and their outline before they are laid. */

/** @import { Grid } from "../stage/hexes.js" */

import { outline, UNTURNED } from "../stage/hexes.js";
import { edgesOf } from "../stage/pieces.js";
import { path, placed, s } from "../widgets/dom.js";

/** @param {Grid} grid @param {string} cell @param {...import("../types.js").Child} shapes */
export const onCell = (grid, cell, ...shapes) =>
  placed(grid.centre(cell)[0], grid.centre(cell)[1], 1, shapes);

/** A number from 0 up to 1 that is always the same for a cell, so that no two tiles look alike. @param {string} cell @param {number} which */
export function grain(cell, which) {
  const [q, r] = cell.split(",").map(Number);
  return Math.abs(Math.sin(q * 12.99 + r * 78.23 + which * 37.72 + 1) * 43758.55) % 1;
}

/** The cliff under a tile that is drawn round the origin. @param {Grid} grid @param {string} cell @param {number} radius @param {number} depth */
export function cliff(grid, cell, radius, depth) {
  const near = edgesOf(grid.corners("0,0", radius)).filter(([from, to]) => to[0] > from[0] + 1);
  const faces = near.map(([[x, y], [toX, toY]], side) => {
    /** @param {number} share of the way along @param {number} down */
    const point = (share, down) => [x + (toX - x) * share, y + (toY - y) * share + down * depth];
    const [crack, jag] = [0.3 + 0.4 * grain(cell, side), 1 + 0.35 * grain(cell, side + 3)];
    const foot = [point(1, 0.8), point(crack + 0.15, jag), point(crack, 0.85), point(0.14, 1.1)];
    const light = toY > y + 1 ? "lit" : toY < y - 1 ? "shaded" : "";
    return {
      rock: path(outline([point(0, 0), point(1, 0), ...foot, point(0, 0.8)]), `rock ${light}`),
      seam: outline([point(crack - 0.1, 0), point(crack + 0.2, 0), foot[1], foot[2]]),
      lip: outline([point(0, 0), point(1, 0), point(1, 0.26), point(0, 0.26)]),
    };
  });
  return s(
    "g",
    { class: "crag" },
    faces.map(({ rock }) => rock),
    path(faces.map(({ seam }) => seam).join(""), "seam"),
    path(faces.map(({ lip }) => lip).join(""), "lip"),
  );
}

/** Light from the upper left on the edges of some shapes. @param {number[][][]} shapes */
export function bevel(shapes) {
  const sides = shapes.flatMap(edgesOf);
  const isLit = (/** @type {number[][]} */ [[x, y], [toX, toY]]) => toY - y > 2 * (toX - x);
  return [true, false].map((lit) =>
    path(
      sides
        .filter((side) => isLit(side) === lit)
        .map(outline)
        .join(""),
      lit ? "bevel lit" : "bevel",
    ),
  );
}

/** Where a tile can be laid. @param {Grid} [grid] @param {string} [cell] */
export const ghost = (grid = UNTURNED, cell = "0,0") => path(grid.hexagon(cell, 41), "ghost");
