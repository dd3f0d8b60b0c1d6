/** The pieces of Rise. */

/** @import { Grid } from "../shell/stage/hexes.js" */
/** @import { Tower } from "./models.js" */

import { bevel, cliff, grain, onCell } from "../shell/hexmap/ground.js";
import { UNTURNED } from "../shell/stage/hexes.js";
import { cased } from "../shell/stage/marks.js";
import { emblemShape, figure, SIDE_COLOURS } from "../shell/stage/pieces.js";
import { ornament, path, placed, s } from "../shell/widgets/dom.js";

/** The height of a tower's layer. */
const STOREY = 19;

/** A lawn in a kerb of stone, drawn round the origin. @param {string} cell @param {Grid} [grid] */
export function tile(cell, grid = UNTURNED) {
  const [q, r] = cell.split(",").map(Number);
  const shade = (((q - r) % 3) + 3) % 3;
  const scattered = (/** @type {number[]} */ ways, /** @type {string} */ shape) =>
    ways
      .map((way) => grid.corner("0,0", way + 6 * grain(cell, 9), 25 + 7 * grain(cell, way)))
      .map(([x, y]) => `M${x.toFixed(1)} ${y.toFixed(1)}${shape}`)
      .join("");
  return s(
    "g",
    { class: `ground shade-${shade}` },
    cliff(grid, cell, 49.5, 21),
    path(grid.hexagon("0,0", 49.5), "top"),
    bevel([grid.corners("0,0", 47)]),
    path(grid.hexagon("0,0", 39), "lawn"),
    path(
      scattered([0, 2.2, 3.9], "m-3 2l-1.500-4.500m4.500 4.500v-6.500m3 6.500l1.500-4.500"),
      "tufts",
    ),
    path(scattered([1.1, 4.9], "h.1m5 3h.1"), "flowers"),
  );
}

/** @param {number} seat */
export const worker = (seat) => placed(0, 0, 1.06, figure(SIDE_COLOURS[seat]));

/** One round layer of a tower, with battlements and lit windows. @param {number} n from the ground */
function storey(n) {
  const [half, top, deep] = [31 - 6 * n, 5 - STOREY * n, 11 - 1.5 * n];
  /** The height of the near edge of its top. @param {number} x */
  const edge = (x) => top + deep * Math.sqrt(1 - (x / half) ** 2);
  const merlons = [-0.86, -0.48, 0, 0.48, 0.86].map((share) => {
    const width = half * (0.26 - 0.12 * Math.abs(share));
    return `M${half * share - width / 2} ${edge(half * share) + 1}v-6h${width}v6`;
  });
  const windows = (n ? [-0.5, 0, 0.5] : [-0.62, 0.62]).map(
    (share) => `M${half * share - 2.6} ${edge(half * share) + 13}v-6a2.600 2.600 0 015.200 0v6z`,
  );
  const side = half * 0.4;
  return [
    path(`M${-half} ${top}v18a${half} ${deep} 0 00${2 * half} 0v-18z`, "drum"),
    path(
      `M${side} ${top}V${edge(side) + 18}A${half} ${deep} 0 00${half} ${top + 18}V${top}z`,
      "fold",
    ),
    s("ellipse", { cy: top, rx: half, ry: deep, class: "terrace" }),
    path(merlons.join(""), "drum merlons"),
    path(windows.join(""), "light"),
  ];
}

/**
 * Its layers, pips that count them, and whether it grows.
 * @param {Tower} tower
 * @param {number} height the layers of a finished one
 */
