/** Opens the private link that brings a seat to another device. */

import { ask, Refused } from "./api.js";
import { keepGame } from "./storage.js";

/** @param {HTMLElement} _screen @param {string[]} parts */
export async function show(_screen, [id, token = ""]) {
  const valid =
    /^[\w-]+$/.test(token) &&
    (await ask(`games/${encodeURIComponent(id)}?seat=public`, { token })).you.length;
  if (!valid) throw new Refused(403, "That link holds no seat. Copy it again, whole.");
  keepGame(id, { token });
  location.replace(`#/game/${id}`);
}
