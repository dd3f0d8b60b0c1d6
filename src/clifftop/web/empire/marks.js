/** The marks of Empire's moves: those that were made, and those that are spoken of. */

/** @import { Grid } from "../shell/stage/hexes.js" */
/** @import { Picture, Sketch } from "../shell/types.js" */
/** @import { Space } from "./land.js" */
/** @import { FaceView } from "./models.js" */
/** @import { Empire } from "./types.js" */

import { outline } from "../shell/stage/hexes.js";
import { cased, isAdvice, sketchArt } from "../shell/stage/marks.js";
import { tileArt } from "./land.js";

/** @param {string} place a space or a cell */
export const cellOf = (place) => place.replace(/[a-c]$/, "");

/** A space whose tile is not laid yet is shown by its cell. @param {Grid} grid @param {string} place @param {Space[]} spaces */
const cornersOf = (grid, place, spaces) =>
  spaces.find(({ name }) => name === place)?.points ?? grid.corners(cellOf(place), 46);

/** The move that is being read. Whoever is to choose also sees all since their last. @param {Grid} grid @param {Picture<Empire>} picture @param {Space[]} spaces */
export function movesArt(grid, { view, entries, told, offered }, spaces) {
  const isLatest = told !== undefined && told === entries.at(-1);
  const own = entries.findLastIndex(({ seat }) => seat === view.to_move);
  const moves = [...(isLatest && offered.length ? entries.slice(own + 1) : []), told];
  /** @type {Set<string>} */
  const places = new Set(moves.flatMap((entry) => entry?.ui.places ?? []));
  return [...places].map((place) => cased(outline(cornersOf(grid, place, spaces)), "told"));
}

/** A tile to lay is drawn as it would lie. @param {Grid} grid @param {Sketch<Empire>} sketch @param {Space[]} spaces @param {FaceView | null} tile the one turned up, unless it is being tried */
export function empireSketch(grid, { role, taps }, spaces, tile) {
  const places = taps.filter(({ kind }) => kind === "space" || kind === "cell");
  const framed = places.map(({ target }) => cornersOf(grid, String(target), spaces));
  const edges = taps.find(({ kind }) => kind === "rotation")?.show?.edges;
  const laid = tile &&
    edges &&
    isAdvice(role) && { ...tile, cell: String(places[0].target), edges };
  return sketchArt(
    role,
    { framed, size: 0.66, hasCount: true },
    laid && tileArt(grid, laid, "faint"),
  );
}
