/** What is shown while an online game waits for its players. */

/** @import { Live } from "../play/live.js" */
/** @import { Seated } from "../play/seated.js" */
/** @import { Snapshot } from "../types.js" */

import { keepGame } from "../data/storage.js";
import { cancel } from "../play/leaving.js";
import { colourOf, describeGame, isComputer, levelTitle } from "../play/words.js";
import { emblem } from "../stage/pieces.js";
import { goTo } from "../widgets/address.js";
import { button, fill, h, link } from "../widgets/dom.js";
import { attempt } from "../widgets/sheets.js";
import { shareable } from "./sharing.js";

/** @param {Seated} seated @param {Snapshot} game @param {Live} live */
export async function createLobby(seated, game, live) {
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
      game.invite ? `Invite a friend to ${kit.facts.title}` : `Waiting to play ${kit.facts.title}`,
    ),
    h(
      "p",
      { class: "note" },
      game.invite && "Send this link; they need no account. ",
      "The game starts when every seat is taken. ",
      describeGame(kit, game),
    ),
    live.trouble,
    unseated,
    game.invite && (await shareable("Invite link", `join/${game.id}/${game.invite}`)),
    seats,
    h(
      "div",
      { class: "actions" },
      link("Wait on the home screen", "#/", "quiet"),
      (game.invite || game.you.length > 0) &&
        button(game.invite ? "Cancel the game" : "Give up my seat", leave, "quiet"),
    ),
  );
  /** @param {Snapshot} latest */
  const update = (latest) => {
    // A restored backup may be older than the joining.
    const isLost = seated.token && !latest.you.length && !latest.invite;
    unseated.textContent = isLost
      ? "You have no seat now. Open your invite again to take one."
      : "";
    if (latest.result)
      fill(
        element,
        h("h1", {}, "This game was cancelled"),
        h("div", { class: "actions" }, link("Home", "#/", "primary")),
      );
    fill(
      seats,
      latest.seats.map((seat, number) => {
        if (seat.open) return h("li", { class: "busy note" }, "Waiting for a friend");
        const role = isComputer(seat)
          ? levelTitle(kit.facts, seat.kind)
          : latest.you.includes(number)
            ? "you"
            : "seated";
        return h("li", {}, emblem(colourOf(kit.facts, seat, number)), `${seat.name} (${role})`);
      }),
    );
  };
  return { element, update };
}
