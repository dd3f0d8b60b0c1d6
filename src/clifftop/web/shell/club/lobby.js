/** The lobby: games with a free seat, and games to watch. */

/** @import { Wanted } from "../setup/rivals.js" */
/** @import { IconName } from "../widgets/icons.js" */
/** @import { Listed } from "./lobby-rows.js" */

import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { player } from "../data/player.js";
import { openClubSetup } from "../setup/club.js";
import { goTo } from "../widgets/address.js";
import { button, fill, h } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { msg } from "../widgets/messages.js";
import { setTitle } from "../widgets/title.js";
import { clubFrame } from "./frame.js";
import { keepFresh } from "./live.js";
import { isOwn, openRow, runningRow } from "./lobby-rows.js";
import { chooseGame, clubPanel, emptyState, listings, withKit } from "./parts.js";
import { patch } from "./patch.js";

/** @param {HTMLElement} screen @param {string[]} _parts @param {AbortSignal} signal */
export async function show(screen, _parts, signal) {
  setTitle(msg("Lobby"));
  const lists = h("div", { class: "club-columns" });
  /** The open games, as they are shown. @type {string[]} */
  let order = [];
  const draw = (/** @type {Listed[][]} */ [open, running]) => {
    const begun = running.find((game) => order.includes(game.id) && isOwn(game));
    // Behind a sheet, the bar of notices tells of it instead.
    if (begun && !document.querySelector("dialog[open]")) goTo(`#/game/${begun.id}`);
    // A new game goes last, so that it never pushes another under a finger.
    const rank = (/** @type {Listed} */ { id }) => order.indexOf(id) + 1 || order.length + 1;
    open.sort((one, other) => rank(one) - rank(other));
    order = open.map(({ id }) => id);
    patch(lists, openGames(open), runningGames(running));
  };
  const { trouble } = await keepFresh("lobby", load, draw, signal);
  const actions = h(
    "div",
    { class: "club-actions" },
    starter("plus", msg("List a game"), { listed: true }, "primary"),
    starter("swords", msg("Challenge a player"), { search: true }),
  );
  fill(screen, clubFrame("lobby", actions, trouble, lists));
}

/** @param {IconName} picture @param {string} label @param {Wanted} wanted @param {string} [look] */
function starter(picture, label, wanted, look) {
  const choose = attempt(() => chooseGame(label, (game) => openClubSetup(game, wanted)));
  return button([icon(picture), label], choose, look);
}

async function load() {
  const { games, running } = await ask("lobby", { seconds: 10 });
  return Promise.all([games, running].map((listed) => Promise.all(listed.map(withKit))));
}

/** @param {Listed[]} games */
function openGames(games) {
  const none = emptyState(
    "friends",
    msg("Nobody is waiting just now."),
    msg("List a game here, and anybody who visits the lobby can join it with one tap."),
  );
  return clubPanel(
    msg("Games to join"),
    listings(games.map(openRow), none),
    games.some(isOwn) &&
      h("p", { class: "note" }, msg("Wait here, and you are taken to your game when it begins.")),
    !player() && h("p", { class: "note" }, msg("Guests can play any game that is not rated.")),
  );
}

/** @param {Listed[]} games */
function runningGames(games) {
  const none = emptyState(
    "eye",
    msg("No game is being played."),
    msg("Listed games can be watched from here once they begin."),
  );
  return clubPanel(msg("Games to watch"), listings(games.map(runningRow), none));
}
