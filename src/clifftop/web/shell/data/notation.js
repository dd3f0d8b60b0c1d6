/** A move's notation, which stands beside its words only for a player who has asked for it. */

import { h } from "../widgets/dom.js";
import { prefer, preferences } from "./storage.js";

/** @param {string} [moves] */
export const notation = (moves) =>
  moves &&
  h("code", { class: "notation", "data-moves": moves }, preferences().notation && ` ${moves}`);

/** What is on the screen follows at once. @param {boolean} isOn */
export function showNotation(isOn) {
  prefer({ notation: isOn });
  for (const each of document.querySelectorAll(".notation"))
    each.textContent = isOn ? ` ${each.getAttribute("data-moves")}` : "";
}
