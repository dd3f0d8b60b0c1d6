/** The marks of Rise's actions: those that were made, and those that are spoken of. */

/** @import { Grid } from "../shell/stage/hexes.js" */
/** @import { Entry, Picture, Sketch } from "../shell/types.js" */
/** @import { Rise } from "./types.js" */

import { onCell } from "../shell/hexmap/ground.js";
import { cased, sketchArt, targetsOf } from "../shell/stage/marks.js";
import { arrow } from "../shell/stage/pieces.js";
import { givenUp, gone, recent } from "./art.js";

/** The actions of the last turn that is not the one in progress. @param {Entry<Rise>[]} entries @param {number | null} toMove */
function rivalsLastTurn(entries, toMove) {
  const end = entries.findLastIndex(({ seat }) => seat !== toMove) + 1;
  return entries
    .slice(Math.max(end - 2, 0), end)
    .filter(({ seat, ui }) => seat === entries[end - 1].seat && ui.cells?.length);
}

/** @param {Grid} grid @param {Entry<Rise>} entry */
function actionArt(grid, { ui: { cells = [], captured, places = [] } }) {
  const offered = cells.length > 2 ? cells.slice(0, 2) : [];
  return [
    places.map((cell) => cased(grid.hexagon(cell, 44), "told")),
    offered.map((cell) => onCell(grid, cell, givenUp())),
    captured && onCell(grid, captured, gone()),
    cells.length === 2 && arrow(grid.centre(cells[0]), grid.centre(cells[1]), 28, "last"),
  ];
}

/** The action that is being read. Whoever is to choose also sees the rival's last turn. @param {Grid} grid @param {Picture<Rise>} picture */
export function actionsArt(grid, { view, entries, told, offered }) {
  const isLatest = told !== undefined && told === entries.at(-1);
  const turn = isLatest && offered.length ? rivalsLastTurn(entries, view.to_move) : [];
  return [
    [...new Set([...turn, told])].map((entry) => entry && actionArt(grid, entry)),
    turn.map(({ ui }, n) => onCell(grid, ui.cells[ui.cells.length - 1], recent(n + 1))),
  ];
}

/** @param {Grid} grid @param {Sketch<Rise>} sketch */
export function riseSketch(grid, { role, taps, places = [] }) {
  const cells = targetsOf(taps);
  const shapesOf = (/** @type {string[]} */ some) => some.map((cell) => grid.corners(cell, 46));
  const named = places.filter((cell) => !cells.includes(cell));
  return sketchArt(
    role,
    { framed: shapesOf(cells), named: shapesOf(named), size: 1.15 },
    cells.length === 2 && arrow(grid.centre(cells[0]), grid.centre(cells[1]), 20, ""),
    taps
      .filter(({ kind }) => kind === "offer")
      .map(({ target }) => onCell(grid, String(target), givenUp())),
  );
}
