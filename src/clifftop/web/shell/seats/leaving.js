/** The ways out of a game: resigning it, cancelling it, and taking it off the home screen. */

/** @import { Snapshot } from "../types.js" */

import { keepGame } from "../data/storage.js";
import { h } from "../widgets/dom.js";
import { choices } from "../widgets/fields.js";
import { msg, term } from "../widgets/messages.js";
import { confirmed } from "../widgets/sheets.js";
import { Seated } from "./seated.js";

/** Your seats that could resign. @param {Snapshot} game */
export const seatsIn = (game) =>
  game.status === "playing" ? game.you.filter((seat) => !game.ui.out.includes(seat)) : [];

/** @param {Seated} seated @param {Snapshot} game @returns {Promise<Snapshot | false>} */
export async function resign(seated, game) {
  const who = choices(
    msg("Who gives up this game?"),
    seatsIn(game).map((seat) => [String(seat), game.seats[seat].name]),
    String(game.to_move),
    undefined,
    "rows",
  );
  const body = game.you.length > 1 ? who.element : h("p", {}, msg("You give up this game."));
  const sure = await confirmed(
    msg("Resign?"),
    body,
    msg("Resign"),
    term("do not resign", "Play on"),
  );
  return sure && seated.ask("games/{id}/resign", { body: { seat: Number(who.value) } });
}

/** @param {Seated} seated @param {Snapshot} game @returns {Promise<Snapshot | false>} */
export async function cancel(seated, game) {
  const isGuest = game.status === "waiting" && !game.ui.hosts;
  const [title, words, yes] = isGuest
    ? [
        msg("Give up your seat?"),
        msg("Somebody else can then take it."),
        term("a seat", "Give it up"),
      ]
    : [
        msg("Cancel this game?"),
        msg("It ends for everybody, with no result."),
        msg("Cancel the game"),
      ];
  return (
    (await confirmed(title, h("p", {}, words), yes, term("a game or a seat", "Keep it"))) &&
    seated.ask("games/{id}/cancel", { body: {} })
  );
}

/** Nobody is left waiting on a game that is removed. Its seat is kept, should it be opened again. @param {string} id */
export async function remove(id) {
  const [seated, game] = await Seated.open(id);
  const awaited = game.online ? seatsIn(game) : [];
  if (game.ui.cancellable && (game.ui.hosts || game.you.length)) {
    if (!(await cancel(seated, game))) return;
  } else {
    const [words, yes] = awaited.length
      ? [msg("This game is not over. If you remove it, you resign."), msg("Resign and remove")]
      : [msg("It will no longer be listed here."), msg("Remove")];
    if (
      !(await confirmed(
        msg("Remove this game?"),
        h("p", {}, words),
        yes,
        term("a game or a seat", "Keep it"),
      ))
    )
      return;
    for (const seat of awaited)
      if ((await seated.ask("games/{id}/resign", { body: { seat } })).result) break;
  }
  keepGame(id, { removed: true });
}
