import { clubFrame } from "../club/frame.js";

/** @param {HTMLElement} screen */
export async function show(screen) {
  screen.append(clubFrame("tournaments"));
}
