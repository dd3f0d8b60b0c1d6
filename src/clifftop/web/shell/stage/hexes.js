/** The geometry of hexagonal cells, named "q,r". Each has a corner at the top. */

export const RADIUS = 50;
export const WIDTH = Math.sqrt(3) * RADIUS;

/** Edge e of a cell faces DIRECTIONS[e], and runs from its corner e to its corner e + 1. */
const DIRECTIONS = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
];

/** @param {string} cell */
export function centre(cell) {
  const [q, r] = cell.split(",").map(Number);
  return [WIDTH * (q + r / 2), 1.5 * RADIUS * r];
}

/** @param {string} cell @param {number} edge */
export function across(cell, edge) {
  const [q, r] = cell.split(",").map(Number);
  return `${q + DIRECTIONS[edge][0]},${r + DIRECTIONS[edge][1]}`;
}

/** @param {string} cell */
export const neighbours = (cell) => DIRECTIONS.map((_, edge) => across(cell, edge));

/** @param {string} cell @param {number} number @param {number} [radius] */
export function corner(cell, number, radius = RADIUS) {
  const [[x, y], angle] = [centre(cell), (Math.PI / 6) * (1 - 2 * number)];
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

/** @param {number[][]} points */
export const outline = (points) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;

/** @param {string} cell @param {number} [radius] */
export const corners = (cell, radius = RADIUS) => DIRECTIONS.map((_, n) => corner(cell, n, radius));

/** @param {string} cell @param {number} [radius] */
export const hexagon = (cell, radius = RADIUS) => outline(corners(cell, radius));

/** The box round some cells, as x, y, width and height. @param {string[]} cells @param {number} margin */
export function bounds(cells, margin) {
  const points = cells.map(centre);
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - WIDTH / 2 - margin, Math.min(...ys) - RADIUS - margin];
  return [
    left,
    top,
    Math.max(...xs) + WIDTH / 2 + margin - left,
    Math.max(...ys) + RADIUS + margin - top,
  ];
}

/** Back to front, so that what stands on a near cell overlaps a far one. @param {string} a @param {string} b */
export const farthestFirst = (a, b) => centre(a)[1] - centre(b)[1] || centre(a)[0] - centre(b)[0];
