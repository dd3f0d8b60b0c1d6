/** How seats and results are put to the player. */

/** @import { Entry, GameFacts, Kit, Player, Result, Seat, Snapshot } from "../types.js" */

import { SIDE_COLOURS, sideTitle } from "../stage/pieces.js";

/** @param {Seat} seat */
export const isComputer = (seat) => seat.kind !== "human" && seat.kind !== "friend";

/** @param {{ to_move: number | null, you: number[] }} game */
export const isYourTurn = (game) => game.to_move !== null && game.you.includes(game.to_move);

/** Whether all of your seats have left the game. @param {number[]} you @param {number[]} out */
export const areOut = (you, out) => you.length > 0 && you.every((seat) => out.includes(seat));

/** @param {Snapshot} game */
export const movesOf = (game) => game.log.at(-1)?.number ?? 0;

/** @param {Result | null} result */
export const isCancelled = (result) => result?.reason === "cancelled";

/** @param {Entry} entry */
export const isForfeit = ({ move }) => move.startsWith("forfeit");

/** @param {GameFacts} facts @param {string} level */
export const levelTitle = (facts, level) =>
  facts.levels.find(({ name }) => name === level)?.title ?? level.replace("bot:", "");

/** @param {GameFacts} facts @param {Seat} seat @param {number} number */
export const colourOf = (facts, seat, number) => seat.colour ?? facts.sides[number].toLowerCase();

/** The sides of a position that belongs to no game. @param {GameFacts} facts @param {number | null} you @returns {Player[]} */
export const plainPlayers = (facts, you) =>
  SIDE_COLOURS.slice(0, facts.players[0]).map((colour, seat) => ({
    name: sideTitle(seat),
    colour,
    role: seat === you ? "You" : "",
    isViewer: seat === you,
  }));

/** Who has a seat, in words that hold when sides change. @param {GameFacts} facts @param {Snapshot} game @param {number} number */
export function personAt(facts, game, number) {
  const [seat, unnamed] = [game.seats[number], game.ui.unnamed[number]];
  if (unnamed === null) return seat.name;
  if (isComputer(seat)) return levelTitle(facts, seat.kind);
  if (game.you.length === 1 && game.you[0] === number) return "You";
  if (seat.colour) return seat.name;
  return game.you.length === 1 ? "Your rival" : `Player ${unnamed}`;
}

/** @param {GameFacts} facts @param {Snapshot} game @returns {Player[]} */
export function playersOf(facts, game) {
  return game.seats.map((seat, number) => {
    const player = {
      name: seat.name,
      colour: colourOf(facts, seat, number),
      yours: game.you.includes(number),
      isViewer: game.you.length === 1 && game.you[0] === number,
      isComputer: isComputer(seat),
    };
    if (isComputer(seat)) return { ...player, role: levelTitle(facts, seat.kind) };
    if (game.you.includes(number)) {
      const person = game.ui.is_rematch ? personAt(facts, game, number) : seat.name;
      return {
        ...player,
        role: game.you.length === 1 ? "You" : person === seat.name ? "" : person,
      };
    }
    if (!game.online) return player;
    return { ...player, role: seat.connected ? "Online" : "Away", away: !seat.connected };
  });
}

/** @param {Result} result @param {Seat[]} seats @param {number[]} you */
export function headline(result, seats, you) {
  if (result.winner === null) return isCancelled(result) ? "Cancelled" : "A draw";
  return you.length === 1 && you[0] === result.winner
    ? "You win!"
    : `${seats[result.winner].name} wins`;
}

/** @param {Kit} kit @param {Result} result @param {string[]} names */
export function whyItEnded(kit, result, names) {
  if (isCancelled(result)) return "It was called off at the start, so it has no result.";
  const loser = names[result.winner === 0 ? 1 : 0];
  if (result.reason === "resigned") return `${loser} resigned.`;
  return result.reason === "time" ? `${loser} ran out of time.` : kit.ui.ending(result, names);
}

/** @param {Kit} kit @param {Snapshot} game */
export function describeGame(kit, game) {
  const clock = game.clock ? [`${game.clock.minutes} min + ${game.clock.increment} s`] : [];
  return [...kit.ui.describeOptions(game.options), ...clock].join(" · ");
}
