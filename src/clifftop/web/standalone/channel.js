/** Lets the page and a worker call each other's functions. */

/** @import { Outcome } from "./types.js" */

/**
 * @param {Pick<Worker, "postMessage" | "addEventListener">} other
 * @param {Record<string, (...values: never[]) => unknown>} offered
 */
export function connect(other, offered) {
  /** @type {Map<number, (outcome: Outcome) => void>} */
  const waiting = new Map();
  let calls = 0;

  other.addEventListener("message", async ({ data }) => {
    const { number, name, values, outcome } = data;
    if (outcome) {
      waiting.get(number)?.(outcome);
      waiting.delete(number);
      return;
    }
    try {
      const value = await offered[name](.../** @type {never[]} */ (values));
      other.postMessage({ number, outcome: { value, trouble: "" } });
    } catch (error) {
      const trouble = /** @type {Error} */ (error)?.message || String(error);
      other.postMessage({ number, outcome: { trouble } });
    }
  });

  return {
    /** @param {string} name @param {...unknown} values @returns {Promise<Outcome>} */
    call: (name, ...values) =>
      new Promise((resolve) => {
        waiting.set(++calls, resolve);
        other.postMessage({ number: calls, name, values });
      }),
    /** Ends every call that still waits. @param {string} trouble */
    fail(trouble) {
      for (const resolve of waiting.values()) resolve({ trouble });
      waiting.clear();
    },
  };
}
