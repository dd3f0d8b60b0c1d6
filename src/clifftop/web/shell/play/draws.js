/** Offering a draw, and answering the offer. */

/** @import { Snapshot } from "../types.js" */
/** @import { Live } from "./live.js" */

import { attempt } from "../data/attempt.js";
import { seatsIn } from "../seats/leaving.js";
import { namesOf } from "../stage/players.js";
import { button, h } from "../widgets/dom.js";
import { allOf, msg, plural, sentences, term } from "../widgets/messages.js";
import { confirmed } from "../widgets/sheets.js";
import { shelfNote } from "./shelf.js";

/** @param {Snapshot} game */
export const mayOfferDraw = (game) =>
  game.ui.drawable && seatsIn(game).length > 0 && !game.draw_offers.length;

/** @param {Live} live @param {boolean} agree */
export const answerDraw = async (live, agree) =>
  live.receive(await live.seated.ask("games/{id}/draw", { body: { agree } }));

/** @param {Snapshot} game */
function awaitedWords({ seats, draw_offers: offers, ui }) {
  const silent = namesOf(seats.filter((_, seat) => ![...offers, ...ui.out].includes(seat)));
  return plural("{players} has yet to answer.", "{players} have yet to answer.", silent.length, {
    players: allOf(silent),
  });
}

/** The offer that stands, with the buttons that answer it. @param {Live} live @param {Snapshot} game */
export function drawNote(live, game) {
  const { draw_offers: offers, seats } = game;
  if (!offers.length) return null;
  const refuse = attempt(() => answerDraw(live, false));
  if (offers.some((seat) => game.you.includes(seat)))
    return shelfNote(
      sentences(msg("You offer a draw."), seats.length > 2 && awaitedWords(game)),
      button(term("an offer", "Withdraw"), refuse),
    );
  const words = plural("{players} offers a draw.", "{players} offer a draw.", offers.length, {
    players: allOf(offers.map((seat) => seats[seat].name)),
  });
  // The button appears unasked, where a finger may have been aiming at the board.
  const accept = attempt(async () => {
    const sure = await confirmed(
      msg("Agree to a draw?"),
      h("p", {}, msg("The game ends with no winner once everybody has agreed.")),
      msg("Agree"),
      term("do not agree to a draw", "Play on"),
    );
    if (sure) await answerDraw(live, true);
  });
  return shelfNote(
    words,
    seatsIn(game).length > 0 && [
      button(msg("Decline"), refuse),
      button(msg("Accept"), accept, "primary"),
    ],
  );
}
