/** What the line under the board, and the tab's title, say about a game. */

/** @import { Seated } from "../seats/seated.js" */
/** @import { Showing } from "../stage/stage.js" */
/** @import { Snapshot } from "../types.js" */

import { isComputer, isYourTurn } from "../data/snapshots.js";
import { standalone } from "../data/standalone.js";
import { endingButtons, endingWords } from "../results/ending.js";
import { msg, sentences, term } from "../widgets/messages.js";
import { setTitle } from "../widgets/title.js";

/** @param {Seated} seated @param {Snapshot} game @returns {Partial<Showing>} */
export function promptFor(seated, game) {
  if (game.to_move === null) {
    const { sentence, why, rating, offer } = endingWords(seated, game);
    return {
      lead: sentence,
      say: sentences(why, rating, offer),
      buttons: endingButtons(seated, game),
    };
  }
  const mover = game.seats[game.to_move];
  const lead = msg("{player}’s turn.", { player: mover.name });
  if (isYourTurn(game)) return { lead: game.you.length === 1 ? msg("Your turn.") : lead };
  if (!isComputer(mover))
    return { lead, say: waitingFor(game, Boolean(mover.connected)), busy: true };
  return {
    lead,
    say: game.ui.compiling ? gettingReady() : msg("Thinking"),
    busy: true,
  };
}

const gettingReady = () =>
  standalone
    ? msg("The computer is getting ready")
    : msg("The computer is getting ready. The first time, this takes about half a minute");

/** @param {Snapshot} game @param {boolean} connected */
function waitingFor(game, connected) {
  if (!game.you.length) return msg("You are watching");
  if (connected || game.clock?.days) return msg("Waiting for their move");
  return game.clock
    ? msg("They are away, and their time is running")
    : msg("They are away, and can move when they come back");
}

/** @param {Seated} seated @param {Snapshot} game */
export function showInTitle({ kit }, game) {
  const isYours = isYourTurn(game) && game.you.length === 1;
  setTitle(
    game.status === "waiting" ? term("for players", "Waiting") : isYours && msg("● Your turn"),
    kit.facts.title,
  );
}
