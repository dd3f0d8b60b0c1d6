/** The best players of each game. */

/** @import { Leader } from "../models.js" */

import { ask } from "../data/api.js";
import { allFaces, catalog, factsOf } from "../data/catalog.js";
import { player } from "../data/player.js";
import { fill, h, link } from "../widgets/dom.js";
import { msg, numeral, plural, term } from "../widgets/messages.js";
import { avatar } from "../widgets/portraits.js";
import { setTitle } from "../widgets/title.js";
import { clubFrame } from "./frame.js";
import { clubPanel, emptyState, ratingMark, thumbnail } from "./parts.js";

/** Rated games, as in the server's club/ratings.py. */
const SURE_AFTER = 10;

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [wanted], signal) {
  const { name: game, title } = wanted ? await factsOf(wanted) : (await catalog()).games[0];
  const [{ players }, faces] = await Promise.all([
    ask("leaderboard/{game}", { params: { game } }),
    allFaces(),
  ]);
  if (signal.aborted) return;
  const heading = msg("The best at {game}", { game: title });
  setTitle(heading);
  const games = faces.map((face) =>
    h(
      "a",
      {
        href: `#/leaderboard/${face.facts.name}`,
        "aria-current": face.facts.name === game && "page",
      },
      thumbnail(face),
      face.facts.title,
    ),
  );
  const [ranked, newcomers] = [false, true].map((unsure) =>
    players.filter((each) => each.unsure === unsure),
  );
  fill(
    screen,
    clubFrame(
      "leaderboard",
      h(
        "nav",
        { class: "game-switch", "aria-label": term("Spires, Rise and Empire", "Games") },
        games,
      ),
      h(
        "div",
        { class: "club-columns" },
        clubPanel(heading, ranked.length ? ladder(ranked) : nobodyYet()),
        newcomers.length > 0 && newPlayers(newcomers),
      ),
    ),
  );
}

const nobodyYet = () => [
  emptyState(
    "chart",
    msg("Nobody is ranked yet."),
    plural(
      "A player is ranked after {count} rated game.",
      "A player is ranked after {count} rated games.",
      SURE_AFTER,
    ),
  ),
  h("div", { class: "actions" }, link(msg("Find a game"), "#/club", "primary")),
];

/** @param {Leader[]} players */
function newPlayers(players) {
  const why = plural(
    "A rating is provisional until the player has finished {count} rated game. Until then it changes quickly, and has a question mark.",
    "A rating is provisional until the player has finished {count} rated games. Until then it changes quickly, and has a question mark.",
    SURE_AFTER,
  );
  return clubPanel(msg("New players"), h("p", { class: "note" }, why), ladder(players));
}

/** @param {Leader[]} players the best first */
function ladder(players) {
  const rows = players.map((leader) => {
    const place = players.findIndex(({ rating }) => rating === leader.rating) + 1;
    const isYou = leader.id === player()?.id;
    return h(
      "li",
      { class: isYou && "own-row" },
      h(
        "a",
        { href: `#/player/${leader.id}` },
        !leader.unsure && h("span", { class: "medal", "data-place": place }, numeral(place)),
        avatar(leader),
        h(
          "span",
          { class: "listing-words" },
          h("b", {}, h("bdi", {}, leader.title)),
          h("small", {}, plural("{count} game", "{count} games", leader.games)),
        ),
        isYou && h("span", { class: "tag lit" }, msg("You")),
        ratingMark(leader),
      ),
    );
  });
  return h("ol", { class: "listings leaders" }, rows);
}
