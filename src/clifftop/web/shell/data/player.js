/** Who is signed in here. A guest is nobody, and holds a token for each seat instead. */

import { keptGame, recall } from "./storage.js";

export const player = () => recall("player", null);

export const playerToken = () => player()?.token ?? null;

/** What proves this browser's seat in a game, if it has one. @param {string} id */
export const tokenFor = (id) => keptGame(id).token ?? playerToken();
