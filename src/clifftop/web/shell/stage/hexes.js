/** The geometry of hexagonal cells, named "q,r". Until it is turned, each has a corner at the top. */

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

/** @param {string} cell @param {number} edge */
export function across(cell, edge) {
  const [q, r] = cell.split(",").map(Number);
  return `${q + DIRECTIONS[edge][0]},${r + DIRECTIONS[edge][1]}`;
}

/** @param {string} cell */
export const neighbours = (cell) => DIRECTIONS.map((_, edge) => across(cell, edge));

/** @param {number[][]} points */
export const outline = (points) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;

/** Where the cells lie on the screen. Only places are turned, so what is drawn there stays upright. */
export class Grid {
  /** A board asks for every cell's at every tap. @type {Map<string, string>} */
  #hexagons = new Map();

  /** @param {number} turn in degrees, clockwise */
  constructor(turn) {
    this.turn = turn;
    this.angle = (turn * Math.PI) / 180;
  }

  /** @param {string} cell */
  centre(cell) {
    const [q, r] = cell.split(",").map(Number);
    const [x, y] = [WIDTH * (q + r / 2), 1.5 * RADIUS * r];
    const [cos, sin] = [Math.cos(this.angle), Math.sin(this.angle)];
    return [x * cos - y * sin, x * sin + y * cos];
  }

  /** @param {string} cell @param {number} number @param {number} [radius] */
  corner(cell, number, radius = RADIUS) {
    const [[x, y], angle] = [this.centre(cell), this.angle + (Math.PI / 6) * (1 - 2 * number)];
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  }

  /** @param {string} cell @param {number} [radius] */
  corners(cell, radius = RADIUS) {
    return DIRECTIONS.map((_, number) => this.corner(cell, number, radius));
  }

  /** @param {string} cell @param {number} [radius] */
  hexagon(cell, radius = RADIUS) {
    const key = `${cell} ${radius}`;
    const shape = this.#hexagons.get(key) ?? outline(this.corners(cell, radius));
    this.#hexagons.set(key, shape);
    return shape;
  }

  /** The box round some cells, as x, y, width and height. @param {string[]} cells @param {number} margin */
  bounds(cells, margin) {
    const [points, shape] = [cells.map((cell) => this.centre(cell)), this.corners("0,0")];
    const [[left, width], [top, height]] = [0, 1].map((axis) => {
      const reach = Math.max(...shape.map((point) => point[axis])) + margin;
      const along = points.map((point) => point[axis]);
      return [Math.min(...along) - reach, Math.max(...along) - Math.min(...along) + 2 * reach];
    });
    return [left, top, width, height];
  }

  /** Back to front, so that what stands on a near cell overlaps a far one. @param {Iterable<string>} cells */
  farthestFirst(cells) {
    const placed = [...cells].map((cell) => ({ cell, at: this.centre(cell) }));
    placed.sort(({ at: a }, { at: b }) => Math.round(a[1] - b[1]) || a[0] - b[0]);
    return placed.map(({ cell }) => cell);
  }
}

export const UNTURNED = new Grid(0);
