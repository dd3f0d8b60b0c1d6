/** Keeps a screen in step with the club's news. */

import { Refused } from "../data/api.js";
import { followNews } from "../data/connection.js";
import { sleep } from "../stage/pace.js";
import { h } from "../widgets/dom.js";

// A round's results come in a rush, and every screen in the room hears of each.
const REST_MS = 400;
const RETRY_MS = 2000;

/**
 * Draws what `load` gives, now and after each change. Only the first failure is thrown.
 * @template T
 * @param {Parameters<typeof followNews>[0]} route
 * @param {() => Promise<T>} load
 * @param {(loaded: T) => void} draw
 * @param {AbortSignal} signal
 * @returns {Promise<{ trouble: HTMLElement, refresh: () => void }>} `trouble` tells of a lost connection
 */
export async function keepFresh(route, load, draw, signal) {
  const trouble = h("p", { class: "caution", role: "status" });
  const tell = (/** @type {string} */ text) => {
    if (trouble.textContent !== text) trouble.textContent = text;
  };
  const redraw = async () => {
    const loaded = await load();
    if (!signal.aborted) draw(loaded);
  };
  let [isStale, isLoading] = [false, false];
  // One request at a time, so that an older answer never follows a newer one.
  const catchUp = async () => {
    while (isStale && !signal.aborted) {
      isStale = false;
      try {
        await redraw();
        await sleep(REST_MS);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        tell(error.message);
        isStale ||= error.passing;
        await sleep(RETRY_MS);
      }
    }
  };
  const refresh = () => {
    isStale = true;
    if (isLoading) return;
    isLoading = true;
    void catchUp().finally(() => {
      isLoading = false;
    });
  };
  await redraw();
  followNews(route, { changed: refresh, trouble: tell }, signal);
  return { trouble, refresh };
}
