/** What is shown while an online game waits for its players. */

/** @import { Kit, Snapshot } from "./types.js" */

import { fill, h, link } from "./dom.js";
import { emblem } from "./pieces.js";
import { shareable } from "./sharing.js";
import { colourOf, describeGame, isComputer, levelTitle } from "./words.js";

/** @param {Kit} kit @param {Snapshot} game */
export async function createLobby(kit, game) {
  const seats = h("ul", { class: "lobby-seats", "aria-live": "polite" });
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
    game.invite && (await shareable("Invite link", `join/${game.id}/${game.invite}`)),
    seats,
    h("div", { class: "actions" }, link("Wait on the home screen", "#/", "quiet")),
  );
  /** @param {Snapshot} latest */
  const update = (latest) =>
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
  return { element, update };
}
