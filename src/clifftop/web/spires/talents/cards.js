/** A talent's picture and words: in a draft, behind a badge, and in the gallery. */

/** @import { Reference, TalentFacts } from "../types.js" */
/** @import { Roster } from "./badges.js" */

import { trialAddress } from "../../shell/widgets/address.js";
import { h, link } from "../../shell/widgets/dom.js";
import { allOf, msg } from "../../shell/widgets/messages.js";
import { sheet } from "../../shell/widgets/sheets.js";
import { still } from "../art/still.js";
import { wind } from "../compass.js";
import { cross, trail } from "../marks.js";
import { indexOf, SQUARES } from "../squares.js";
import { badge, talentOf, tokenArt } from "./badges.js";

/** @param {TalentFacts} talent @param {Roster} reference */
function picture({ example }, reference) {
  const { squares, crossed, heights, caps, builders, effects, tokens } = example;
  const isCarried = (/** @type {string} */ square) => builders.flat().includes(square);
  return still(squares, {
    heights: Object.fromEntries(SQUARES.map((square) => [square, heights[indexOf(square)]])),
    caps,
    ember: builders[0],
    tide: builders[1],
    marks: (relief) => [
      ...trail(relief, effects),
      ...crossed.map((square) => relief.on(square, "sign", cross())),
      ...tokens.map((one) =>
        relief.on(one.square, "figure", tokenArt(one, reference, isCarried(one.square))),
      ),
      ...(example.barred ? [wind(example.barred, relief, squares[4], 140)] : []),
    ],
  });
}

/** @param {TalentFacts} talent */
export const classicName = ({ classic }) =>
  h("small", { class: "classic" }, msg("Classic: {name}", { name: classic }));

/** @param {string} name @param {Roster} reference */
export function talentCard(name, reference) {
  const talent = talentOf(name, reference);
  if (!talent) return null;
  const words = h("span", {}, h("b", {}, badge(talent), talent.title), h("span", {}, talent.power));
  return h("span", { class: "talent-card" }, picture(talent, reference), words);
}

/** All about one talent. @param {TalentFacts} talent @param {Reference} reference @param {HTMLElement} [more] another button */
export function openTalent(talent, reference, more) {
  const banned = Object.keys(talent.bans).map((name) => String(talentOf(name, reference)?.title));
  const body = [
    h(
      "div",
      { class: "talent-card" },
      picture(talent, reference),
      h(
        "span",
        {},
        h("span", { class: "inline" }, badge(talent), classicName(talent)),
        h("span", {}, talent.power),
      ),
    ),
    h("p", { class: "note" }, talent.ruling),
    banned.length > 0 &&
      h("p", { class: "note" }, msg("It never meets the {talents}.", { talents: allOf(banned) })),
  ];
  return sheet(msg("The {talent}", { talent: talent.title }), body, {
    className: "talent",
    footer: [more, link(msg("Try it"), trialAddress("spires", talent.name), "primary")],
  });
}
