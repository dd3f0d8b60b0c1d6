/** A small still picture of some squares. */

/** @import { Camera } from "./camera.js" */
/** @import { Item } from "./layers.js" */

import { figure } from "../../shell/stage/pieces.js";
import { ornament, placed } from "../../shell/widgets/dom.js";
import { indexOf, middle } from "../squares.js";
import { FROM_ABOVE } from "./camera.js";
import { Island } from "./island.js";
import { backToFront, Relief } from "./layers.js";
import { cap, levelNumber, shadowsOf, tier } from "./towers.js";

/**
 * @typedef {object} Content
 * @property {Record<string, number>} [heights]
 * @property {string[]} [caps]
 * @property {string[]} [ember]
 * @property {string[]} [tide]
 * @property {(relief: Relief) => Item[]} [marks]
 * @property {Camera} [camera]
 * @property {boolean} [isScenic] it stands on its cliff, and has no numbers
 */

/** @param {string[]} squares @param {Content} content */
export function still(squares, content) {
  const { heights = {}, caps = [], ember = [], tide = [], marks, isScenic = false } = content;
  const camera = content.camera ?? FROM_ABOVE;
  const relief = new Relief(camera, Array(25).fill(0));
  for (const [square, level] of Object.entries(heights)) relief.heights[indexOf(square)] = level;
  const island = new Island(squares, isScenic);
  island.aim(camera);
  // Long shadows would fall off the edge of a narrow parapet.
  if (isScenic || !camera.tilt) island.shadows.setAttribute("d", shadowsOf(squares, relief));
  const items = squares.flatMap((square) => {
    const [level, isCapped] = [relief.levelOf(square), caps.includes(square)];
    const [x, y] = camera.project(middle(square));
    const tiers = [1, 2, 3].slice(0, level).map((n) => tier(n, camera));
    const colour = ember.includes(square) ? "ember" : tide.includes(square) && "tide";
    /** @type {Item} */
    const tower = {
      element: placed(x, y, 1, tiers, isCapped && cap(level, camera)),
      layer: "tower",
      squares: [square],
    };
    return [
      tower,
      ...(colour ? [relief.on(square, "figure", figure(colour))] : []),
      ...(level && !isCapped && !isScenic ? [levelNumber(square, relief)] : []),
    ];
  });
  const peaks = squares.map((square) => {
    const isTopped = [...caps, ...ember, ...tide].includes(square);
    return relief.standing(square)[1] - (isTopped ? 44 : camera.between([30, 16]));
  });
  return ornament(
    viewBoxOf(island, camera, Math.min(...peaks)),
    "spires still",
    island.element,
    backToFront([...items, ...(marks?.(relief) ?? [])], camera),
  );
}

/** @param {Island} island @param {Camera} camera @param {number} peak the top of the tallest thing */
function viewBoxOf({ box: [x, y, width, height], hasCliff }, camera, peak) {
  const margin = hasCliff ? 19 : 8;
  const corners = [x - margin, x + width + margin].flatMap((across) =>
    [y - margin, y + height + margin].map((down) => camera.project([across, down])),
  );
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys, peak)];
  const bottom = Math.max(...ys) + (hasCliff ? 105 : camera.between([4, 14]));
  return `${left} ${top} ${Math.max(...xs) - left} ${bottom - top}`;
}
