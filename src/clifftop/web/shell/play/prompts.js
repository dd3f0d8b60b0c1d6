/** What the line under the board, and the tab's title, say about a game. */

/** @import { Seated } from "./seated.js" */
/** @import { Scene } from "../stage/stage.js" */
/** @import { Snapshot } from "../types.js" */

import { endingButtons, endingWords } from "./ending.js";
import { isComputer, isYourTurn } from "./words.js";

/** @param {Seated} seated @param {Snapshot} game @returns {Partial<Scene>} */
export function promptFor(seated, game) {
  if (game.to_move === null) {
    const { title, why, offer } = endingWords(seated, game);
    return {
      lead: title.endsWith("!") ? title : `${title}.`,
      say: `${why} ${offer}`.trim(),
      buttons: endingButtons(seated, game),
    };
  }
  const mover = game.seats[game.to_move];
  if (isYourTurn(game))
    return { lead: game.you.length === 1 ? "Your turn." : `${mover.name}’s turn.` };
  const lead = `${mover.name}’s turn.`;
  if (!isComputer(mover))
    return { lead, say: waitingFor(game, Boolean(mover.connected)), busy: true };
  return {
    lead,
    say: game.ui.compiling
      ? "The engine is getting ready. The first time, it compiles for about half a minute"
      : "Thinking",
    busy: true,
  };
}

/** @param {Snapshot} game @param {boolean} connected */
function waitingFor(game, connected) {
  if (!game.you.length) return "You are watching";
  if (connected) return "Waiting for their move";
  return game.clock
    ? "They are away, and their time is running"
    : "They are away; the game will keep";
}

/** @param {Seated} seated @param {Snapshot} game */
export function titleFor({ kit }, game) {
  const state =
    game.status === "waiting"
      ? "Waiting · "
      : isYourTurn(game) && game.you.length === 1
        ? "● Your turn · "
        : "";
  return `${state}${kit.facts.title} · Clifftop`;
}
