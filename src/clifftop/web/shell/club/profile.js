/** A player as anybody may see them: ratings, scores against others, and past games. */

/** @import { GameFacts, Profile, Rivalry } from "../models.js" */

import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { catalog } from "../data/catalog.js";
import { player, playerToken } from "../data/player.js";
import { playerPanel } from "../players/account.js";
import { needPlayer } from "../players/sign-up.js";
import { openClubSetup } from "../setup/club.js";
import { button, fill, h, link } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { dated, msg, numeral, plural, term } from "../widgets/messages.js";
import { avatar } from "../widgets/portraits.js";
import { setTitle } from "../widgets/title.js";
import { clubFrame } from "./frame.js";
import { chooseGame } from "./parts.js";
import { ratingPlot } from "./plot.js";
import { pastGames } from "./profile-history.js";

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [id = ""], signal) {
  if (!id) throw new URIError();
  const [profile, { games }] = await Promise.all([
    ask("ui/players/{id}/profile", { params: { id }, token: playerToken() }),
    catalog(),
  ]);
  if (signal.aborted) return;
  const isOwn = id === player()?.id;
  const none = isOwn
    ? msg("Your finished games will be listed here.")
    : msg("No public games yet. Only rated, listed and tournament games are shown.");
  const history = profile.history.games.length
    ? pastGames(id, profile.history, games)
    : h("p", { class: "note" }, none);
  setTitle(profile.title);
  const panels = h(
    "div",
    { class: "player-panels" },
    h(
      "div",
      {},
      playerPanel(msg("Ratings"), ratings(profile, games)),
      profile.rivals.length > 0 && playerPanel(msg("Head to head"), headToHead(profile.rivals)),
    ),
    playerPanel(msg("Past games"), history),
  );
  fill(screen, clubFrame(isOwn ? "you" : null, heading(profile, isOwn), panels));
}

/** @param {Profile} profile @param {boolean} isOwn */
function heading(profile, isOwn) {
  const date = dated(new Date(profile.created * 1000), { month: "long", year: "numeric" });
  return h(
    "header",
    { class: "panel profile-head" },
    avatar(profile),
    h("div", {}, h("h2", {}, profile.title), h("small", {}, msg("Joined in {date}", { date }))),
    isOwn
      ? link([icon("settings"), msg("Account")], "#/account")
      : button(
          [icon("swords"), term("a button", "Challenge")],
          attempt(() => challenge(profile)),
          "primary",
        ),
  );
}

/** @param {Profile} rival */
async function challenge({ id, title }) {
  const own = await needPlayer(
    msg("Choose a name, so that {player} knows who the challenge is from.", { player: title }),
  );
  if (!own || own.id === id) return;
  await chooseGame(msg("Challenge {player}", { player: title }), (game) =>
    openClubSetup(game, { challenge: { id, title } }),
  );
}

/** @param {Profile} profile @param {GameFacts[]} games */
function ratings(profile, games) {
  const rated = games.filter(({ name }) => name in profile.ratings);
  if (!rated.length)
    return h("p", { class: "note" }, msg("A rating appears after the first rated game."));
  const rows = rated.map(({ name, title }) => {
    const { rating, games: count, unsure } = profile.ratings[name];
    return h(
      "div",
      { class: "game-rating" },
      h(
        "a",
        { href: `#/leaderboard/${name}` },
        h(
          "span",
          {},
          h("b", {}, title),
          h("small", {}, plural("{count} game", "{count} games", count)),
        ),
        unsure && h("span", { class: "tag" }, term("a rating", "Provisional")),
        h("strong", {}, numeral(rating, { useGrouping: false })),
      ),
      ratingPlot(title, profile.plots[name] ?? []),
    );
  });
  const isUnsure = rated.some(({ name }) => profile.ratings[name].unsure);
  const why = msg("A new rating is provisional, and changes quickly until it has settled.");
  return [rows, isUnsure && h("p", { class: "note" }, why)];
}

/** @param {Rivalry[]} rivals */
function headToHead(rivals) {
  const columns = [
    term("a column of rivals", "Against"),
    term("how many games", "Won"),
    term("how many games", "Drawn"),
    term("how many games", "Lost"),
  ];
  const rows = rivals.map(({ id, title, wins, draws, losses }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("a", { href: `#/player/${id}` }, title)),
      [wins, draws, losses].map((count) => h("td", {}, numeral(count))),
    ),
  );
  return h(
    "table",
    { class: "head-to-head" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        columns.map((column) => h("th", { scope: "col" }, column)),
      ),
    ),
    h("tbody", {}, rows),
  );
}
