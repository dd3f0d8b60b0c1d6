/**
 * Towers. Each level has a shape of its own, so that it is known without its number or its colour:
 * a square, then an octagon, then a round drum.
 */

/** @import { Camera } from "./camera.js" */
/** @import { Relief } from "./layers.js" */

import { edgesOf } from "../../shell/stage/pieces.js";
import { path, placed, s } from "../../shell/widgets/dom.js";
import { middle } from "../squares.js";
import { listed } from "./camera.js";

/** Half the width of each level's top, from the ground up. */
export const HALF_WIDTHS = [46, 40, 33, 26];
const SIDES = [4, 4, 8, 24];
/** Along each wall that has any, where its windows are. */
const WINDOWS = [[], [0.2, 0.5, 0.8], [0.5], [0.5]];
/** Each is a polygon, whose points a browser changes without styling it again, as it would a path. */
const PARTS = ["cast", "wall", "windows", "unlit", "ledge", "top", "inlay"];

/** The points of a tier's parts, in their order. @typedef {(string | false)[]} Shapes */

/** The corners of a level's top, clockwise round the origin. @param {number} level @param {number} [margin] */
export function planOf(level, margin = 0) {
  const step = (2 * Math.PI) / SIDES[level];
  const radius = (HALF_WIDTHS[level] + margin) / Math.cos(step / 2);
  return Array.from({ length: SIDES[level] }, (_, n) =>
    [Math.cos, Math.sin].map((of) => radius * of(step * (n + 0.5))),
  );
}

/** All that a convex shape covers as it slides. @param {number[][]} points @param {number[]} by */
const swept = (points, [dx, dy]) =>
  edgesOf(points).flatMap((edge) => {
    const [[x, y], [toX, toY]] = edge;
    const leads = (toY - y) * dx - (toX - x) * dy > 0;
    return leads ? edge.map(([x, y]) => [x + dx, y + dy]) : edge;
  });

/** @param {number[][]} edge the foot of a wall @param {number} along @param {number} rise */
function arch([[x, y], [toX, toY]], along, rise) {
  const [width, length] = [3.6, Math.hypot(toX - x, toY - y)];
  const [dx, dy] = [(toX - x) / length, (toY - y) / length];
  const at = (/** @type {number} */ aside, /** @type {number} */ up) => [
    x + (toX - x) * along + aside * width * dx,
    y + (toY - y) * along + aside * width * dy - up * rise,
  ];
  return [
    at(-1, 0.14),
    at(-1, 0.5),
    at(-0.6, 0.62),
    at(0, 0.68),
    at(0.6, 0.62),
    at(1, 0.5),
    at(1, 0.14),
  ];
}

/** The light is low, and comes from the left of the screen. @param {Camera} camera @param {number} length */
const shadowOf = (camera, length) => [length, length * camera.between([0.9, 0.1])];

/** @param {Camera} camera @param {number} level @returns {Shapes} */
function shapesOf(camera, level) {
  const { rise, isPassing } = camera;
  const ring = (/** @type {number} */ margin, /** @type {number} */ height) =>
    planOf(level, margin).map((point) => camera.project(point, height));
  const foot = ring(camera.between([0, -2.5]), level - 1);
  const walls = edgesOf(foot).map((edge, n) => ({
    edge,
    // 0 faces the player, and a right angle faces right.
    facing: Math.atan2((edge[1][1] - edge[0][1]) / camera.squash, edge[0][0] - edge[1][0]),
    isPierced: level < 3 || n % 3 === 0,
  }));
  const facingBetween = (/** @type {number} */ least, /** @type {number} */ most) =>
    walls
      .filter(({ facing }) => facing > least && facing < most)
      .sort((a, b) => b.facing - a.facing);
  const arches = facingBetween(-1.2, 1.2)
    .filter(({ isPierced }) => isPierced)
    .flatMap(({ edge }) => WINDOWS[level].map((along) => arch(edge, along, rise)));
  const unlit = facingBetween(0.3, Math.PI / 2).flatMap(({ edge }) => edge);
  const top = ring(0, level);
  return [
    !isPassing && swept(ring(1, level - 1), shadowOf(camera, camera.between([3.5, 5]))),
    swept(foot, [0, -rise]),
    // The outline comes back along the sills, so that nothing between the windows is filled.
    [...arches.flat(), ...arches.flatMap((one) => [one[0], one[one.length - 1]]).reverse()],
    [...unlit, ...unlit.map(([x, y]) => [x, y - rise]).reverse()],
    !isPassing && swept(top, [0, camera.between([1.5, 4])]),
    top,
    !isPassing && ring(-6, level),
  ].map((points) => points && listed(points));
}

