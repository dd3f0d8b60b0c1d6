/** The home screen: the games to choose from, and those in progress. */

/** @import { Kit } from "../types.js" */

import { catalog, kitOf } from "../data/catalog.js";
import { finishedLessons } from "../data/progress.js";
import { standalone } from "../data/standalone.js";
import { keptIds } from "../data/storage.js";
import { dailyLinks } from "../exercises/daily.js";
import { openManual } from "../manual/manual.js";
import { openSettings } from "../settings/settings.js";
import { openSetup } from "../setup/setup.js";
import { openStudies, openText } from "../setup/studies.js";
import { openNeedsServer } from "../sharing/hosting.js";
import { button, fill, h, link } from "../widgets/dom.js";
import { icon, iconButton } from "../widgets/icons.js";
import { msg, plural, term } from "../widgets/messages.js";
import { cover } from "../widgets/portraits.js";
import { city } from "../widgets/scenery.js";
import { sheet } from "../widgets/sheets.js";
import { BRAND } from "../widgets/title.js";
import { yourGames } from "./your-games.js";

/** @param {HTMLElement} screen @param {string[]} _parts @param {AbortSignal} signal */
export async function show(screen, _parts, signal) {
  const { games } = await catalog();
  const [kits, { playing, finished }, club] = await Promise.all([
    Promise.all(games.map(({ name }) => kitOf(name))),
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
      welcome(kits, !playing.hidden || !finished.hidden),
      playing,
      club?.keepingOffer(),
      h("section", { class: "game-cards" }, kits.map(gameCard)),
      h("section", { class: "dailies" }, kits.filter(({ facts }) => facts.puzzles).map(dailyCard)),
      extras(kits),
      finished,
    ),
  );
  void standalone?.showStatus(signal);
}

/** @param {Kit[]} kits @param {boolean} hasGames */
function welcome(kits, hasGames) {
  const hasLearnt = kits.some(({ facts }) => finishedLessons(facts.name).length);
  if (hasLearnt || keptIds().length || hasGames) return null;
  const { name, title } = kits[0].facts;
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

/** @param {Kit} kit */
function gameCard(kit) {
  const { name, title, blurb, players } = kit.facts;
  const [fewest, most] = players;
  const count =
    fewest === most
      ? plural("{count} player", "{count} players", most)
      : plural("{fewest}–{count} player", "{fewest}–{count} players", most, { fewest });
  const play = button(term("a button", "Play"), () => openSetup(name), "primary");
  play.setAttribute("aria-label", msg("Play {game}", { game: title }));
  return h(
    "article",
    { class: "game-card panel" },
    h(
      "div",
      { class: "game-face" },
      cover(kit),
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
      button([icon("book"), msg("How to play")], () => openManual(kit), "quiet"),
    ),
  );
}

/** @param {Kit} kit */
const dailyCard = (kit) =>
  h(
    "article",
    { class: "daily panel" },
    cover(kit),
    h("h2", {}, msg("Daily {game} puzzle", { game: kit.facts.title })),
    dailyLinks(kit.facts),
  );

/** @param {Kit[]} kits */
function extras(kits) {
  const invite = () => {
    if (standalone) return void openNeedsServer(msg("Play a friend online"));
    const games = kits.map((kit) =>
      button([cover(kit), kit.facts.title], () => openSetup(kit.facts.name, "online"), "menu-item"),
    );
    sheet(msg("Play a friend online"), h("div", { class: "menu" }, games));
  };
  return h(
    "section",
    { class: "extras" },
    button([icon("friends"), msg("Play a friend online")], invite),
    button([icon("search"), msg("Study board")], openStudies),
    button([icon("file"), msg("Open a record")], openText),
  );
}
