/** The ways out of a game: resigning it, cancelling it, and taking it off the home screen. */

/** @import { Snapshot } from "./types.js" */

import { h } from "./dom.js";
import { Seated } from "./seated.js";
import { confirmed } from "./sheets.js";
import { keepGame } from "./storage.js";

/** Your seats that could resign. @param {Snapshot} game */
export const seatsIn = (game) =>
  game.status === "playing" ? game.you.filter((seat) => !game.ui.out.includes(seat)) : [];

/** @param {Seated} seated @param {Snapshot} game @returns {Promise<Snapshot | false>} */
export async function resign(seated, game) {
  const seat = seatsIn(game).find((held) => held === game.to_move) ?? seatsIn(game)[0];
  const who = game.you.length > 1 ? `${game.seats[seat]?.name} gives` : "You give";
  const sure = await confirmed("Resign?", h("p", {}, `${who} up this game.`), "Resign", "Play on");
  return sure && seated.request("/resign", { seat });
}

/** @param {Seated} seated @param {Snapshot} game @returns {Promise<Snapshot | false>} */
export async function cancel(seated, game) {
  const isGuest = game.status === "waiting" && !game.invite;
  const [title, words, yes] = isGuest
    ? ["Give up your seat?", "Somebody else can then take it.", "Give it up"]
    : ["Cancel this game?", "It ends for everybody, with no result.", "Cancel the game"];
  return (
    (await confirmed(title, h("p", {}, words), yes, "Keep it")) && seated.request("/cancel", {})
  );
}

/** Nobody is left waiting on a game that is removed. Its seat is kept, should it be opened again. @param {string} id */
export async function remove(id) {
  const [seated, game] = await Seated.open(id);
  const awaited = game.online ? seatsIn(game) : [];
  if (game.ui.cancellable && (game.invite || game.you.length)) {
    if (!(await cancel(seated, game))) return;
  } else {
    const [words, yes] = awaited.length
      ? ["It is still being played, so removing it resigns it.", "Resign and remove"]
      : ["It will no longer be listed here.", "Remove"];
    if (!(await confirmed("Remove this game?", h("p", {}, words), yes, "Keep it"))) return;
    for (const seat of awaited) if ((await seated.request("/resign", { seat })).result) break;
  }
  keepGame(id, { removed: true });
}
