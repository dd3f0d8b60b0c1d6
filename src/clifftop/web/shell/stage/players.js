/** Who has each seat, as the screen names them. */

/** @import { GameFacts, NamedSeat, Player, Snapshot } from "../types.js" */

import { isComputer, isViewer } from "../data/snapshots.js";
import { msg, term } from "../widgets/messages.js";

/** A guest bot that is no longer offered still has its name. @param {GameFacts} facts @param {string} level */
export const levelTitle = (facts, level) =>
  facts.levels.find(({ name }) => name === level)?.title ?? level.replace("bot:", "");

/** @param {GameFacts} facts @param {NamedSeat} seat @param {number} number */
export const colourOf = (facts, seat, number) => seat.colour ?? facts.side_colours[number];

/** @param {{ name: string }[]} players */
export const namesOf = (players) => players.map(({ name }) => name);

/** The sides of a position that belongs to no game. @param {GameFacts} facts @param {number | null} you @returns {Player[]} */
export const plainPlayers = (facts, you, names = facts.sides.slice(0, facts.players[0])) =>
  names.map((name, seat) => ({
    name,
    colour: facts.side_colours[seat],
    role: seat === you ? msg("You") : "",
    isViewer: seat === you,
  }));

/** Whether a seat's name is its side's, and so changes hands in a rematch. @param {Snapshot} game @param {number} number */
const goesBySide = (game, number) => game.ui.unnamed[number] !== null && !game.seats[number].colour;

/** Who has a seat, in words that hold when sides change. @param {GameFacts} facts @param {Snapshot} game @param {number} number */
export function personAt(facts, game, number) {
  const [seat, unnamed] = [game.seats[number], game.ui.unnamed[number]];
  if (unnamed === null) return seat.name;
  if (isComputer(seat)) return levelTitle(facts, seat.kind);
  if (isViewer(game, number)) return msg("You");
  if (!goesBySide(game, number)) return seat.name;
  return game.you.length === 1 ? msg("Your rival") : msg("Player {number}", { number: unnamed });
}

/** @param {GameFacts} facts @param {Snapshot} game @param {number} number */
function roleOf(facts, game, number) {
  const seat = game.seats[number];
  if (isComputer(seat)) return levelTitle(facts, seat.kind);
  if (isViewer(game, number)) return msg("You");
  if (game.you.includes(number))
    return game.ui.is_rematch && goesBySide(game, number) ? personAt(facts, game, number) : "";
  if (!game.online) return "";
  return seat.connected ? term("a player", "Online") : term("a player", "Away");
}

/** @param {GameFacts} facts @param {Snapshot} game @returns {Player[]} */
export const playersOf = (facts, game) =>
  game.seats.map((seat, number) => {
    const yours = game.you.includes(number);
    return {
      name: seat.name,
      colour: colourOf(facts, seat, number),
      role: roleOf(facts, game, number),
      yours,
      isViewer: isViewer(game, number),
      isComputer: isComputer(seat),
      away: game.online && !yours && !isComputer(seat) && !seat.connected,
    };
  });
