/** Empire's cards: white actions and black instants, each edged with its deck's colour. */

/** @import { Reference } from "../models.js" */

import { h, ornament, path } from "../../shell/widgets/dom.js";
import { msg, sentences } from "../../shell/widgets/messages.js";
import { MOTIFS } from "../land.js";

/** On a 48×32 grid: what is filled, and what is only outlined. @type {Record<string, string[]>} */
const PICTURES = {
  scaffold: [
    "M18 22h12v8H18z",
    "M18 22V4h12v18M18 13h12M18 4l12 9-12 9M37 20V7M33 11l4-4 4 4M8 30h32",
  ],
  settle: [
    "M7 12h11v18H7zM30 21h11v9H30z",
    "M3 30h42M21 12c5-5 13-3 14 4M31.500 13.500l3.500 3 2.500-4",
  ],
  outpost: ["M19 21h11v9H19zM24.500 3l12 4-12 4z", "M24.500 21V3M4 30h40M5 24h2M10 24h2"],
  survey: [
    "M21 8l6 3.500v7L21 22l-6-3.500v-7z",
    "M9 15a12 12 0 1024 0 12 12 0 10-24 0M30.500 23l10 7",
  ],
  topple: ["M12 12h12v18H12zM30 3l10 5-4 8-10-5z", "M12 21h12M6 30h36M14 7h7M38 21v4M42 18v4"],
  raze: [
    "M24 2c1 7 10 10 10 18a10 9 0 01-20 0c0-4 2-6 4-9 1 3 2 4 3 4 0-5 0-9 3-13z",
    "M5 30h38M7 24l3-3M41 24l-3-3",
  ],
  seize: ["M26 19h13v11H26zM32 3l10 4-10 4z", "M32 19V3M5 22h15M15 17l5 5-5 5"],
  pickpocket: [
    "M27 3l13 3-4 17-13-3z",
    "M6 29l9-7c2-5 6-8 10-9M15 29l8-3c4 0 7-1 9-3M12 6h7M10 11h5",
  ],
  ward: [
    "M24 2l12 4v9c0 7-5 12-12 15-7-3-12-8-12-15V6z",
    "M18.500 15.500l4 4 7-8M3 12l5 2M45 12l-5 2",
  ],
  windfall: [
    "M18 19h12v11H18zM24 2l2.200 4.600 5 .6-3.700 3.400 1 5-4.500-2.500-4.500 2.500 1-5L16.800 7.200l5-.6z",
    "M8 30h32M8 10l4 2M40 10l-4 2",
  ],
  tremor: [
    "M17 15h13v10H17zM21 3l12 2-1 8-12-2z",
    "M2 28h8l3-4 4 7 5-4 5 4 4-6 3 3h12M11 8l-2 5M38 9l2 5",
  ],
  flood: [
    "M18 3l13 2-2 14-13-2z",
    "M3 21q5-5 10.500 0t10.500 0 10.500 0 10.500 0M3 28q5-5 10.500 0t10.500 0 10.500 0 10.500 0",
  ],
  landslide: [
    "M3 30L13 3l21 27zM31 9l5-1 2 5-5 2zM38 20l6 1v6l-6-1z",
    "M23 5l4 3M30 18l4 4M3 30h42",
  ],
};

/** @param {string} colour */
export const motif = (colour) => ornament("-7 -7 14 14", "deck-motif", path(MOTIFS[colour]));

/** @param {string} name such as "blue ward" @param {Reference} reference */
export const cardFacts = (name, reference) => reference.cards[name.split(" ")[1]];

/** The words for a screen reader. @param {string} name @param {Reference} reference */
export function describeCard(name, reference) {
  const { title, instant, text } = cardFacts(name, reference);
  const { deck } = reference.lands[name.split(" ")[0]];
  return sentences(
    instant
      ? msg("{card}: an instant card, {deck}.", { card: title, deck })
      : msg("{card}: an action card, {deck}.", { card: title, deck }),
    text,
  );
}

const ruler = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));
ruler.font = `800 100px ${getComputedStyle(document.body).fontFamily}`;

/** It knows the length of its longest word, so that its letters can be as large as the card allows. @param {string} title */
export function cardTitle(title) {
  const element = h("b", {}, title);
  const ems = Math.max(...title.split(" ").map((word) => ruler.measureText(word).width / 100));
  element.style.setProperty("--ems", ems.toFixed(2));
  return element;
}

/** @param {string} name such as "blue ward" @param {Reference} reference */
export function cardFace(name, reference) {
  const [colour, kind] = name.split(" ");
  const { title, instant, text } = reference.cards[kind];
  const [filled = "", lines = ""] = PICTURES[kind] ?? [];
  return h(
    "span",
    { class: `card ${colour}${instant ? " instant" : ""}` },
    cardTitle(title),
    h(
      "span",
      { class: "card-scene" },
      ornament("0 0 48 32", "card-picture", path(filled, "filled"), path(lines)),
      motif(colour),
    ),
    h("span", { class: "effect" }, text),
  );
}

/** @param {string} colour @param {import("../../shell/types.js").Child} [words] */
export const cardBack = (colour, words) =>
  h("span", { class: `card back ${colour}` }, motif(colour), words);

/** A hand as rivals see it. @param {string[]} colours */
export const backs = (colours) =>
  h(
    "span",
    { class: "backs" },
    colours.map((colour) => h("i", { class: colour }, motif(colour))),
  );

/** @param {string[]} names @param {Reference} reference */
export const cardRow = (names, reference) =>
  h(
    "div",
    { class: "card-row" },
    names.map((name) => cardFace(name, reference)),
  );
