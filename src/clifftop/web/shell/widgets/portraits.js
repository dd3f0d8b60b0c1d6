/** The pictures that stand for a game and for a player. */

/** @import { Face } from "../types.js" */

import { h } from "./dom.js";

const SKIES = 3;
const COLOURS = ["ember", "tide", "moss", "plum"];

/** @param {Face} face @param {string} [className] */
export const cover = (face, className = "") =>
  h("span", { class: `cover sky-${face.place % SKIES} ${className}` }, face.cover.draw());

/** Their initial, in a colour that their id keeps the same everywhere. @param {{ id: string, title: string }} player */
export function avatar({ id, title }) {
  const [initial] = title;
  const number = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return h("span", {
    class: `avatar ${COLOURS[number % COLOURS.length]}`,
    "data-initial": initial,
    "aria-hidden": "true",
  });
}