/** All tiers of a level look alike to one camera. @type {WeakMap<Camera, Shapes[]>} */
const known = new WeakMap();

/** @param {Element} element from `tier` @param {number} level @param {Camera} camera */
export function aimTier(element, level, camera) {
  const shapes = known.get(camera) ?? [1, 2, 3].map((level) => shapesOf(camera, level));
  known.set(camera, shapes);
  let part = element.firstElementChild;
  for (const points of shapes[level - 1]) {
    if (points !== false) part?.setAttribute("points", points);
    part = part?.nextElementSibling ?? null;
  }
}

/** Drawn round the middle of its square's ground. @param {number} level @param {Camera} camera */
export function tier(level, camera) {
  const parts = PARTS.map((part) => s("polygon", { class: part }));
  const element = s("g", { class: `tier level-${level}` }, parts);
  aimTier(element, level, camera);
  return element;
}

/** The shadows that some towers throw on the ground, as one shape. @param {string[]} squares @param {Relief} relief */
export function shadowsOf(squares, relief) {
  const { camera } = relief;
  // Each is a list of strides from the middle of a square, so that it can be begun anywhere.
  const casts = [planOf(1), planOf(2), planOf(2, -8)].map((plan, n) => {
    const foot = plan.map((corner) => camera.project(corner));
    const shape = swept(foot, shadowOf(camera, (n + 1) * camera.between([7, 14])));
    const strides = edgesOf(shape).map(([from, to]) => [to[0] - from[0], to[1] - from[1]]);
    return `m${listed([shape[0], ...strides])}z`;
  });
  return squares
    .flatMap((square) => {
      const start = `M${listed([camera.project(middle(square))])}`;
      return casts.slice(0, relief.levelOf(square)).map((cast) => start + cast);
    })
    .join("");
}

/** @param {number} radius */
export const halo = (radius) =>
  s(
    "g",
    { class: "halo" },
    [1, 0.72, 0.46].map((part) => s("circle", { r: radius * part })),
  );

/** @param {number} glow how far its light reaches */
export const lantern = (glow) =>
  s(
    "g",
    { class: "lantern" },
    halo(glow),
    path("M-4 6L-5.500-4H5.500L4 6Z", "glass"),
    path("M-4 6L-5.500-4H5.500L4 6Z", "flame"),
    path("M-7-4L0-10 7-4ZM-5 6H5V8H-5Z", "brass"),
  );

/** @param {Element} element from `cap` @param {number} level @param {Camera} camera */
export function aimCap(element, level, camera) {
  const size = camera.between([0.84, 1]);
  element.firstElementChild?.setAttribute(
    "transform",
    `translate(0 ${camera.between([3, 0]) - level * camera.rise}) scale(${level < 3 ? 1.1 : 1} ${size})`,
  );
}

/** A blue dome with a lantern. @param {number} level that it stands on @param {Camera} camera */
export function cap(level, camera) {
  const dome = s(
    "g",
    {},
    s("ellipse", { cx: 3, cy: 2, rx: 25, ry: 20, class: "shade" }),
    s("ellipse", { rx: 24, ry: 19.5, class: "rim" }),
    path("M-22-3C-24-24-8-28 0-33 8-28 24-24 22-3 20 21-20 21-22-3Z", "dome"),
    path("M0-33C8-28 24-24 22-3 21 8 13 14 4 15 15 4 14-20 0-33Z", "dome-shade"),
    path("M0-32C-13-20-15 0-10 13M0-32C13-20 15 0 10 13M0-32V15", "ribs"),
    path("M-17-5C-17-13-14-18-10-22", "sheen"),
    placed(0, -37, 1, lantern(21)),
  );
  const element = s("g", { class: "cap" }, dome);
  aimCap(element, level, camera);
  return element;
}

/** The number in the corner of a tower. @param {string} square @param {Relief} relief */
export function levelNumber(square, relief) {
  const [level, { camera }] = [relief.levelOf(square), relief];
  const x = camera.between([-35, [0, -34, -28, -25][level]]);
  const y = camera.between([level * camera.rise - 37, 3 + 2 * level]);
  const plaque = [s("circle", { r: 11.5 }), s("text", { y: 6.5 }, level)];
  return relief.on(
    square,
    "number",
    placed(x, y, camera.between([1, 0.88]), s("g", { class: "level-number" }, plaque)),
  );
}
