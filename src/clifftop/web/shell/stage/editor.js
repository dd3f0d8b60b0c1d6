/** What the games' position editors are made of. */

/** @import { Child } from "../types.js" */

import { h } from "../widgets/dom.js";
import { dropdown, toggle } from "../widgets/fields.js";
import { msg, term } from "../widgets/messages.js";
import { sideTitle } from "./pieces.js";

/** @typedef {[value: string, label: Child, note: string]} Tool something that a tap puts down */

/** The sides, as positions write them. */
export const SIDES = ["e", "t"];

/** @param {...Child} rows */
export const editorPanel = (...rows) => h("div", { class: "panel editor" }, rows);

/** The label of a piece to tap with, where there is no room for its name. @param {Element} picture @param {string} name */
export const pictured = (picture, name) => [picture, h("span", { class: "unseen" }, name)];

/** @param {string} chosen one of `SIDES` @param {() => void} changed */
export const sideToMove = (chosen, changed) =>
  dropdown(
    msg("Side to move"),
    SIDES.map((side, seat) => [
      side,
      term("the side that moves next", "{side} first", { side: sideTitle(seat) }),
    ]),
    chosen,
    changed,
  );

/**
 * A switch for each thing that a position's flags say, so that none is lost unseen.
 * @param {string[]} given @param {() => void} changed
 * @param {Record<string, string>} [own] the titles of the game's own flags; any other is part of its ending
 * @param {string[]} [always] the flags that any position may have
 */
export function flagSwitches(given, changed, own = {}, always = []) {
  /** @type {Record<string, string>} */
  const titles = { ...own, rules: msg("Newer version of the rules") };
  const titleOf = (/** @type {string} */ flag) => titles[flag.split(":")[0]] ?? msg("Game over");
  const flags = [...new Set([...always, ...given])];
  const switches = new Map(
    flags.map((flag) => [titleOf(flag), toggle(titleOf(flag), given.includes(flag), changed)]),
  );
  return {
    element: h(
      "div",
      { class: "inline" },
      [...switches.values()].map(({ element }) => element),
    ),
    kept: () => flags.filter((flag) => switches.get(titleOf(flag))?.input.checked),
  };
}
