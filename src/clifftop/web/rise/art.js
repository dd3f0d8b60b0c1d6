/** The pieces of Rise. */

/** @import { Tower } from "./models.js" */

import { bounds, centre, farthestFirst, hexagon } from "../shell/stage/hexes.js";
import { cased } from "../shell/stage/marks.js";
import { emblemShape, figure, SIDE_COLOURS } from "../shell/stage/pieces.js";
import { ornament, path, placed, s } from "../shell/widgets/dom.js";

/** @param {string} cell @param {...import("../shell/types.js").Child} shapes */
export const at = (cell, ...shapes) => placed(centre(cell)[0], centre(cell)[1], 1, shapes);

/** @param {string} cell @param {boolean} [fresh] */
export function tile(cell, fresh) {
  const [q, r] = cell.split(",").map(Number);
  const shade = (((q - r) % 3) + 3) % 3;
  const tufts = path(
    [
      "M-26 20l2-6 2 6M20-24l2-5 2 5",
      "M22 18l2-6 2 6M-28-14l2-5 2 5",
      "M-6 36l2-6 2 6M-16-28l2-5 2 5",
    ][shade],
    "tufts",
  );
  return at(
    cell,
    s(
      "g",
      { class: `ground shade-${shade}${fresh ? " fresh" : ""}` },
      placed(0, 8, 1, path(hexagon("0,0", 48.5), "side")),
      path(hexagon("0,0", 48), "top"),
      tufts,
    ),
  );
}

/** @param {number} seat */
export const worker = (seat) => placed(0, -1, 0.98, figure(SIDE_COLOURS[seat]));

/**
 * Its layers, pips that count them, and whether it grows.
 * @param {Tower} tower
 * @param {number} height the layers of a finished one
 * @param {number} [layersBefore] those above these drop into place
 */
export function tower({ owner, layers, growing }, height, layersBefore = layers) {
  const storeys = Array.from({ length: layers }, (_, n) => {
    const [half, top] = [31 - 6 * n, 6 - 19 * n];
    return s(
      "g",
      { class: n >= layersBefore ? "fresh" : "" },
      path(`M${-half} ${top}v17a${half} 11 0 00${2 * half} 0v-17z`, "drum"),
      path(
        `M${half * 0.45} ${top}V${top + 26.5}A${half} 11 0 00${half} ${top + 17}V${top}z`,
        "fold",
      ),
      s("ellipse", { cy: top, rx: half, ry: 11 - n, class: "terrace" }),
      n > 0 && path(`M-3.500 ${top + 24}v-7a3.500 3.500 0 017 0v7z`, "light"),
    );
  });
  const roof =
    layers === height &&
    placed(
      0,
      6 - 19 * (layers - 1),
      (39 - 6 * layers) / 21,
      path("M-21 0L0-32 21 0Q0 12-21 0Z", "drum roof"),
      s("circle", { cy: -34, r: 5, class: "light" }),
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
    storeys,
    placed(0, 25, 0.6, emblemShape(SIDE_COLOURS[owner], "crest")),
    roof,
    pips,
    status,
  );
}

export const ghost = () => path(hexagon("0,0", 42), "ghost");

export const placeMark = () =>
  s("g", { class: "place-mark" }, s("circle", { r: 15 }), path("M-8 0H8M0-8V8"));

/** @param {string} kind */
export function offer(kind) {
  const sign = {
    jump: path("M-14 8C-12-16 12-16 13 6M6 1L13 9 19 0", "sign"),
    strike: path("M-15-15L15 15M15-15L-15 15", "sign"),
    offer: null,
  }[kind];
  return s(
    "g",
    { class: `hex-offer ${kind === "strike" ? "red" : kind === "offer" ? "violet" : "gold"}` },
    path(hexagon("0,0", 44), "frame"),
    sign === undefined ? s("circle", { r: 9, class: "pip" }) : sign,
  );
}

/** Filled if one action would do it, hollow if it takes two. @param {number} actions */
export const peril = (actions) =>
  placed(
    27,
    -22,
    1,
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
  const cellsOf = (/** @type {string} */ text) =>
    text.split(" ").filter(Boolean).sort(farthestFirst);
  const pieces = new Map([
    ...[ember, tide].flatMap((cells, seat) =>
      cellsOf(cells).map((cell) => /** @type {const} */ ([cell, worker(seat)])),
    ),
    ...towers.map((one) => /** @type {const} */ ([one.cell, tower(one, height)])),
  ]);
  return ornament(
    bounds(
      [...cellsOf(tiles), ...marks.map(([cell]) => cell)],
      towers.some(({ layers }) => layers === height) ? 22 : 9,
    ).join(" "),
    "rise still",
    cellsOf(tiles).map((cell) => tile(cell)),
    [...pieces.keys()].sort(farthestFirst).map((cell) => at(cell, pieces.get(cell))),
    marks.map(([cell, mark]) => at(cell, mark)),
    over,
  );
}
