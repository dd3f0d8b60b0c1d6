/** What the bar above the board says of a game's place in the club. */

/** @import { Snapshot } from "../types.js" */

import { msg, plural, sideBySide, term } from "../widgets/messages.js";

/** @param {Snapshot} game */
export const marksOf = ({ tournament, rated, listed, spectators }) =>
  sideBySide(
    tournament && msg("Tournament"),
    rated && term("a game", "Rated"),
    listed && spectators > 0 && plural("{count} spectator", "{count} spectators", spectators),
  );

/** Left out, it is the way home. @param {Snapshot} game @returns {[label: string, href: string] | undefined} */
export function wayBack({ tournament, listed, you }) {
  if (tournament) return [msg("Back to the tournament"), `#/tournament/${tournament}`];
  return listed && !you.length ? [msg("Back to the lobby"), "#/club"] : undefined;
}
