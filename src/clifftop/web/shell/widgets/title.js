/** The product's name, which no language changes, and the tab's title and icon. */

import { msg, sideBySide } from "./messages.js";

export const BRAND = "Clifftop";

/** How many online games wait for the player: the one on the screen, and the others. */
const turns = { here: 0, elsewhere: 0 };
let shown = "";

/** @param {...(string | false)} labels the most urgent first */
export function setTitle(...labels) {
  shown = sideBySide(...labels);
  draw();
}

/** @param {Partial<typeof turns>} counts */
export function countTurns(counts) {
  Object.assign(turns, counts);
  draw();
}

function draw() {
  const games = turns.here + turns.elsewhere;
  const counted = shown
    ? msg("({games}) {title}", { games, title: shown })
    : msg("({games}) Your turn", { games });
  const title = sideBySide(turns.elsewhere ? counted : shown, BRAND);
  if (document.title !== title) document.title = title;
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const { href } = new URL(games ? "icon-turn.svg" : "icon.svg", icon.href);
  if (icon.href !== href) icon.href = href;
}
