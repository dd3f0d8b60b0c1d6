/** Empire, as the shell asks for it. */

/** @import { GameUi, Json, OptionFields, Picture } from "../shell/types.js" */

import { capital, counted, fill, h, ornament, path, readAs } from "../shell/widgets/dom.js";
import { choices, toggle } from "../shell/widgets/fields.js";
import { sheet } from "../shell/widgets/sheets.js";
import { EmpireBoard } from "./board.js";
import { backs, cardBack, cardRow } from "./cards.js";
import { sampleTile, still } from "./land.js";

const TO_WIN = 5;

/** @param {Picture} picture @param {number} seat @param {Json} reference */
function plate({ view, players, secrets }, seat, reference) {
  const { backs: colours, tall, out } = view.players[seat];
  if (out) return h("span", { class: "tag" }, "Out");
  const open = secrets?.[seat]?.hand;
  const onclick = () => {
    const hand = open
      ? cardRow(open, reference)
      : h(
          "div",
          { class: "card-row" },
          colours.map((/** @type {string} */ colour) => cardBack(colour)),
        );
    sheet(players[seat].name, [
      h("p", {}, `${tall} of ${TO_WIN} towers at level 3, and ${counted(colours.length, "card")}.`),
      hand,
    ]);
  };
  const label = `${tall} of ${TO_WIN} tall towers; cards: ${colours.join(", ") || "none"}`;
  const crown = ornament("0 0 16 12", "crown", path("M1 11L0 2l4.500 4L8 0l3.500 6L16 2l-1 9z"));
  return h(
    "button",
    {
      type: "button",
      class: "empire-plate",
      "data-key": `seat ${seat}`,
      onclick,
    },
    readAs(label, h("b", {}, crown, `${tall}/${TO_WIN}`), backs(colours)),
  );
}

/** @param {Json} reference @param {Json} last @returns {OptionFields} */
function optionFields(reference, last) {
  const difficulty = choices(
    "When you lose your final tower",
    [
      ["beginner", "Beginner", "You never do: it stays at level 1."],
      ["standard", "Standard", "You lose your cards, and start again."],
      ["hardcore", "Hardcore", "You are out of the game."],
    ],
    last.difficulty ?? "standard",
  );
  const hands = choices(
    "Hands",
    [
      ["hidden", "Hidden", "Cards stay behind a curtain while you pass the device."],
      ["open", "Open hands", "No curtains: everyone sees the cards. Good with children."],
    ],
    "hidden",
  );
  const even = toggle("Even start: the second player gets a Survey", Boolean(last.even_start));
  const layoutPlace = h("div");
  let [layout, count] = [choices("", [["", ""]], ""), 0];
  return {
    element: h("div", {}, layoutPlace, difficulty.element, hands.element, even.element),
    update(players, people) {
      [hands.element.hidden, even.element.hidden] = [people < 2, players > 2];
      if (players === count) return;
      count = players;
      const layouts = Object.entries(reference.layouts[players]);
      layout = choices(
        "Starting land",
        layouts.map(([name, tiles]) => [
          name,
          [still(tiles), capital(name)],
          name === "valley" ? "Brutal: towers fall in round 1." : "",
        ]),
        "",
        undefined,
        "tiles",
      );
      fill(layoutPlace, layout.element);
    },
    read: () => ({
      options: {
        players: count || undefined,
        layout: layout.value || undefined,
        difficulty: difficulty.value,
        even_start: !even.element.hidden && even.input.checked,
      },
      open_hands: !hands.element.hidden && hands.value === "open",
    }),
  };
}

/** @type {GameUi} */
export default {
  cover: () =>
    still(
      [sampleTile("0,0", "yellow"), sampleTile("1,0", "red", true), sampleTile("0,1", "blue")],
      [
        ["0,0a", "ember", 3],
        ["1,0c", "tide", 2],
        ["0,1b", "plum", 1],
        ["1,0b", "moss", 1],
      ],
    ),
  createBoard: (host) => new EmpireBoard(host),
  plate,
  optionFields,
  describeOptions: ({ players, difficulty }) => [`${players} players`, capital(difficulty)],
  opening: ({ first }, names) =>
    `${names[first]} goes first. Towers are placed in reverse order, so ${names[first]} places last.`,
  hides: (view) => view.players[view.to_move].backs.length > 0,
  ending({ winner, reason }, names) {
    if (winner === null) return "After 100 rounds, the lead was shared.";
    if (reason === "crowned") return `${names[winner]} is crowned, with five level-3 towers.`;
    return `${names[winner]} ${reason === "survivor" ? "is the last player left" : "led after 100 rounds"}.`;
  },
  stock: (view) => [
    ["Tiles", view.stack],
    ...Object.entries(view.decks).map(
      ([colour, size]) => /** @type {[string, number]} */ ([`${capital(colour)} deck`, size]),
    ),
  ],
  manual: () => import("./manual.js"),
};
