/** How to play Empire. */

/** @import { Child, Json } from "../shell/types.js" */

import { b, figures, list, p } from "../shell/manual/manual.js";
import { hexagon } from "../shell/stage/hexes.js";
import { cased } from "../shell/stage/marks.js";
import { h, path } from "../shell/widgets/dom.js";
import { backs, cardFace } from "./cards.js";
import { sampleTile, still } from "./land.js";

/** @param {Json} reference @param {boolean} instant */
function cardList(reference, instant) {
  const kinds = Object.entries(reference.cards).filter(([, card]) => card.instant === instant);
  const cards = kinds.map(([kind, { counts }]) => {
    const decks = Object.entries(counts).filter(([, count]) => count);
    return h(
      "figure",
      {},
      cardFace(`${decks[0][0]} ${kind}`, reference),
      h("figcaption", {}, decks.map(([colour, count]) => `${count} ${colour}`).join(", ")),
    );
  });
  return h("div", { class: "card-row" }, cards);
}

/** @param {string} className */
const framed = (className) =>
  still([sampleTile("0,0", "yellow")], [], [path(hexagon("0,0", 44), className)]);

/** @param {Json} reference @returns {[string, Child][]} */
export function chapters(reference) {
  const lands = Object.entries(reference.lands).map(
    ([colour, { name, count, boosts }], n) =>
      /** @type {[Child, Child]} */ ([
        still([sampleTile("0,0", colour)]),
        [
          b(name),
          `: ${["one space", "two spaces", "three spaces"][n]}. ${count} tiles, ${boosts} with a boost.`,
        ],
      ]),
  );
  return [
    [
      "The goal",
      p(
        "The first player with ",
        b("five level-3 towers"),
        " is crowned at once. Build tall before you build wide: every level-3 tower draws a card each turn.",
      ),
    ],
    [
      "The land",
      [
        h("div", { class: "three" }, figures(...lands)),
        figures([
          still(
            [sampleTile("0,0", "blue", true), sampleTile("1,0", "red")],
            [["0,0b", "ember", 2]],
          ),
          "Spaces are adjacent when a bridge joins them: on one tile, or across an edge. Starting a tower on a star, a boost, draws a card of that land’s colour.",
        ]),
      ],
    ],
    [
      "Setting up",
      p(
        "Whoever’s birthday comes soonest goes first; ties, and tables with none, are settled by lot. Each player puts a level-1 tower on a starting space, in reverse turn order. Hands start empty.",
      ),
    ],
    [
      "A turn",
      list(
        [
          b("1. Action. "),
          "Do one. ",
          b("Build"),
          " a level on a tower of yours, or a new tower adjacent to one. ",
          b("Draw"),
          " from a deck whose land you have a tower on. Or ",
          b("Discover"),
          ": turn up a tile, and lay it against a space with your tower.",
        ],
        [
          b("2. Cards. "),
          "Play as many action cards as you like. With more than five, discard down to five first.",
        ],
        [b("3. Draw. "), "Draw a card for each of your level-3 towers, from the deck of its land."],
      ),
    ],
    [
      "Action cards",
      [
        p("They are white, and stay in your hand. Rivals see only their backs."),
        cardList(reference, false),
      ],
    ],
    [
      "Instant cards",
      [
        p("They are black. Whoever draws one shows it, and resolves it on themselves at once."),
        cardList(reference, true),
      ],
    ],
    [
      "Losing your final tower",
      list(
        [b("Beginner. "), "It is reduced to level 1 instead. There it cannot be harmed or seized."],
        [
          b("Standard. "),
          "You discard your cards. At the start of your next turn you may put a level-1 tower on any vacant space, or if there is none discover a tile, lay it next to any other and build on it; a normal turn follows. If you wait, you are asked again next turn.",
        ],
        [b("Hardcore. "), "You are out, and the last player left wins."],
      ),
    ],
    [
      "Rulings",
      list(
        "You pass your action only if none is possible; the other two phases still follow.",
        "The hand limit also holds before you end the card phase, and you may discard only while above five. A hand may stay above five until your next card phase.",
        "The number of cards to draw is fixed when that phase starts. All are drawn, and then you resolve the instants in the order you choose.",
        "A boost gives its card every time a tower is started there, by any means; not for adding a level or seizing.",
        "An action card with no target cannot be played. An instant with none does nothing; with one, it cannot be declined.",
        "A tower that loses its only level is destroyed. A seized one stays at level 1, and its old owner loses it as if it were destroyed.",
        "Whoever holds any blue card is asked when a card is aimed at them, Ward or no Ward, so the pause tells nothing. A Ward is not answered, and does not stop an instant. Above five cards, you discard down to five, keeping the Ward, as you play it.",
        "Played and discarded cards go face up on their own colour’s pile, even if warded. An empty deck is reshuffled from its pile when a card is needed. Resolved instants join their pile when the turn ends.",
        "If you lose your final tower in your own turn, your waiting instants are discarded and the turn ends.",
        "A player who resigns or runs out of time is out, and their towers are removed.",
        "For birthdays only the day and month count, today is soonest, and 29 February falls on 1 March in other years.",
      ),
    ],
    [
      "Changes from the original",
      list(
        "First towers are placed after the first player is known, in reverse turn order, which evens the seats.",
        "So that every game ends, after 100 rounds the most level-3 towers wins, then the most levels in all. A tie for the lead is a draw.",
        "The tiles’ shapes and counts and all the cards are our own, as is the optional even start.",
      ),
    ],
    ["Credit", p("Empire is after the board game ", h("i", {}, "Topperknocker"), ".")],
  ];
}

/** @returns {[Child, string][]} */
export const key = () => [
  [
    still([sampleTile("0,0", "yellow")], [["0,0a", "tide", 3]]),
    "A tower, with its owner’s emblem on top and its level beside it.",
  ],
  [still([sampleTile("0,0", "yellow", true)]), "A star: a boost."],
  [
    still([sampleTile("0,0", "red")]),
    "A bridge joins adjacent spaces. Tap a space to light up its neighbours.",
  ],
  [framed("target"), "A gold frame: you can choose this space."],
  [
    still([sampleTile("0,0", "yellow")], [], [cased(hexagon("0,0", 44), "told")]),
    "A white frame: it changed since your last move, or in the log line that you are on.",
  ],
  [framed("attacked"), "A red dashed frame: a card is aimed at this tower."],
  [
    backs(["yellow", "blue", "red"]),
    "A player’s card backs: wheat is yellow, waves blue and peaks red.",
  ],
];
