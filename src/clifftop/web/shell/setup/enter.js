/** @import { Created } from "../types.js" */

import { keepSeat } from "../data/storage.js";
import { goTo } from "../widgets/address.js";

/** Keeps the seat of a game just created, and goes to it. @param {Created} created */
export function enter({ id, token }) {
  keepSeat(id, token);
  goTo(`#/game/${id}`);
}
