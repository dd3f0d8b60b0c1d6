/** The pictures of Empire's manual, and the key to its marks. The words are in games/empire/manual.py. */

/** @import { Child, Manual } from "../shell/types.js" */
/** @import { Reference } from "./models.js" */
/** @import { Empire } from "./types.js" */

import { outline, UNTURNED } from "../shell/stage/hexes.js";
import { cased } from "../shell/stage/marks.js";
import { h, path } from "../shell/widgets/dom.js";
import { msg, plural } from "../shell/widgets/messages.js";
import { backs, cardFace } from "./hand/cards.js";
import { sampleTile, spacesOf, still } from "./land.js";

/** How many of a card each deck has. @type {Record<string, (count: number) => string>} */
const COPIES = {
  yellow: (count) => plural("{count} yellow", "{count} yellow", count),
  blue: (count) => plural("{count} blue", "{count} blue", count),
  red: (count) => plural("{count} red", "{count} red", count),
};

/** @param {string} kind @param {Reference} reference */
function cardWithCopies(kind, reference) {
  const decks = Object.entries(reference.cards[kind].counts).filter(([, count]) => count);
  const copies = decks.map(([colour, count]) => h("div", {}, COPIES[colour](count)));
  const [commonest] = [...decks].sort(([, one], [, other]) => other - one);
  return (
    commonest &&
    h("figure", {}, cardFace(`${commonest[0]} ${kind}`, reference), h("figcaption", {}, copies))
  );
}

/** A frame round a space, on a land that every frame shows up on. @param {(shape: string) => Element} frame */
function framed(frame) {
  const tile = sampleTile("0,0", "blue");
  return still([tile], [], [frame(outline(spacesOf(UNTURNED, tile)[0].points))]);
}

/** @type {Manual<Empire>["figures"]} */
export const figures = {
  land: (_, [colour]) => still([sampleTile("0,0", colour)]),
  bridges: () =>
    still([sampleTile("0,0", "blue", true), sampleTile("1,0", "red")], [["0,0b", "ember", 2]]),
  cards: (reference, kinds) =>
    h(
      "div",
      { class: "card-row" },
      kinds.map((kind) => cardWithCopies(kind, reference)),
    ),
};

/** @returns {[Child, string][]} */
export const key = () => [
  [
    still([sampleTile("0,0", "yellow")], [["0,0a", "tide", 3]]),
    msg("A tower, with its owner’s emblem on top and its level beside it."),
  ],
  [still([sampleTile("0,0", "yellow", true)]), msg("A star: a boost.")],
  [
    still([sampleTile("0,0", "red")]),
    msg(
      "A bridge joins spaces that are next to each other. Tap a space to light up its neighbours.",
    ),
  ],
  [framed((shape) => cased(shape, "target")), msg("A gold frame: you can choose this space.")],
  [
    framed((shape) => cased(shape, "told")),
    msg(
      "A white frame: this changed since your last move, or in the line that you chose in the log.",
    ),
  ],
  [
    framed((shape) => path(shape, "attacked")),
    msg("A red dashed frame: a card is aimed at this tower."),
  ],
  [
    backs(["yellow", "blue", "red"]),
    msg("The backs of a player’s cards: wheat for yellow, waves for blue and peaks for red."),
  ],
];
