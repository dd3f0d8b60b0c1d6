/** The new-game sheet, as the club's screens open it. */

/** @import { Wanted } from "./rivals.js" */

import { attempt } from "../data/attempt.js";
import { kitOf } from "../data/catalog.js";
import { showSetup } from "./setup.js";

/** For a listed game, or a challenge. @param {string} game @param {Wanted} wanted */
export const openClubSetup = (game, wanted) =>
  attempt(async () => showSetup(await kitOf(game), { mode: "online", ...wanted }))();
