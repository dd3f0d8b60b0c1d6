/** The offer of a rematch: what it says, and the buttons that answer it. */

/** @import { Child, Summary } from "../types.js" */

import { ask } from "../data/api.js";
import { keptGame } from "../data/storage.js";
import { carrySeats, yourAnswer } from "../data/summaries.js";
import { goTo } from "../widgets/address.js";
import { button, link } from "../widgets/dom.js";
import { attempt } from "../widgets/sheets.js";

const names = new Intl.ListFormat("en");

/** @param {string} id @param {"yes" | "no" | "start"} answer */
export async function answerOffer(id, answer) {
  const next = await ask(`ui/games/${id}/offer`, { token: keptGame(id).token, body: { answer } });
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
  const who = (/** @type {boolean | null} */ answer) =>
    names.format(game.seats.filter(({ again }) => again === answer).map(({ name }) => name));
  if (game.rematch && awaitsYourAnswer(game))
    return `${game.seats[game.rematch.by].name} offers a rematch.`;
  if (!yourAnswer(game) || (game.rematch && game.rematch.status !== "offered")) return "";
  const declined = who(false) && `${who(false)} declined the rematch.`;
  return game.rematch
    ? `${declined || "A rematch is offered."} Waiting for ${who(null)} to accept.`
    : declined;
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
  if (awaitsYourAnswer(game)) return [answers("Decline", "no"), answers("Accept", "yes")];
  if (isRunning && !rematch.seated)
    return link("Watch the rematch", `#/game/${rematch.id}`, "primary");
  if (!game.you.length) return null;
  if (rematch?.status === "offered" && yourAnswer(game))
    return [
      answers("Withdraw", "no"),
      rematch.could_start && answers("Start without them", "start"),
    ];
  if (!game.online) return answers("Play again", "yes");
  return answers(isRunning ? "Go to the rematch" : "Rematch", "yes");
}
