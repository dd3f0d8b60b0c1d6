/** Follows one tournament. */

/** @import { Tournament } from "./words.js" */

import { keepFresh } from "../club/live.js";
import { withKit } from "../club/parts.js";
import { ask } from "../data/api.js";
import { setTitle } from "../widgets/title.js";

const TICK_MS = 500;

/**
 * @param {string} id
 * @param {{ draw(tournament: Tournament): void, tick(): void }} screen `tick` is for the countdown to a round
 * @param {AbortSignal} signal
 */
export function followTournament(id, { draw, tick }, signal) {
  let isCounting = false;
  const load = async () => {
    const state = await ask("tournaments/{id}", { params: { id }, seconds: 10 });
    const due = state.next_round_in === null ? null : Date.now() + state.next_round_in * 1000;
    return withKit({ ...state, due });
  };
  const show = (/** @type {Tournament} */ tournament) => {
    isCounting = tournament.due !== null;
    setTitle(tournament.name);
    draw(tournament);
  };
  const timer = setInterval(() => isCounting && tick(), TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return keepFresh(`tournaments/${id}`, load, show, signal);
}
