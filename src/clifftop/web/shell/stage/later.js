/** Only a move with very many ways to go on is sent in parts. This fetches the later ones. */

/** @import { Chooser } from "./chooser.js" */

import { ask, Refused } from "../data/api.js";
import { sleep } from "./pace.js";

const RETRY_MS = 1000;

/**
 * @param {Chooser} chooser @param {string} game @param {string} position
 * @returns {Promise<boolean>} whether there may be more to fetch
 */
export async function fetchLaterSteps(chooser, game, position) {
  try {
    return await chooser.lookAhead((taps) =>
      ask("ui/catalog/{game}/steps", { params: { game }, body: { position, taps }, seconds: 10 }),
    );
  } catch (error) {
    if (!(error instanceof Refused && (error.passing || error.status === 429))) throw error;
    await sleep(RETRY_MS);
    return true;
  }
}
