/** What is shown while an online game waits for its players. */

/** @import { Seated } from "./seated.js" */
/** @import { Snapshot } from "../types.js" */

import { attempt } from "../data/attempt.js";
import { isComputer } from "../data/snapshots.js";
import { keepGame } from "../data/storage.js";
import { shareable } from "../sharing/links.js";
import { describeGame } from "../stage/captions.js";
import { emblem } from "../stage/pieces.js";
import { colourOf, levelTitle } from "../stage/players.js";
import { goTo } from "../widgets/address.js";
import { button, fill, h, link } from "../widgets/dom.js";
import { msg, sentences } from "../widgets/messages.js";
import { cancel } from "./leaving.js";

/** @param {Seated} seated @param {Snapshot} game @param {HTMLElement} trouble tells of a lost connection */
export async function createLobby(seated, game, trouble) {
  const { kit } = seated;
  const leave = attempt(async () => {
    if (!(await cancel(seated, game))) return;
    goTo("#/");
    keepGame(game.id, { removed: true });
  });
  const seats = h("ul", { class: "lobby-seats", "aria-live": "polite" });
  const unseated = h("p", { class: "caution", role: "alert" });
  const element = h(
    "div",
    { class: "panel lone" },
    h(
      "h1",
      {},
      game.invite
        ? msg("Invite a friend to {game}", { game: kit.facts.title })
        : msg("Waiting to play {game}", { game: kit.facts.title }),
    ),
    h(
      "p",
      { class: "note" },
      sentences(
        game.invite && msg("Send this link; they need no account."),
        msg("The game starts when every seat is taken."),
      ),
      " ",
      describeGame(kit, game),
    ),
    trouble,
    unseated,
    game.invite && (await shareable(msg("Invite link"), `join/${game.id}/${game.invite}`)),
    seats,
    h(
      "div",
      { class: "actions" },
      link(msg("Wait on the home screen"), "#/", "quiet"),
      (game.invite || game.you.length > 0) &&
        button(game.invite ? msg("Cancel the game") : msg("Give up my seat"), leave, "quiet"),
    ),
  );
  /** @param {Snapshot} latest */
  const update = (latest) => {
    // A restored backup may be older than the joining.
    const isLost = seated.token && !latest.you.length && !latest.invite;
    unseated.textContent = isLost
      ? msg("You have no seat now. Open your invite again to take one.")
      : "";
    if (latest.result)
      fill(
        element,
        h("h1", {}, msg("This game was cancelled")),
        h("div", { class: "actions" }, link(msg("Home"), "#/", "primary")),
      );
    fill(
      seats,
      latest.seats.map((seat, number) => {
        if (seat.open) return h("li", { class: "busy note" }, msg("Waiting for a friend"));
        const player = seat.name;
        const words = isComputer(seat)
          ? msg("{player} ({level})", { player, level: levelTitle(kit.facts, seat.kind) })
          : latest.you.includes(number)
            ? msg("{player} (you)", { player })
            : msg("{player} (seated)", { player });
        return h("li", {}, emblem(colourOf(kit.facts, seat, number)), words);
      }),
    );
  };
  return { element, update };
}
