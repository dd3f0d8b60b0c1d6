/** The home screen's lists of this browser's games and its player's. */

/** @import { ListedGame } from "../models.js" */
/** @import { GameFacts, Summary } from "../types.js" */

import { Refused } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { areOut, isCancelled, isComputer, isYourTurn } from "../data/snapshots.js";
import { standalone } from "../data/standalone.js";
import { keptIds } from "../data/storage.js";
import { challengedIn, heldGames, summaries } from "../data/summaries.js";
import { remove } from "../seats/leaving.js";
import { describeClock, headline } from "../stage/captions.js";
import { sleep } from "../stage/pace.js";
import { emblem } from "../stage/pieces.js";
import { colourOf, levelTitle } from "../stage/players.js";
import { button, h, refill } from "../widgets/dom.js";
import { icon, iconButton } from "../widgets/icons.js";
import { dated, msg, plural, rich, sideBySide, tallyOf, term } from "../widgets/messages.js";

/** With the name of the player who is challenged to it, if any. @typedef {Summary & { rival: string }} Row */

const SHOWN_AT_FIRST = 3;
const [REFRESH_MS, PATIENCE_MS] = [10_000, 200];

/** Both lists keep themselves up to date. @param {GameFacts[]} offered @param {AbortSignal} signal */
export async function yourGames(offered, signal) {
  const [playing, finished] = [h("section"), h("section")];
  let listed = "";
  const refresh = async () => {
    const { ids, challenges } = await heldGames();
    const named = (await summaries(ids)).map(async (game) => ({
      ...game,
      rival: await challengedIn(game),
    }));
    const games = (await Promise.all(named)).sort(mostUrgentFirst);
    if (listed === JSON.stringify([games, challenges])) return;
    listed = JSON.stringify([games, challenges]);
    const factsFor = (/** @type {{ game: string }} */ { game }) =>
      offered.find(({ name }) => name === game);
    const rows = (/** @type {boolean} */ over) =>
      games.flatMap((game) => {
        const facts = factsFor(game);
        return facts && (game.status === "over") === over ? gameRow(game, facts, refresh) : [];
      });
    const asked = challenges.map((game) => challengeRow(game, factsFor(game)?.title ?? ""));
    // However many challenges strangers send, they do not hide the player's own games.
    const [first, rest] = [asked.slice(0, 1), asked.slice(1)];
    list(playing, msg("Your games"), [...first, ...rows(false), ...rest]);
    list(finished, msg("Finished games"), rows(true));
  };
  const refreshQuietly = () => refresh().catch(() => {});
  if (standalone && keptIds().length) {
    // Python may take some seconds to start, and the rest of the screen does not wait for it.
    const note = h("li", { class: "panel awaited" }, msg("Fetching your games…"));
    list(playing, msg("Your games"), [note]);
    finished.hidden = true;
    const first = refresh().catch((error) => {
      if (!(error instanceof Refused)) throw error;
      note.textContent = error.message;
    });
    await Promise.race([first, sleep(PATIENCE_MS)]);
  } else await refresh();
  addEventListener("gameschange", refreshQuietly, { signal });
  const timer = setInterval(refreshQuietly, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return { playing, finished };
}

/** @param {Summary} game */
const urgency = (game) => (isYourTurn(game) ? 1 + Number(game.online) : 0);

/** @param {Summary} a @param {Summary} b */
const mostUrgentFirst = (a, b) => urgency(b) - urgency(a) || b.updated - a.updated;

/** @param {HTMLElement} section @param {string} title @param {HTMLElement[]} rows */
function list(section, title, rows) {
  const shown = section.dataset.all ? rows : rows.slice(0, SHOWN_AT_FIRST);
  const showAll = () => {
    section.dataset.all = "yes";
    list(section, title, rows);
  };
  section.hidden = !rows.length;
  refill(
    section,
    h("h2", {}, title),
    h("ul", { class: "game-rows" }, shown),
    shown.length < rows.length &&
      button(
        term("games is how many there are", "Show all {games}", { games: rows.length }),
        showAll,
        "quiet",
      ),
  );
}

/** What a row is called, and its × too. @param {Row} summary @param {GameFacts} facts */
function labelsOf(summary, facts) {
  const [game, bold] = [facts.title, h("b", {}, facts.title)];
  const isUnplayed =
    summary.status === "waiting" || (!summary.moves && isCancelled(summary.result));
  if (isUnplayed && summary.listed)
    return {
      row: rich("{game} in the lobby", { game: bold }),
      remove: msg("Remove {game} in the lobby", { game }),
    };
  if (isUnplayed && summary.online && !summary.rival)
    return {
      row: rich("{game} by invite", { game: bold }),
      remove: msg("Remove {game} by invite", { game }),
    };
  const others = summary.seats.filter((_, seat) => !summary.you.includes(seat));
  if (!others.length)
    return {
      row: rich("{game} on this device", { game: bold }),
      remove: msg("Remove {game} on this device", { game }),
    };
  const rivals =
    summary.rival ||
    tallyOf(others.map((seat) => (isComputer(seat) ? levelTitle(facts, seat.kind) : seat.name)));
  return {
    row: rich("{game} against {rivals}", { game: bold, rivals }),
    remove: msg("Remove {game} against {rivals}", { game, rivals }),
  };
}

/** @param {Row} game @param {GameFacts} facts @param {() => Promise<void>} refresh */
function gameRow(game, facts, refresh) {
  const labels = labelsOf(game, facts);
  const [own = 0] = game.you;
  const progress = game.tournament
    ? msg("Tournament")
    : game.moves > 0 && plural("{count} move", "{count} moves", game.moves);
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
        h("span", {}, labels.row),
        h(
          "span",
          { class: "row-facts" },
          h("span", { class: isYourTurn(game) ? "tag lit" : "tag" }, statusOf(game)),
          h("small", {}, sideBySide(progress, when(game))),
        ),
      ),
    ),
    iconButton(
      "close",
      labels.remove,
      attempt(() => remove(game.id).then(refresh)),
    ),
  );
}

/** The time if it was today, and otherwise the day. @param {Summary} game */
function when({ updated }) {
  const date = new Date(updated * 1000);
  return date.toDateString() === new Date().toDateString()
    ? dated(date, { hour: "numeric", minute: "2-digit" })
    : dated(date, { month: "short", day: "numeric" });
}

/** @param {ListedGame} challenge @param {string} title */
function challengeRow({ id, seats, clock, rated }, title) {
  const rivals = seats.find(({ kind }) => kind === "human")?.name ?? msg("A friend");
  const terms = sideBySide(clock && describeClock(clock), rated && term("a game", "Rated"));
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/join/${id}`, class: "panel" },
      icon("swords"),
      h(
        "span",
        {},
        h("span", {}, rich("{game} against {rivals}", { game: h("b", {}, title), rivals })),
        h(
          "span",
          { class: "row-facts" },
          h("span", { class: "tag lit" }, term("one that awaits your answer", "Challenge")),
          h("small", {}, terms),
        ),
      ),
    ),
  );
}

/** @param {Summary} game */
function statusOf(game) {
  if (game.result) return headline(game.result, game).title;
  if (game.to_move === null) return term("for players", "Waiting");
  if (areOut(game.you, game.out)) return msg("You are out");
  return isYourTurn(game) ? msg("Your turn") : msg("Their turn");
}
