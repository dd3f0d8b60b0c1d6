/** The home screen: the games to choose from, and those in progress. */

/** @import { Kit, Summary } from "./types.js" */

import { ask, catalog, kitOf } from "./api.js";
import { button, counted, fill, h, link, refill } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { openManual } from "./manual.js";
import { emblem } from "./pieces.js";
import { openRecordLoader } from "./records.js";
import { city } from "./scenery.js";
import { openSettings } from "./settings.js";
import { openSetup } from "./setup.js";
import { sheet } from "./sheets.js";
import { keptGame, keptIds, recall } from "./storage.js";
import { colourOf, headline, isComputer, levelTitle } from "./words.js";

const ASKED_AT_ONCE = 100;
const SHOWN_AT_FIRST = 3;
const REFRESH_MS = 10_000;

/** @param {HTMLElement} screen @param {string[]} _parts @param {AbortSignal} signal */
export async function show(screen, _parts, signal) {
  const kits = await Promise.all((await catalog()).games.map(({ name }) => kitOf(name)));
  const [playing, finished] = [h("section"), h("section")];
  let listed = "";
  const refresh = async () => {
    const games = await summaries();
    if (listed === JSON.stringify(games)) return;
    listed = JSON.stringify(games);
    listGames(
      playing,
      "Your games",
      games.filter(({ status }) => status !== "over"),
      kits,
    );
    listGames(
      finished,
      "Finished games",
      games.filter(({ status }) => status === "over"),
      kits,
    );
    const waiting = games.filter((game) => game.online && awaitsYou(game)).length;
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

/** @returns {Promise<Summary[]>} */
async function summaries() {
  const [ids, found] = [keptIds(), /** @type {Summary[]} */ ([])];
  for (let first = 0; first < ids.length; first += ASKED_AT_ONCE) {
    const games = Object.fromEntries(
      ids.slice(first, first + ASKED_AT_ONCE).map((id) => [id, keptGame(id).token]),
    );
    found.push(...(await ask("ui/summaries", { body: { games } })));
  }
  const urgency = (/** @type {Summary} */ game) => (awaitsYou(game) ? 1 + Number(game.online) : 0);
  return found.sort((a, b) => urgency(b) - urgency(a) || b.updated - a.updated);
}

/** @param {Summary} game */
const awaitsYou = (game) => game.to_move !== null && game.you.includes(game.to_move);

/** @param {Kit[]} kits */
function welcome(kits) {
  if (keptIds().length || kits.some(({ facts }) => recall(`lessons.${facts.name}`, 0))) return null;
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

/** @param {HTMLElement} section @param {string} title @param {Summary[]} games @param {Kit[]} kits */
function listGames(section, title, games, kits) {
  const shown = section.dataset.all ? games : games.slice(0, SHOWN_AT_FIRST);
  const showAll = () => {
    section.dataset.all = "yes";
    listGames(section, title, games, kits);
  };
  const rows = shown.map((game) => {
    const kit = kits.find(({ facts }) => facts.name === game.game);
    return kit && gameRow(game, kit);
  });
  section.hidden = !games.length;
  refill(
    section,
    h("h2", {}, title),
    h("ul", { class: "game-rows" }, rows),
    shown.length < games.length && button(`Show all ${games.length}`, showAll, "quiet"),
  );
}

/** @param {Summary} game @param {Kit} kit */
function gameRow(game, { facts }) {
  const rivals = game.seats.filter((_, seat) => !game.you.includes(seat));
  const names = rivals.map((seat) => (isComputer(seat) ? levelTitle(facts, seat.kind) : seat.name));
  const against =
    game.status === "waiting"
      ? "by invite"
      : names.length
        ? `against ${names.join(", ")}`
        : "on this device";
  const status = game.result
    ? headline(game.result, game.seats, game.you)
    : game.to_move === null
      ? "Waiting"
      : awaitsYou(game)
        ? "Your turn"
        : "Their turn";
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
      h("span", { class: awaitsYou(game) ? "tag lit" : "tag" }, status),
    ),
  );
}
