/** What the standings, the pairings and the crosstable share. */

/** @import { Standing } from "../models.js" */
/** @import { Child } from "../types.js" */

import { player } from "../data/player.js";
import { h, readAs } from "../widgets/dom.js";
import { sideBySide, term } from "../widgets/messages.js";
import { nameOf } from "./words.js";

/**
 * A table's parts, which a projector shares out among columns and pages.
 * `ems` is the width that it needs.
 * @typedef {{ title: string, look: string, ems: number, heads: HTMLElement[], rows: HTMLElement[] }} Sheet
 */

/** @param {Omit<Sheet, "ems">} sheet @param {HTMLElement[]} [rows] */
export const tableOf = ({ title, look, heads, rows: all }, rows = all) =>
  h(
    "table",
    { class: `results ${look}`, "aria-label": title, "data-key": look },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        heads.map((cell) => cell.cloneNode(true)),
      ),
    ),
    h("tbody", {}, rows),
  );

/** @param {string} look @param {Child} seen @param {string} [spoken] what a short heading stands for */
export const head = (look, seen, spoken) =>
  h(
    "th",
    { scope: "col", class: look, title: spoken },
    spoken ? readAs(spoken, h("span", {}, seen)) : seen,
  );

/** @param {Standing} entrant */
export const isYou = (entrant) => entrant.player === player()?.id;

/**
 * An entrant's row. On a projector it is nobody's own, and nothing in it can be tapped.
 * @param {Standing} entrant @param {boolean} isProjected @param {Child} number @param {...Child} cells
 */
export function entrantRow(entrant, isProjected, number, ...cells) {
  const isOwn = !isProjected && isYou(entrant);
  const marks = sideBySide(
    isOwn && term("beside a name", "you"),
    entrant.withdrawn && term("beside a name", "withdrawn"),
  );
  const words = [nameOf(entrant), marks && h("small", {}, marks)];
  const name =
    isProjected || entrant.title === null
      ? h("span", {}, words)
      : h("a", { href: `#/player/${entrant.player}` }, words);
  return h(
    "tr",
    { class: isOwn && "own-row", "data-key": entrant.player },
    h("td", { class: "number" }, number),
    h("th", { scope: "row", class: "entrant" }, name),
    cells,
  );
}
