/** Which lessons and puzzles this browser has finished. */

import { recall, remember } from "./storage.js";

/**
 * Their numbers, from 0. The first release kept only a count, which stands for that many from the start.
 * @param {string} game
 * @returns {number[]}
 */
export const finishedLessons = (game) =>
  recall(`finished.${game}`, [...Array(recall(`lessons.${game}`, 0)).keys()]);

/** @param {string} game @param {number} number */
export const finishLesson = (game, number) =>
  remember(`finished.${game}`, [...new Set([...finishedLessons(game), number])]);

/** By position, which outlasts a renumbering. @param {string} game */
export const solvedPuzzles = (game) => recall(`puzzles.${game}`, []);

/** @param {string} game @param {string} position */
export const solvePuzzle = (game, position) =>
  remember(`puzzles.${game}`, [...new Set([...solvedPuzzles(game), position])]);

/** @param {string} game @param {string} difficulty @param {number} day */
export const isDailySolved = (game, difficulty, day) =>
  recall(`daily.${game}`, []).includes(`${day} ${difficulty}`);

/** Earlier days' are forgotten. @param {string} game @param {string} difficulty @param {number} day */
export function solveDaily(game, difficulty, day) {
  const recent = recall(`daily.${game}`, []).filter((each) => Number.parseInt(each, 10) >= day);
  remember(`daily.${game}`, [...new Set([...recent, `${day} ${difficulty}`])]);
}
