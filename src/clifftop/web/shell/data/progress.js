/** Which lessons this browser has finished. */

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
