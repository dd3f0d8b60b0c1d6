/** The home screen: the games to choose from, and those in progress. */

/** @import { Kit, Summary } from "../types.js" */

import { catalog, kitOf } from "../data/api.js";
import { finishedLessons } from "../data/progress.js";
import { openRecordLoader } from "../data/records.js";
import { keptIds } from "../data/storage.js";
import { summaries } from "../data/summaries.js";
import { openManual } from "../manual/manual.js";
import { remove } from "../play/leaving.js";
import { areOut, colourOf, headline, isComputer, isYourTurn, levelTitle } from "../play/words.js";
import { emblem } from "../stage/pieces.js";
import { button, counted, fill, h, link, refill } from "../widgets/dom.js";
import { icon, iconButton } from "../widgets/icons.js";
import { city } from "../widgets/scenery.js";
import { attempt, sheet } from "../widgets/sheets.js";
import { openSettings } from "./settings.js";
import { openSetup } from "./setup.js";

const SHOWN_AT_FIRST = 3;
const REFRESH_MS = 10_000;

/** @param {HTMLElement} screen @param {string[]} _parts @param {AbortSignal} signal */
export async function show(screen, _parts, signal) {
  const kits = await Promise.all((await catalog()).games.map(({ name }) => kitOf(name)));
  const [playing, finished] = [h("section"), h("section")];
  let listed = "";
  const refresh = async () => {
    const games = await yourGames();
    if (listed === JSON.stringify(games)) return;
    listed = JSON.stringify(games);
    listGames(
      playing,
      "Your games",
      games.filter(({ status }) => status !== "over"),
      kits,
      refresh,
    );
    listGames(
      finished,
      "Finished games",
      games.filter(({ status }) => status === "over"),
      kits,
      refresh,
    );
    const waiting = games.filter((game) => game.online && isYourTurn(game)).length;
    if (!signal.aborted)
      document.title = waiting ? `(${waiting}) Your turn · Clifftop` : "Clifftop";
  };
  await refresh();
  const timer = setInterval(() => refresh().catch(() => {}), REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  screen.classList.add("home");
  fill(
    screen,
    h(
      "div",
      { class: "hero" },
      city(),
      h("h1", {}, "Clifftop"),
      h("p", {}, "Three games of towers"),
      iconButton("settings", "Settings", openSettings),
    ),
    h(
      "div",
      { class: "shelves" },
      welcome(kits),
      playing,
      h("section", { class: "game-cards" }, kits.map(gameCard)),
      extras(kits),
      finished,
    ),
  );
}

/** Those that wait for you come first. */
async function yourGames() {
  const urgency = (/** @type {Summary} */ game) => (isYourTurn(game) ? 1 + Number(game.online) : 0);
  return (await summaries(keptIds())).sort(
    (a, b) => urgency(b) - urgency(a) || b.updated - a.updated,
  );
}

/** @param {Kit[]} kits */
function welcome(kits) {
  if (keptIds().length || kits.some(({ facts }) => finishedLessons(facts.name).length)) return null;
  const { name, title } = kits[0].facts;
  return h(
    "a",
    { class: "welcome", href: `#/learn/${name}` },
    icon("book"),
    h("span", {}, h("b", {}, "New here? "), `Learn ${title} in two minutes.`),
    icon("next"),
  );
}

/** @param {Kit} kit */
function gameCard(kit) {
  const { name, title, blurb, players } = kit.facts;
  const count = players[0] === players[1] ? players[0] : players.join("–");
  const play = button("Play", () => openSetup(kit), "primary");
  play.setAttribute("aria-label", `Play ${title}`);
  return h(
    "article",
    { class: "game-card panel" },
    h(
      "div",
      { class: "game-face" },
      h("div", { class: "cover" }, kit.ui.cover()),
      h(
        "div",
        { class: "game-words" },
        h("h2", {}, title),
        h("p", {}, blurb),
        h("div", { class: "inline" }, play, h("small", {}, `${count} players`)),
      ),
    ),
    h(
      "div",
      { class: "game-links" },
      link([icon("steps"), "Lessons"], `#/learn/${name}`, "quiet"),
      button([icon("book"), "How to play"], () => openManual(kit), "quiet"),
    ),
  );
}

/** @param {Kit[]} kits */
function extras(kits) {
  const invite = () => {
    const games = kits.map((kit) =>
      button(
        [h("span", { class: "cover" }, kit.ui.cover()), kit.facts.title],
        () => openSetup(kit, "online"),
        "menu-item",
      ),
    );
    sheet("Play a friend online", h("div", { class: "menu" }, games));
  };
  return h(
    "section",
    { class: "extras" },
    button([icon("friends"), "Play a friend online"], invite),
    kits.map(
      ({ facts }) =>
        facts.puzzles &&
        link([icon("star"), `Daily ${facts.title} puzzle`], `#/puzzle/${facts.name}`),
    ),
    kits.map(
      ({ facts, ui }) =>
        ui.analysis &&
        link([icon("search"), `${facts.title} analysis board`], `#/analysis/${facts.name}`),
    ),
    button([icon("file"), "Open a record"], openRecordLoader),
  );
}

/** @param {HTMLElement} section @param {string} title @param {Summary[]} games @param {Kit[]} kits @param {() => Promise<void>} refresh */
function listGames(section, title, games, kits, refresh) {
  const shown = section.dataset.all ? games : games.slice(0, SHOWN_AT_FIRST);
  const showAll = () => {
    section.dataset.all = "yes";
    listGames(section, title, games, kits, refresh);
  };
  const rows = shown.map((game) => {
    const kit = kits.find(({ facts }) => facts.name === game.game);
    return kit && gameRow(game, kit, refresh);
  });
  section.hidden = !games.length;
  refill(
    section,
    h("h2", {}, title),
    h("ul", { class: "game-rows" }, rows),
    shown.length < games.length && button(`Show all ${games.length}`, showAll, "quiet"),
  );
}

/** @param {Summary} game @param {Kit} kit @param {() => Promise<void>} refresh */
function gameRow(game, { facts }, refresh) {
  const rivals = game.seats.filter((_, seat) => !game.you.includes(seat));
  const names = rivals.map((seat) => (isComputer(seat) ? levelTitle(facts, seat.kind) : seat.name));
  const against =
    game.status === "waiting" || (game.online && !game.moves && game.result)
      ? "by invite"
      : names.length
        ? `against ${names.join(", ")}`
        : "on this device";
  const [own = 0] = game.you;
  const when = new Date(game.updated * 1000).toLocaleString([], {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/game/${game.id}`, class: "panel" },
      emblem(colourOf(facts, game.seats[own], own)),
      h(
        "span",
        {},
        h("span", {}, h("b", {}, facts.title), ` ${against}`),
        h("small", {}, `${counted(game.moves, "move")} · ${when}`),
      ),
      h("span", { class: isYourTurn(game) ? "tag lit" : "tag" }, statusOf(game)),
    ),
    iconButton(
      "close",
      `Remove ${facts.title} ${against}`,
      attempt(() => remove(game.id).then(refresh)),
    ),
  );
}

/** @param {Summary} game */
function statusOf(game) {
  if (game.result) return headline(game.result, game.seats, game.you);
  if (game.to_move === null) return "Waiting";
  if (areOut(game.you, game.out)) return "You are out";
  return isYourTurn(game) ? "Your turn" : "Their turn";
}
