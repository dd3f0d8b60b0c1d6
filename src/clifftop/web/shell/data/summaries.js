/** This browser's games and its player's, in brief. */

/** @import { Summary } from "../types.js" */

import { ask, Refused } from "./api.js";
import { player, tokenFor } from "./player.js";
import { keepGame, keptGame, keptIds } from "./storage.js";

const ASKED_AT_ONCE = 100;

/** As many as one request may name. @param {string[]} ids */
export const inBatches = (ids) =>
  Array.from({ length: Math.ceil(ids.length / ASKED_AT_ONCE) }, (_, n) =>
    ids.slice(n * ASKED_AT_ONCE, (n + 1) * ASKED_AT_ONCE),
  );

/** The games that are held here or on the player's other devices, and the challenges to the player. */
export async function heldGames() {
  const { games = [], challenges = [] } = (await playerNews()) ?? {};
  const ids = [...new Set([...keptIds(), ...games.filter((id) => !keptGame(id).removed)])];
  return { ids, challenges };
}

/** Null for a guest, and for a device that has just been signed out. */
async function playerNews() {
  const { id, token } = player() ?? {};
  if (!token) return null;
  return ask("ui/players/{id}/news", { params: { id }, token, seconds: 10 }).catch((error) => {
    if (error instanceof Refused && error.status === 403) return null;
    throw error;
  });
}

/** Also keeps the seat of any accepted rematch that has begun. @param {string[]} ids @returns {Promise<Summary[]>} */
export async function summaries(ids) {
  /** @type {Summary[]} */
  const found = [];
  for (const batch of inBatches(ids)) {
    const games = Object.fromEntries(batch.map((id) => [id, tokenFor(id)]));
    found.push(...(await ask("ui/summaries", { body: { games }, seconds: 10 })));
  }
  for (const game of found)
    if (game.rematch?.seated && yourAnswer(game)) carrySeats(game.id, game.rematch.id);
  return found;
}

/** @type {Map<string, string>} */
const titles = new Map();

/** The name of the player whom you have challenged to it; "" if there is none. @param {Summary} game */
export async function challengedIn({ challenged: id }) {
  if (!id) return "";
  if (!titles.has(id)) {
    const rival = await ask("players/{id}", { params: { id } }).catch(() => null);
    if (rival) titles.set(id, rival.title);
  }
  return titles.get(id) ?? "";
}

/** To the offer of a rematch; null before any. @param {Summary} game */
export const yourAnswer = (game) => game.seats[game.you[0]]?.again ?? null;

/** A seat's token holds in the next game of a series too. @param {string} from @param {string} to */
export function carrySeats(from, to) {
  const { token, others, claimed } = keptGame(from);
  if (token && !keptGame(to).token) keepGame(to, { token, others, claimed });
}
