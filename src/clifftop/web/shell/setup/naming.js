import { player } from "../data/player.js";

/** As `needPlayer`, whose scripts load only for a guest, and are not in the static site. @param {string} why */
export const haveName = async (why) =>
  player() ?? (await import("../players/sign-up.js")).needPlayer(why);
