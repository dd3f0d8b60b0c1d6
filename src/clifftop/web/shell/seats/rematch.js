/** The offer of a rematch: what it says, and the buttons that answer it. */

/** @import { Child, Summary } from "../types.js" */

import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { tokenFor } from "../data/player.js";
import { keptGame } from "../data/storage.js";
import { carrySeats, yourAnswer } from "../data/summaries.js";
import { namesOf } from "../stage/players.js";
import { goTo } from "../widgets/address.js";
import { button, link } from "../widgets/dom.js";
import { allOf, msg, plural, sentences, term } from "../widgets/messages.js";

/** @param {string} id @param {"yes" | "no" | "start"} answer */
async function answerOffer(id, answer) {
  const next = await ask("ui/games/{id}/offer", {
    params: { id },
    token: tokenFor(id),
    body: { answer },
  });
  if (answer === "no") return;
  carrySeats(id, next.id);
  if (location.hash !== `#/game/${next.id}`) goTo(`#/game/${next.id}`);
}

/** A program may begin the game without waiting, and it is an offer all the same. @param {Summary} game */
export function awaitsYourAnswer(game) {
  const { rematch } = game;
  if (!rematch || !game.you.length || game.you.includes(rematch.by) || yourAnswer(game) !== null)
    return false;
  const begun = rematch.status === "playing" && rematch.seated;
  return rematch.status === "offered" || Boolean(begun && !keptGame(rematch.id).token);
}

/** The id of a rematch that you accepted, and that has begun without your having seen it. @param {Summary} game */
export function unopenedRematch(game) {
  const { rematch } = game;
  const begun = rematch?.status === "playing" && rematch.seated && yourAnswer(game);
  return begun && keptGame(rematch.id).seen === undefined ? rematch.id : null;
}

/** @param {Summary} game */
export function offerWords(game) {
  if (game.rematch && awaitsYourAnswer(game))
    return msg("{player} offers a rematch.", { player: game.seats[game.rematch.by].name });
  if (!yourAnswer(game) || (game.rematch && game.rematch.status !== "offered")) return "";
  const [against, silent] = [false, null].map((answer) =>
    namesOf(game.seats.filter(({ again }) => again === answer)),
  );
  const declined = against.length
    ? plural("{players} declined the rematch.", "{players} declined the rematch.", against.length, {
        players: allOf(against),
      })
    : "";
  if (!game.rematch) return declined;
  return sentences(
    declined || msg("A rematch is offered."),
    plural("Waiting for {players} to accept.", "Waiting for {players} to accept.", silent.length, {
      players: allOf(silent),
    }),
  );
}

/** @param {Summary} game @param {() => unknown} [declined] @returns {Child} */
export function offerButtons(game, declined = () => {}) {
  /** @param {string} label @param {"yes" | "no" | "start"} answer */
  const answers = (label, answer) => {
    const send = async () => {
      await answerOffer(game.id, answer);
      if (answer === "no") declined();
    };
    return button(label, attempt(send), answer === "no" ? "" : "primary");
  };
  const { rematch } = game;
  const isRunning = rematch?.status === "playing";
  if (awaitsYourAnswer(game)) return [answers(msg("Decline"), "no"), answers(msg("Accept"), "yes")];
  if (isRunning && !rematch.seated)
    return link(msg("Watch the rematch"), `#/game/${rematch.id}`, "primary");
  if (!game.you.length) return null;
  if (rematch?.status === "offered" && yourAnswer(game))
    return [
      answers(term("an offer", "Withdraw"), "no"),
      rematch.could_start && answers(msg("Start without them"), "start"),
    ];
  if (!game.online) return answers(msg("Play again"), "yes");
  return answers(isRunning ? msg("Go to the rematch") : msg("Rematch"), "yes");
}
