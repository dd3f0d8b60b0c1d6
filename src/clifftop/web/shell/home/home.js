/** The home screen: the games to choose from, and those in progress. */

/** @import { Face, Kit } from "../types.js" */

import { attempt } from "../data/attempt.js";
import { allFaces, catalog, kitOf } from "../data/catalog.js";
import { finishedLessons } from "../data/progress.js";
import { standalone } from "../data/standalone.js";
import { keptIds } from "../data/storage.js";
import { dailyLinks } from "../exercises/daily.js";
import { openSettings } from "../settings/settings.js";
import { showSetup } from "../setup/setup.js";
import { openNeedsServer } from "../sharing/hosting.js";
import { button, fill, h, link } from "../widgets/dom.js";
import { icon, iconButton } from "../widgets/icons.js";
import { msg, plural, term } from "../widgets/messages.js";
import { cover } from "../widgets/portraits.js";
import { city } from "../widgets/scenery.js";
import { sheet } from "../widgets/sheets.js";
import { BRAND } from "../widgets/title.js";
import { yourGames } from "./your-games.js";

/** Uses a game's kit once it has loaded. @typedef {(game: string, use: (kit: Kit) => unknown) => Promise<unknown>} WithKit */

/** @param {HTMLElement} screen @param {string[]} _parts @param {AbortSignal} signal @param {(error: unknown) => void} fail */
export async function show(screen, _parts, signal, fail) {
  /** @type {WithKit} */
  const withKit = (game, use) =>
    kitOf(game)
      .then((kit) => signal.aborted || use(kit))
      .catch(fail);
  const { games } = await catalog();
  const [faces, { playing, finished }, club] = await Promise.all([
    allFaces(),
    yourGames(games, signal),
    standalone ? null : import("./club-entry.js"),
  ]);
  screen.classList.add("home");
  fill(
    screen,
    h(
      "div",
      { class: "hero" },
      city(),
      h("h1", {}, BRAND),
      h("p", {}, msg("Three games of towers")),
      h(
        "div",
        { class: "hero-tools" },
        club?.clubEntry(),
        iconButton("settings", msg("Settings"), openSettings),
      ),
    ),
    h(
      "div",
      { class: "shelves" },
      welcome(faces, !playing.hidden || !finished.hidden),
      playing,
      club?.keepingOffer(),
      h(
        "section",
        { class: "game-cards" },
        faces.map((face) => gameCard(face, withKit)),
      ),
      h("section", { class: "dailies" }, faces.filter(({ facts }) => facts.puzzles).map(dailyCard)),
      extras(faces, withKit, fail),
      finished,
    ),
  );
  void standalone?.showStatus(signal);
  // The first game is the likeliest to be chosen. Choosing it reports a failure.
  kitOf(games[0].name).catch(() => {});
}

/** @param {Face[]} faces @param {boolean} hasGames */
function welcome(faces, hasGames) {
  const hasLearnt = faces.some(({ facts }) => finishedLessons(facts.name).length);
  if (hasLearnt || keptIds().length || hasGames) return null;
  const { name, title } = faces[0].facts;
  return h(
    "a",
    { class: "welcome", href: `#/learn/${name}` },
    icon("book"),
    h(
      "span",
      {},
      h("b", {}, msg("New here?")),
      " ",
      msg("Learn {game} in two minutes.", { game: title }),
    ),
    icon("next"),
  );
}

/** @param {Face} face @param {WithKit} withKit */
function gameCard(face, withKit) {
  const { name, title, blurb, players } = face.facts;
  const [fewest, most] = players;
  const count =
    fewest === most
      ? plural("{count} player", "{count} players", most)
      : plural("{fewest}–{count} player", "{fewest}–{count} players", most, { fewest });
  const play = button(
    term("a button", "Play"),
    attempt(() => withKit(name, (kit) => showSetup(kit, {}))),
    "primary",
  );
  play.setAttribute("aria-label", msg("Play {game}", { game: title }));
  return h(
    "article",
    { class: "game-card panel" },
    h(
      "div",
      { class: "game-face" },
      cover(face),
      h(
        "div",
        { class: "game-words" },
        h("h2", {}, title),
        h("p", {}, blurb),
        h("div", { class: "inline" }, play, h("small", {}, count)),
      ),
    ),
    h(
      "div",
      { class: "game-links" },
      link([icon("steps"), msg("Lessons")], `#/learn/${name}`, "quiet"),
      button(
        [icon("book"), msg("How to play")],
        attempt(() =>
          withKit(name, async (kit) => (await import("../manual/manual.js")).openManual(kit)),
        ),
        "quiet",
      ),
    ),
  );
}

/** @param {Face} face */
const dailyCard = (face) =>
  h(
    "article",
    { class: "daily panel" },
    cover(face),
    h("h2", {}, msg("Daily {game} puzzle", { game: face.facts.title })),
    dailyLinks(face.facts),
  );

/** @param {Face[]} faces @param {WithKit} withKit @param {(error: unknown) => void} fail */
function extras(faces, withKit, fail) {
  /** @param {"openStudies" | "openText"} way */
  const studies = (way) =>
    attempt(() => import("../setup/studies.js").then((all) => all[way](), fail));
  const invite = () => {
    if (standalone) return void openNeedsServer(msg("Play a friend online"));
    const games = faces.map((face) =>
      button(
        [cover(face), face.facts.title],
        () => withKit(face.facts.name, (kit) => showSetup(kit, { mode: "online" })),
        "menu-item",
      ),
    );
    sheet(msg("Play a friend online"), h("div", { class: "menu" }, games));
  };
  return h(
    "section",
    { class: "extras" },
    button([icon("friends"), msg("Play a friend online")], invite),
    button([icon("search"), msg("Study board")], studies("openStudies")),
    button([icon("file"), msg("Open a record")], studies("openText")),
  );
}
