/** Chooses the screen from the address. Secrets stay in the fragment, which no server is sent. */

import { Refused } from "./api.js";
import { button, fill, h, link } from "./dom.js";
import { city } from "./scenery.js";
import { allowSound, applyTheme } from "./settings.js";
import { closeSheets } from "./sheets.js";

/** @typedef {(screen: HTMLElement, parts: string[], signal: AbortSignal) => Promise<void>} Show */

/** @type {Record<string, () => Promise<{ show: Show }>>} */
const SCREENS = {
  "": () => import("./home.js"),
  game: () => import("./table.js"),
  join: () => import("./join.js"),
  seat: () => import("./seat.js"),
  replay: () => import("./replay.js"),
  learn: () => import("./lessons.js"),
  puzzle: () => import("./puzzles.js"),
  analysis: () => import("./analysis.js"),
};

const RETRY_MS = 3000;
let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const screen = h("div", { class: "screen", tabindex: -1 });
  closeSheets();
  document.title = "Clifftop";
  fill(/** @type {HTMLElement} */ (document.getElementById("screen")), screen);
  try {
    const [name = "", ...parts] = location.hash.slice(2).split("/").map(decodeURIComponent);
    const { show } = await (Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS[""])();
    if (!signal.aborted) await show(screen, parts, signal);
    if (!signal.aborted && document.activeElement === document.body) screen.focus();
  } catch (error) {
    if (!signal.aborted) showFailure(screen, error, signal);
  }
}

/** @param {HTMLElement} screen @param {unknown} error @param {AbortSignal} signal */
function showFailure(screen, error, signal) {
  const known = error instanceof Refused;
  const text = known
    ? error.message
    : error instanceof URIError
      ? "That link is damaged."
      : "This page could not be loaded. The server may have been upgraded.";
  const retry = button("Try again", () => location.reload(), "primary");
  fill(
    screen,
    h(
      "div",
      { class: "panel lone" },
      h("h1", {}, "Clifftop"),
      h("p", {}, text),
      h("div", { class: "actions" }, link("Home", "#/"), retry),
    ),
  );
  if (known && error.passing) setTimeout(() => signal.aborted || route(), RETRY_MS);
  if (!known) console.error(error);
}

applyTheme();
document.body.prepend(h("div", { class: "backdrop" }, city()));
addEventListener("hashchange", route);
addEventListener("pointerdown", allowSound);
addEventListener("keydown", allowSound);
void route();