export function tower({ owner, layers, growing }, height) {
  const roof = placed(
    0,
    3 - STOREY * (layers - 1),
    (37 - 6 * layers) / 21,
    path("M-21 0Q-7-12 0-32Q7-12 21 0Q0 12-21 0Z", "drum roof"),
    path("M0-32Q7-12 21 0Q14 4 6 5.500Z", "fold"),
    s("circle", { cy: -34, r: 5, class: "light" }),
  );
  const crest = placed(0, 25, 0.62, emblemShape(SIDE_COLOURS[owner], "crest"));
  const storeys = Array.from({ length: layers }, (_, n) =>
    s("g", { class: "storey" }, storey(n), n === 0 && crest, n === height - 1 && roof),
  );
  const status =
    layers < height &&
    placed(
      30,
      -20,
      1,
      s("circle", { r: 13, class: growing ? "growing" : "stalled" }),
      path(growing ? "M0 7V-7M-6-1L0-7 6-1" : "M-4-6V6M4-6V6", "sign"),
    );
  const pips = Array.from({ length: height }, (_, n) =>
    s("circle", {
      cx: 13 * (n - (height - 1) / 2),
      cy: 40,
      r: 4.5,
      class: n < layers ? "pip full" : "pip",
    }),
  );
  return s(
    "g",
    { class: `rise-tower ${SIDE_COLOURS[owner]}` },
    s("ellipse", { cx: 3, cy: 26, rx: 35, ry: 12, class: "shade" }),
    storeys,
    pips,
    status,
  );
}

export const placeMark = () =>
  s("g", { class: "place-mark" }, s("circle", { r: 15 }), path("M-8 0H8M0-8V8"));

/** @param {string} kind @param {Grid} [grid] */
export function offer(kind, grid = UNTURNED) {
  const sign = {
    jump: path("M-14 8C-12-16 12-16 13 6M6 1L13 9 19 0", "sign"),
    strike: path("M-15-15L15 15M15-15L-15 15", "sign"),
    offer: null,
  }[kind];
  return s(
    "g",
    { class: `hex-offer ${kind === "strike" ? "red" : kind === "offer" ? "violet" : "gold"}` },
    path(grid.hexagon("0,0", 44), "frame"),
    sign === undefined ? s("circle", { r: 9, class: "pip" }) : sign,
  );
}

/** Filled if one action would do it, hollow if it takes two. @param {number} actions */
export const peril = (actions) =>
  placed(
    27,
    -20,
    actions === 1 ? 0.9 : 0.75,
    s(
      "g",
      { class: actions === 1 ? "peril now" : "peril" },
      path("M0-14L14 11H-14Z"),
      path("M0-4V2M0 7v.1", "bang"),
    ),
  );

/** The gap in a ring that is one worker short. @param {number} seat */
export const gapMark = (seat) => s("circle", { r: 30, class: `gap ${SIDE_COLOURS[seat]}` });

/** One of the rival's last two actions. @param {number} order */
export const recent = (order) =>
  s(
    "g",
    { class: "recent" },
    s("circle", { cx: -28, cy: -22, r: 11 }),
    s("text", { x: -28, y: -16.5 }, order),
  );

export const givenUp = () => cased("M-13 0H13", "given");

/** A worker was taken from this cell. */
export const gone = () => cased("M-11-11L11 11M11-11L-11 11", "gone");

/**
 * A small still picture.
 * @param {string} tiles
 * @param {{ ember?: string, tide?: string, towers?: Tower[], height?: number, marks?: [string, Element][], over?: Element[] }} content cells are separated by spaces
 */
export function still(
  tiles,
  { ember = "", tide = "", towers = [], height = 3, marks = [], over = [] },
) {
  const grid = UNTURNED;
  const cellsOf = (/** @type {string} */ text) =>
    grid.farthestFirst(text.split(" ").filter(Boolean));
  const pieces = new Map([
    ...[ember, tide].flatMap((cells, seat) =>
      cellsOf(cells).map((cell) => /** @type {const} */ ([cell, worker(seat)])),
    ),
    ...towers.map((one) => /** @type {const} */ ([one.cell, tower(one, height)])),
  ]);
  const [x, y, width, depth] = grid.bounds([...cellsOf(tiles), ...marks.map(([cell]) => cell)], 4);
  const above = towers.some(({ layers }) => layers === height) ? 22 : 4;
  return ornament(
    [x, y - above, width, depth + above + 16].join(" "),
    "rise still",
    cellsOf(tiles).map((cell) => onCell(grid, cell, tile(cell))),
    grid.farthestFirst(pieces.keys()).map((cell) => onCell(grid, cell, pieces.get(cell))),
    marks.map(([cell, mark]) => onCell(grid, cell, mark)),
    over,
  );
}
