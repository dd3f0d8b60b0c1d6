/** How seats and results are put to the player. */

/** @import { GameFacts, Kit, Player, Result, Seat, Snapshot } from "./types.js" */

/** @param {Seat} seat */
export const isComputer = (seat) => seat.kind !== "human" && seat.kind !== "friend";

/** @param {GameFacts} facts @param {string} level */
export const levelTitle = (facts, level) =>
  facts.levels.find(({ name }) => name === level)?.title ?? level.replace("bot:", "");

/** @param {GameFacts} facts @param {Seat} seat @param {number} number */
export const colourOf = (facts, seat, number) => seat.colour ?? facts.sides[number].toLowerCase();

/** The sides of a position that belongs to no game. @param {GameFacts} facts @param {number | null} you @returns {Player[]} */
export const plainPlayers = (facts, you) =>
  facts.sides
    .slice(0, facts.players[0])
    .map((name, seat) => ({ name, colour: name.toLowerCase(), role: seat === you ? "You" : "" }));

/** @param {GameFacts} facts @param {Snapshot} game @returns {Player[]} */
export function playersOf(facts, game) {
  return game.seats.map((seat, number) => {
    const player = { name: seat.name, colour: colourOf(facts, seat, number) };
    if (isComputer(seat)) return { ...player, role: levelTitle(facts, seat.kind) };
    if (game.you.includes(number)) return { ...player, role: game.you.length === 1 ? "You" : "" };
    if (!game.online) return player;
    return { ...player, role: seat.connected ? "Online" : "Away", away: !seat.connected };
  });
}

/** @param {Result} result @param {Seat[]} seats @param {number[]} you */
export function headline(result, seats, you) {
  if (result.winner === null) return "A draw";
  return you.length === 1 && you[0] === result.winner
    ? "You win!"
    : `${seats[result.winner].name} wins`;
}

/** @param {Kit} kit @param {Result} result @param {string[]} names */
export function whyItEnded(kit, result, names) {
  const loser = names[result.winner === 0 ? 1 : 0];
  if (result.reason === "resigned") return `${loser} resigned.`;
  return result.reason === "time" ? `${loser} ran out of time.` : kit.ui.ending(result, names);
}

/** @param {Kit} kit @param {Snapshot} game */
export function describeGame(kit, game) {
  const clock = game.clock ? [`${game.clock.minutes} min + ${game.clock.increment} s`] : [];
  return [...kit.ui.describeOptions(game.options), ...clock].join(" · ");
}
