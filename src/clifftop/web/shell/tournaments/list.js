/** The club's tournaments, and the reader's own. */

/** @import { TournamentFacts } from "../models.js" */
/** @import { Kit } from "../types.js" */

import { clubFrame } from "../club/frame.js";
import { keepFresh } from "../club/live.js";
import { chooseGame, clubPanel, emptyState, listings, thumbnail, withKit } from "../club/parts.js";
import { patch } from "../club/patch.js";
import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { kitOf } from "../data/catalog.js";
import { playerToken } from "../data/player.js";
import { button, fill, h } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { msg, sideBySide, term } from "../widgets/messages.js";
import { setTitle } from "../widgets/title.js";
import { openCreation } from "./create.js";
import { countOfPlayers, describe, stageOf } from "./words.js";

/** @typedef {TournamentFacts & { kit: Kit }} Listed */

/** @param {HTMLElement} screen @param {string[]} _parts @param {AbortSignal} signal */
export async function show(screen, _parts, signal) {
  setTitle(msg("Tournaments"));
  const lists = h("div", { class: "club-columns" });
  const { trouble } = await keepFresh("lobby", load, (all) => patch(lists, panels(all)), signal);
  const title = msg("Create a tournament");
  const create = attempt(() => chooseGame(title, async (game) => openCreation(await kitOf(game))));
  const actions = h(
    "div",
    { class: "club-actions" },
    button([icon("plus"), title], create, "primary"),
  );
  fill(screen, clubFrame("tournaments", actions, trouble, lists));
}

async function load() {
  const { tournaments } = await ask("tournaments?", { token: playerToken(), seconds: 10 });
  return Promise.all(tournaments.map(withKit));
}

/** @param {Listed[]} all */
function panels(all) {
  const [current, over] = [false, true].map((isOver) =>
    all.filter(({ status }) => (status === "over") === isOver),
  );
  const none = emptyState(
    "trophy",
    msg("There is no tournament just now."),
    msg("Create one and share its link. The pairings and the standings are automatic."),
  );
  return [
    clubPanel(term("tournaments in progress", "On now"), listings(current.map(row), none)),
    over.length > 0 && clubPanel(msg("Past tournaments"), listings(over.map(row))),
  ];
}

/** @param {Listed} tournament */
function row(tournament) {
  const { id, kit, name, status, players } = tournament;
  const progress = sideBySide(status !== "over" && stageOf(tournament), countOfPlayers(players));
  return h(
    "li",
    { "data-key": id },
    h(
      "a",
      { class: "listing", href: `#/tournament/${id}` },
      thumbnail(kit),
      h(
        "span",
        { class: "listing-words" },
        h("b", {}, h("bdi", {}, name)),
        h("small", {}, describe(tournament)),
        h("span", { class: status === "open" ? "tag lit" : "tag" }, progress),
      ),
      icon("next"),
    ),
  );
}
