/** A listed game as a row of the lobby: one to join, or one to watch. */

/** @import { ListedGame, ListedPlayer } from "../models.js" */
/** @import { Child, Kit } from "../types.js" */

import { Refused } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { player } from "../data/player.js";
import { isComputer } from "../data/snapshots.js";
import { keptGame } from "../data/storage.js";
import { needPlayer } from "../players/sign-up.js";
import { sideOnOffer, sitAtOnce } from "../seats/join.js";
import { describeClock } from "../stage/captions.js";
import { levelTitle } from "../stage/players.js";
import { goTo } from "../widgets/address.js";
import { button, h, link } from "../widgets/dom.js";
import { msg, plural, sideBySide, term } from "../widgets/messages.js";
import { toast } from "../widgets/sheets.js";
import { ratingMark, thumbnail } from "./parts.js";

/** @typedef {ListedGame & { kit: Kit }} Listed */

/** @param {ListedGame} game */
export function isOwn({ id, seats }) {
  const [own, { token, removed }] = [player()?.id, keptGame(id)];
  return seats.some((seat) => seat.player === own) || Boolean(token && !removed);
}

/** @param {Listed} game */
export function openRow(game) {
  const free = game.seats.filter(({ name }) => name === null).length;
  const room = game.seats.length > 2 && plural("{count} seat free", "{count} seats free", free);
  const action = isOwn(game)
    ? link(term("a listed game", "Yours"), `#/game/${game.id}`, "quiet")
    : button(
        term("a listed game", "Join"),
        attempt(() => join(game)),
        "primary",
      );
  return row(game, action, room, !isOwn(game) && freeSide(game));
}

/** One tap takes the seat, so the row says which it is. @param {Listed} game */
function freeSide({ seats, kit: { facts } }) {
  return !facts.colours.length && sideOnOffer(facts, seats[0].name === null);
}

/** @param {Listed} game */
export function runningRow(game) {
  const label = isOwn(game) ? term("a button", "Play") : term("as a spectator", "Watch");
  return row(game, link(label, `#/game/${game.id}`));
}

/** @param {Listed} game @param {HTMLElement} action @param {string | false} [room] @param {string | false} [side] */
function row(game, action, room, side) {
  const key = `listed-${game.id}`;
  const { kit, seats, clock, options, rated } = game;
  const people = seats.map((seat) => seat.name !== null && seated(seat, kit));
  const words = [
    people,
    h(
      "span",
      { class: "listing-facts" },
      sideBySide(kit.facts.title, clock ? describeClock(clock) : msg("No clock")),
    ),
    h("small", {}, sideBySide(...kit.ui.describeOptions(options, kit.reference))),
    side && h("small", {}, side),
    h(
      "span",
      { class: "listing-tags" },
      [rated && term("a game", "Rated"), room].map(
        (text) => text && h("span", { class: "tag" }, text),
      ),
    ),
  ];
  action.setAttribute("aria-describedby", key);
  return h(
    "li",
    { class: "listing", "data-key": key },
    thumbnail(kit),
    h("span", { class: "listing-words", id: key }, words),
    action,
  );
}

/** @param {ListedPlayer} seat @param {Kit} kit @returns {Child} */
function seated(seat, { facts }) {
  const { name, player: id, rating } = seat;
  const level = isComputer(seat) && levelTitle(facts, seat.kind);
  const mark = rating
    ? ratingMark(rating)
    : !id && !level && h("small", {}, term("beside a name", "guest"));
  return h(
    "b",
    { class: "seated" },
    h(
      "bdi",
      {},
      level ? term("the computer at a level, such as Easy", "{level} computer", { level }) : name,
    ),
    mark,
  );
}

/** @param {ListedGame} game */
async function join({ id, rated }) {
  if (
    rated &&
    !(await needPlayer(msg("To play a rated game, choose a name to keep your rating under.")))
  )
    return;
  try {
    await sitAtOnce(id);
    goTo(`#/game/${id}`);
  } catch (error) {
    if (!(error instanceof Refused && error.status === 409)) throw error;
    toast(msg("That seat is no longer free."));
  }
}
