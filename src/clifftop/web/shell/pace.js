/** The pauses that let a player follow what others do. */

import { preferences } from "./storage.js";

/** @param {number} ms @returns {Promise<void>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {number} ms */
export const pause = (ms) => sleep(document.hidden ? 0 : preferences().quick ? ms / 8 : ms);
