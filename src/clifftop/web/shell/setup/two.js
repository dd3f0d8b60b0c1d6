/** Who sits where in a game of two sides. */

/** @import { LastSetup } from "../data/stored.js" */
/** @import { GameFacts } from "../types.js" */
/** @import { Seating } from "./seating.js" */

import { player } from "../data/player.js";
import { prefer, preferences } from "../data/storage.js";
import { emblem } from "../stage/pieces.js";
import { h } from "../widgets/dom.js";
import { choices, labelled, nameInput } from "../widgets/fields.js";
import { msg } from "../widgets/messages.js";
import { levelField } from "./levels.js";

/** @param {GameFacts} facts @param {string} mode @param {LastSetup} last @param {() => void} changed @returns {Seating} */
export function seatingForTwo(facts, mode, last, changed) {
  const level = levelField(facts, last.level);
  const [first, second] = facts.sides;
  const side = choices(
    msg("Your side"),
    [
      ["0", [emblem(facts.side_colours[0]), first], msg("{side} starts.", { side: first })],
      ["1", [emblem(facts.side_colours[1]), second], msg("{side} moves second.", { side: second })],
      ["lots", msg("Draw lots"), msg("Chance decides who starts.")],
    ],
    last.side ?? "0",
    changed,
  );
  const shared = mode === "device";
  const names = shared
    ? [first, second].map((side) => nameInput(msg("{side}’s name", { side }), "", side))
    : [nameInput(msg("Your name"), player()?.name ?? preferences().name, msg("Optional"))];
  const nameFields = names.map((input) =>
    labelled(String(input.getAttribute("aria-label")), input),
  );
  return {
    element: h(
      "div",
      {},
      mode === "computer" && level.element,
      !shared && side.element,
      (shared || !player()) && h("div", { class: "pair" }, nameFields),
    ),
    drawLots() {
      side.value = "lots";
    },
    keepName: () => shared || prefer({ name: names[0].value }),
    side: () => (shared ? 0 : side.value === "lots" ? null : Number(side.value)),
    read() {
      const seats = ["human", shared ? "human" : mode === "online" ? "friend" : level.read()];
      const players = [{ name: names[0].value }, shared ? { name: names[1].value } : null];
      const swap = !shared && (side.value === "lots" ? Math.random() < 0.5 : side.value === "1");
      const choices = { level: level.read(), side: side.value };
      return {
        seats: swap ? seats.reverse() : seats,
        players: swap ? players.reverse() : players,
        choices,
        swapped: swap,
      };
    },
  };
}
