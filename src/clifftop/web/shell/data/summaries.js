/** This browser's games, in brief. */

/** @import { Summary } from "../types.js" */

import { ask } from "./api.js";
import { keepGame, keptGame } from "./storage.js";

const ASKED_AT_ONCE = 100;

/** Also keeps the seat of any accepted rematch that has begun. @param {string[]} ids @returns {Promise<Summary[]>} */
export async function summaries(ids) {
  /** @type {Summary[]} */
  const found = [];
  for (let first = 0; first < ids.length; first += ASKED_AT_ONCE) {
    const games = Object.fromEntries(
      ids.slice(first, first + ASKED_AT_ONCE).map((id) => [id, keptGame(id).token]),
    );
    found.push(...(await ask("ui/summaries", { body: { games }, seconds: 10 })));
  }
  for (const game of found)
    if (game.rematch?.seated && yourAnswer(game)) carrySeats(game.id, game.rematch.id);
  return found;
}

/** To the offer of a rematch; null before any. @param {Summary} game */
export const yourAnswer = (game) => game.seats[game.you[0]]?.again ?? null;

/** A seat's token holds in the next game of a series too. @param {string} from @param {string} to */
export function carrySeats(from, to) {
  const { token, others } = keptGame(from);
  if (!keptGame(to).token) keepGame(to, { token, others });
}
