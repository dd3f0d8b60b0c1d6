/** Runs what a tap asks of the server. */

import { toast } from "../widgets/sheets.js";
import { Refused } from "./api.js";

/**
 * Wraps an action so that a refusal is shown, and a double tap runs it once.
 * @param {() => Promise<unknown>} action
 */
export function attempt(action) {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      toast(error.message);
    } finally {
      running = false;
    }
  };
}
