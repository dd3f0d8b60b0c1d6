/** Chooses the screen from the address. Secrets stay in the fragment, which no server is sent. */

// What is imported here runs before the language is known, so it makes no message as it loads.

import { Refused } from "./data/api.js";
import { catalog } from "./data/catalog.js";
import { loadLanguage } from "./data/language.js";
import { standalone } from "./data/standalone.js";
import { preferences } from "./data/storage.js";
import { applyTheme } from "./settings/settings.js";
import { closeSheets } from "./widgets/address.js";
import { button, fill, h, link } from "./widgets/dom.js";
import { icon } from "./widgets/icons.js";
import { msg } from "./widgets/messages.js";
import { city } from "./widgets/scenery.js";
import { allowSounds } from "./widgets/sounds.js";
import { keepClicksThroughRedraws, mergeDoubleTaps } from "./widgets/taps.js";
import { BRAND, setTitle } from "./widgets/title.js";

/**
 * `fail` is for a part of the screen that is loaded later, and cannot be.
 * @typedef {(screen: HTMLElement, parts: string[], signal: AbortSignal, fail: (error: unknown) => void) => Promise<void>} Show
 */

const IS_STATIC = Boolean(document.getElementById("site"));

/** @typedef {Record<string, () => Promise<{ show: Show }>>} Screens */

/** @type {Screens} */
const CLUB_SCREENS = {
  club: () => import("./club/lobby.js"),
  leaderboard: () => import("./club/leaderboard.js"),
  player: () => import("./club/profile.js"),
  account: () => import("./club/profile-account.js"),
  device: () => import("./players/device-link.js"),
  app: () => import("./players/app-link.js"),
  tournaments: () => import("./tournaments/list.js"),
  tournament: () => import("./tournaments/tournament.js"),
};

/** @param {keyof typeof import("./study/screens.js")} way in */
const studyBoard = (way) => async () => ({ show: (await import("./study/screens.js"))[way] });

/** @type {Screens} */
const SCREENS = {
  "": () => import("./home/home.js"),
  game: () => import("./play/game.js"),
  join: () => import("./seats/join.js"),
  seat: () => import("./seats/switch.js"),
  learn: () => import("./exercises/lessons.js"),
  try: () => import("./exercises/trial.js"),
  puzzle: () => import("./exercises/puzzles.js"),
  replay: studyBoard("showGame"),
  analysis: studyBoard("showPosition"),
  study: studyBoard("showKept"),
  shared: studyBoard("showShared"),
  ...(IS_STATIC ? {} : CLUB_SCREENS),
};

const RETRY_MS = 3000;
let leaving = new AbortController();
/** No screen is shown before this. @type {Promise<void> | undefined} */
let playerKnown;

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const screen = h("div", { class: "screen", tabindex: -1 });
  closeSheets();
  setTitle();
  fill(/** @type {HTMLElement} */ (document.getElementById("screen")), screen);
  const fail = (/** @type {unknown} */ error) =>
    signal.aborted || showFailure(screen, error, signal);
  try {
    if (IS_STATIC && !standalone) throw new Error("The static site's back end did not load.");
    const [name = "", ...parts] = addressParts();
    if (!Object.hasOwn(SCREENS, name)) throw new URIError();
    const [{ show }] = await Promise.all([SCREENS[name](), playerKnown]);
    if (!signal.aborted) await show(screen, parts, signal, fail);
    if (!signal.aborted && document.activeElement === document.body)
      screen.focus({ preventScroll: true });
  } catch (error) {
    fail(error);
  }
  standalone?.loadTheRest();
}

/** Without the punctuation, or the query, that a chat program may put after a link. */
function addressParts() {
  const parts = location.hash.slice(2).split("/").map(decodeURIComponent);
  // A position may end in a pair of square brackets.
  const last = parts[parts.length - 1].replace(/(\[[\w:+]+\])?[^\w-]*([?&].*)?$/, "$1");
  return [...parts.slice(0, -1), last];
}

/** @param {HTMLElement} screen @param {unknown} error @param {AbortSignal} signal */
function showFailure(screen, error, signal) {
  const known = error instanceof Refused;
  const text = known
    ? error.message
    : error instanceof URIError
      ? msg("This link is damaged or incomplete. Ask for it again.")
      : IS_STATIC
        ? msg("This page could not be loaded. Check your connection.")
        : msg("This page could not be loaded. The server may have been upgraded.");
  const retry = button(msg("Try again"), () => location.reload(), "primary");
  closeSheets();
  screen.className = "screen";
  fill(
    screen,
    h(
      "div",
      { class: "panel lone" },
      icon("lantern"),
      h("h1", {}, BRAND),
      h("p", {}, text),
      h("div", { class: "actions" }, link(msg("Home"), "#/"), retry),
    ),
  );
  if (known && error.passing) setTimeout(() => signal.aborted || route(), RETRY_MS);
  if (!known) console.error(error);
}

applyTheme();
mergeDoubleTaps();
keepClicksThroughRedraws();
document.body.prepend(h("div", { class: "backdrop" }, city()));
allowSounds(() => preferences().muted);
// Not a top-level await, with which Safari can run a module before those that it imports.
void loadLanguage().then(async () => {
  if (!IS_STATIC)
    playerKnown = import("./players/session.js").then(({ watchSession }) => watchSession(route));
  addEventListener("hashchange", route);
  void route();
  // Every screen needs it, so it comes while their modules do. They report a failure.
  catalog().catch(() => {});
  (await import("./notices/other-games.js")).watchOtherGames();
});
