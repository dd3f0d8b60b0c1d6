/** The screen that a seat's private link opens. It asks before it leaves another seat. */

import { ask, Refused } from "../data/api.js";
import { playerToken, tokenFor } from "../data/player.js";
import { keepGame, keepSeat, keptGame } from "../data/storage.js";
import { goTo } from "../widgets/address.js";
import { button, fill, h, link } from "../widgets/dom.js";
import { allOf, msg } from "../widgets/messages.js";

/** Stands in an address for the seat of the player who is signed in, whose token never may. */
export const OWN_SEAT = "own";

/** @param {HTMLElement} screen @param {string[]} parts */
export async function show(screen, [id, given = ""]) {
  const [held, token] = [tokenFor(id), given === OWN_SEAT ? playerToken() : given];
  const [wanted, current] = await Promise.all([whoseSeat(id, token), whoseSeat(id, held)]);
  if (!wanted)
    throw new Refused(
      403,
      msg("This link does not open a seat. Copy the whole link, and try again."),
    );
  const sit = () => {
    const { token: kept, others = [] } = keptGame(id);
    if (token !== playerToken()) keepSeat(id, given);
    else if (kept) keepGame(id, { token: null, others: [...others, kept], pending: null });
    goTo(`#/game/${id}`, { replace: true });
  };
  if (!current || current === wanted) return sit();
  fill(
    screen,
    h(
      "div",
      { class: "panel lone" },
      h("h1", {}, msg("Switch to {player}’s seat?", { player: wanted })),
      h("p", {}, msg("This browser already plays {player} in this game.", { player: current })),
      h(
        "p",
        { class: "note" },
        msg("If you switch, it keeps both seats, and the menu switches back."),
      ),
      h(
        "div",
        { class: "actions" },
        button(msg("Switch to {player}", { player: wanted }), sit),
        link(msg("Stay as {player}", { player: current }), `#/game/${id}`, "primary"),
      ),
    ),
  );
}

/** @param {string} id @param {string | null} token */
async function whoseSeat(id, token) {
  if (!token || !/^[\w-]+$/.test(token)) return "";
  const game = await ask("games/{id}", { params: { id, seat: "public" }, token });
  return allOf(game.you.map((seat) => game.seats[seat].name));
}
