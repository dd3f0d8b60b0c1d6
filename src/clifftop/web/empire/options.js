/** Empire's part of the new-game screen. */

/** @import { OptionFields } from "../shell/types.js" */
/** @import { LayoutFacts, Options, Reference } from "./models.js" */
/** @import { Empire } from "./types.js" */

import { fill, h } from "../shell/widgets/dom.js";
import { choices, toggle } from "../shell/widgets/fields.js";
import { msg, plural, sentences, tallyOf, term } from "../shell/widgets/messages.js";
import { cardFacts } from "./hand/cards.js";
import { still } from "./land.js";

/** Each one's title, and what it means for a final tower. @type {Record<string, [string, string]>} */
const DIFFICULTIES = {
  beginner: [term("difficulty", "Beginner"), msg("You cannot lose it: it stays at level 1.")],
  standard: [term("difficulty", "Standard"), msg("You lose your cards, and start again.")],
  hardcore: [term("difficulty", "Hardcore"), msg("You are out of the game.")],
};

/** @param {LayoutFacts} layout @param {Reference} reference */
function layoutNote({ brutal, hands }, reference) {
  const cards = tallyOf(hands.at(-1)?.map((name) => cardFacts(name, reference).title) ?? []);
  return sentences(
    brutal && msg("Brutal: towers can fall in the first round."),
    cards && msg("Whoever goes last starts with a card: {cards}.", { cards }),
  );
}

/** @param {Reference} reference @param {number} players */
const layoutChoices = (reference, players) =>
  choices(
    msg("Starting land"),
    Object.entries(reference.layouts[players]).map(([name, layout]) => [
      name,
      [still(layout.tiles), layout.title],
      layoutNote(layout, reference),
    ]),
    "",
    undefined,
    "tiles",
  );

/** @param {Reference} reference @param {Partial<Options>} last @returns {OptionFields<Empire>} */
export function optionFields(reference, last) {
  const difficulty = choices(
    msg("When you lose your last tower"),
    Object.entries(DIFFICULTIES).map(([name, [title, meaning]]) => [name, title, meaning]),
    last.difficulty ?? "standard",
  );
  const hands = choices(
    term("of cards", "Hands"),
    [
      [
        "hidden",
        term("hands of cards", "Hidden"),
        msg("Your cards are covered while you pass the device."),
      ],
      ["open", msg("Open hands"), msg("Everybody sees all the cards. Good with children.")],
    ],
    "hidden",
  );
  const evener = reference.even_start_card;
  const card = evener ? cardFacts(evener, reference).title : "";
  const even = toggle(
    msg("Even start: the second player gets a card ({card})", { card }),
    Boolean(last.even_start),
  );
  const layoutPlace = h("div");
  let [layout, count] = [choices("", [["", ""]], ""), 0];
  return {
    element: h("div", {}, layoutPlace, difficulty.element, hands.element, even.element),
    update(players, people) {
      [hands.element.hidden, even.element.hidden] = [people < 2, players > 2 || !evener];
      if (players === count) return;
      count = players;
      layout = layoutChoices(reference, players);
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

/** @param {Options} options */
export const describeOptions = ({ players, difficulty }) => [
  ...(players ? [plural("{count} player", "{count} players", players)] : []),
  DIFFICULTIES[difficulty][0],
];
