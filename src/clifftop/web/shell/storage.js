/**
 * What the browser keeps. Each key holds JSON under "clifftop.1."; that is a stored format.
 * Where storage is refused or full, it lasts as long as the tab.
 */

/** @import { Json } from "./types.js" */

/** @typedef {{ token: string | null, seen?: number, pending?: { revision: number, move: string } | null }} Kept */

const PREFIX = "clifftop.1.";
/** @type {Map<string, Json>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {Json} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

// Each game has a key of its own, so that two tabs cannot overwrite each other's seats.

/** @param {string} id @returns {Kept} */
export const keptGame = (id) => recall(`game.${id}`, { token: null });

/** @param {string} id @param {Partial<Kept>} changes */
export const keepGame = (id, changes) => remember(`game.${id}`, { ...keptGame(id), ...changes });

export function keptIds() {
  const keys = [...unsaved.keys()];
  try {
    keys.push(
      ...Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),
    );
  } catch {
    // Only this tab's are known.
  }
  const ids = keys.filter((key) => key.startsWith("game.")).map((key) => key.slice("game.".length));
  return [...new Set(ids)].filter((id) => keptGame(id).token);
}

const DEFAULTS = { theme: "auto", sound: false, warnings: true, quick: false, name: "" };

export const preferences = () => ({ ...DEFAULTS, ...recall("preferences", {}) });

/** @param {Partial<typeof DEFAULTS>} changes */
export const prefer = (changes) => remember("preferences", { ...preferences(), ...changes });
