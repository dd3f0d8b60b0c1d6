/** What stays under the board while moves come and go: how a game begins, or that you are out. */

/** @import { Seated } from "../seats/seated.js" */
/** @import { Child, Snapshot } from "../types.js" */

import { areOut, isComputer, isForfeit, isYourTurn } from "../data/snapshots.js";
import { namesOf, personAt } from "../stage/players.js";
import { button, h, link } from "../widgets/dom.js";
import { msg, rich, sentenceGap, term } from "../widgets/messages.js";

/** @param {Child} words @param {Child} [buttons] */
export const shelfNote = (words, buttons) =>
  h("div", { class: "panel shelf-note" }, h("p", {}, words), buttons);

/** @param {Seated} seated @param {Snapshot} game @param {HTMLElement} countdown */
export function openingNote(seated, game, countdown) {
  if (game.to_move === null || !game.view) return null;
  const names = namesOf(game.seats);
  const isStarting = !game.ui.custom && game.ui.movers.length < names.length;
  const words =
    isStarting && (seated.kit.ui.opening?.(game.view, names) ?? changeOfSides(seated, game));
  const limit = game.ui.cancelled_in !== null && limitWords(game, names[game.to_move], countdown);
  return words || limit ? shelfNote([words, sentenceGap(), limit]) : null;
}

/** @param {Snapshot} game @param {string} player the one to move @param {HTMLElement} time */
function limitWords(game, player, time) {
  if (game.tournament)
    return isYourTurn(game)
      ? rich("You have {time} to move, or you lose the game.", { time })
      : rich("{player} has {time} to move, or loses the game.", { player, time });
  return isYourTurn(game)
    ? rich("You have {time} to move, or the game is cancelled.", { time })
    : rich("{player} has {time} to move, or the game is cancelled.", { player, time });
}

/** @param {Seated} seated @param {Snapshot} game */
function changeOfSides({ kit: { facts } }, game) {
  const seat = game.you.length === 1 ? game.you[0] : 0;
  if (!game.ui.is_rematch || facts.colours.length || game.ui.movers.includes(seat)) return null;
  const side = facts.sides[seat];
  if (game.you.length !== 1)
    return msg("Sides change: {first} now plays {first_side}, and {second} {second_side}.", {
      first: personAt(facts, game, 0),
      first_side: facts.sides[0],
      second: personAt(facts, game, 1),
      second_side: facts.sides[1],
    });
  return seat
    ? msg("Sides change: you now play {side}, and move second.", { side })
    : msg("Sides change: you now play {side}, and move first.", { side });
}

/** @param {Snapshot} game @param {boolean} skipping @param {() => void} skip */
export function outNote(game, skipping, skip) {
  if (game.result || !areOut(game.you, game.ui.out)) return null;
  const canSkip = game.seats.every((seat, n) => isComputer(seat) || game.ui.out.includes(n));
  const words = skipping
    ? h("span", { class: "busy" }, msg("Skipping to the end"))
    : msg("Watch the others play on.");
  const cause = game.log.findLast((entry) => isForfeit(entry) && game.you.includes(entry.seat));
  return shelfNote(
    [h("b", {}, msg("You are out.")), sentenceGap(), cause && cause.text + sentenceGap(), words],
    [
      link(term("a game", "Leave"), "#/"),
      canSkip && !skipping && button(msg("Skip to the end"), skip, "primary"),
    ],
  );
}
