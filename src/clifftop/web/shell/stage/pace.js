/** The pauses that let a player follow what others do. */

import { preferences } from "../data/storage.js";

/** @param {number} ms @returns {Promise<void>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** How long words must stay to be read. Quick mode does not make anybody read faster. @param {string} text */
export const readingTime = (text) => (document.hidden ? 0 : 700 + 35 * text.length);

/** @param {number} ms */
export const pause = (ms) => sleep(document.hidden ? 0 : preferences().quick ? ms / 8 : ms);
