/**
 * What the browser keeps. Each key holds JSON under "clifftop.1."; that is a stored format.
 * Where storage is refused or full, it is kept in the tab's history, which outlasts a reload.
 */

/** @import { KeptGame, Preferences, Stored } from "./stored.js" */

const PREFIX = "clifftop.1.";
/** @type {Map<string, unknown>} */
const unsaved = new Map(history.state?.kept);

function keepInHistory() {
  if (!unsaved.size && !history.state?.kept) return;
  try {
    history.replaceState({ ...history.state, kept: [...unsaved] }, "");
  } catch {
    // Safari allows only so many in a while, and the next one carries everything.
  }
}
for (const type of ["hashchange", "popstate", "pagehide"]) addEventListener(type, keepInHistory);

/** @template {keyof Stored} K @param {K} key @param {Stored[K]} fallback @returns {Stored[K]} */
export function recall(key, fallback) {
  try {
    const found = unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return /** @type {Stored[K]} */ (found ?? fallback);
  } catch {
    return fallback;
  }
}

/** @template {keyof Stored} K @param {K} key @param {Stored[K]} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  keepInHistory();
}

/** @param {keyof Stored} key */
export function forget(key) {
  unsaved.delete(key);
  keepInHistory();
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Then it was never there.
  }
}

// Each game has a key of its own, so that two tabs cannot overwrite each other's seats.

/** @param {string} id */
export const keptGame = (id) => recall(`game.${id}`, { token: null });

/** @param {string} id @param {Partial<KeptGame>} changes */
export const keepGame = (id, changes) => remember(`game.${id}`, { ...keptGame(id), ...changes });

/** Makes `token` the seat that this browser plays. One that it held before is kept. @param {string} id @param {string} token */
export function keepSeat(id, token) {
  const { token: held, others = [] } = keptGame(id);
  if (held === token) return;
  const rest = held && {
    others: [...others.filter((other) => other !== token), held],
    pending: null,
  };
  keepGame(id, { token, ...rest });
}

/** Whether it will be lost with this tab. @param {keyof Stored} key */
export const isFleeting = (key) => unsaved.has(key);

export function keptKeys() {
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
  return [...new Set(keys)];
}

/** Every game of which anything is kept. */
export const knownIds = () =>
  keptKeys()
    .filter((key) => key.startsWith("game."))
    .map((key) => key.slice("game.".length));

export const keptIds = () => knownIds().filter((id) => keptGame(id).token && !keptGame(id).removed);

/** @type {Preferences} */
const DEFAULTS = {
  theme: "auto",
  sound: false,
  warnings: true,
  quick: false,
  phrases: true,
  name: "",
  muted: false,
  notation: false,
  tilted: false,
  numbers: true,
  language: "",
};

export const preferences = () => ({ ...DEFAULTS, ...recall("preferences", {}) });

/** @param {Partial<Preferences>} changes */
export const prefer = (changes) => remember("preferences", { ...preferences(), ...changes });
