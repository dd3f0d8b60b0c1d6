/** On the static site there is no server, and the page's own back end is handed in here. */

/** @import { Greeting, Snapshot } from "../types.js" */
/** @import { Params } from "./routes.js" */

/** @typedef {{ game(game: Snapshot): void, trouble(text: string): void }} Follower told "" when all is well */

/**
 * @typedef {object} Standalone
 * @property {(route: string, asked: { path: string, params?: Params, body?: unknown, languages: readonly string[] }) => Promise<[status: number, answer: unknown]>} request
 * @property {(id: string, greeting: Greeting, listener: Follower, signal: AbortSignal) => void} follow
 * @property {() => HTMLElement} storageSettings
 * @property {(signal: AbortSignal) => Promise<void>} showStatus for as long as the home screen is shown
 * @property {() => void} loadTheRest once the first screen is shown
 */

/** Null with a server. @type {Standalone | null} */
export let standalone = null;

/** @param {Standalone} backEnd */
export function useStandalone(backEnd) {
  standalone = backEnd;
}
