import { clubFrame } from "./frame.js";

/** @param {HTMLElement} screen */
export async function show(screen) {
  screen.append(clubFrame("leaderboard"));
}
