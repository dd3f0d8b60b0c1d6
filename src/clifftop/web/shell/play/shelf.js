/** What stays under the board while moves come and go: how a game begins, or that you are out. */

/** @import { Seated } from "./seated.js" */
/** @import { Child, Snapshot } from "../types.js" */

import { button, h, link } from "../widgets/dom.js";
import { areOut, isComputer, isForfeit, isYourTurn, personAt } from "./words.js";

/** @param {Child} words @param {Child} [buttons] */
export const shelfNote = (words, buttons) =>
  h("div", { class: "panel shelf-note" }, h("p", {}, words), buttons);

/** @param {Seated} seated @param {Snapshot} game @param {HTMLElement} countdown */
export function openingNote(seated, game, countdown) {
  if (game.to_move === null) return null;
  const names = game.seats.map(({ name }) => name);
  const isStarting = !game.ui.custom && game.ui.movers.length < names.length;
  const words =
    isStarting && (seated.kit.ui.opening?.(game.view, names) ?? changeOfSides(seated, game));
  const who = isYourTurn(game) ? "You have" : `${names[game.to_move]} has`;
  const limit = game.ui.cancelled_in !== null && [
    ` ${who} `,
    countdown,
    " to move, or the game is cancelled.",
  ];
  return words || limit ? shelfNote([words, limit]) : null;
}

/** @param {Seated} seated @param {Snapshot} game */
function changeOfSides({ kit: { facts } }, game) {
  const seat = game.you.length === 1 ? game.you[0] : 0;
  if (!game.ui.is_rematch || facts.colours.length || game.ui.movers.includes(seat)) return null;
  const side = facts.sides[seat];
  return game.you.length === 1
    ? `Sides change: you now play ${side}, and move ${seat ? "second" : "first"}.`
    : `Sides change: ${personAt(facts, game, 0)} now plays ${side}, and ${personAt(facts, game, 1)} ${facts.sides[1]}.`;
}

/** @param {Snapshot} game @param {boolean} skipping @param {() => void} skip */
export function outNote(game, skipping, skip) {
  if (game.result || !areOut(game.you, game.ui.out)) return null;
  const canSkip = game.seats.every((seat, n) => isComputer(seat) || game.ui.out.includes(n));
  const words = skipping
    ? h("span", { class: "busy" }, "Skipping to the end")
    : "Watch the others play on.";
  const cause = game.log.findLast((entry) => isForfeit(entry) && game.you.includes(entry.seat));
  return shelfNote(
    [h("b", {}, "You are out. "), cause && `${cause.text} `, words],
    [link("Leave", "#/"), canSkip && !skipping && button("Skip to the end", skip, "primary")],
  );
}
