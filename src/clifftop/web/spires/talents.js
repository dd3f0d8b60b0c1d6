/** A talent's badge, its tokens, its picture and its words. All of them come from the server. */

/** @import { Reference, TalentFacts, Token } from "./types.js" */

import { h, ornament, path, placed, s } from "../shell/widgets/dom.js";
import { msg } from "../shell/widgets/messages.js";
import { sheet } from "../shell/widgets/sheets.js";
import { builtRing, cross, indexOf, on, SQUARES, still } from "./art.js";

/** @typedef {Pick<Reference, "talents">} Roster */

/** @param {string | null} name @param {Roster} reference */
export const talentOf = (name, reference) =>
  reference.talents.find((talent) => talent.name === name);

const disc = () => s("circle", { cx: 12, cy: 12, r: 15.5 });

/** @param {TalentFacts} talent */
const badge = ({ glyph }) => ornament("-4 -4 32 32", "talent-badge", disc(), path(glyph));

/** In the lower left corner of a square that is drawn round the origin. @param {Token} token @param {Roster} reference */
export function tokenArt({ talent, figure }, reference) {
  const face =
    figure === null
      ? path(talentOf(talent, reference)?.glyph ?? "")
      : s("text", { x: 12, y: 18.5 }, figure);
  return placed(-45, 7, 1.15, s("g", { class: "talent-badge token" }, disc(), face));
}

/** @param {TalentFacts} talent @param {Roster} reference */
function picture({ example: { squares, crossed, after, effects, tokens } }, reference) {
  const art = still(squares, {
    heights: Object.fromEntries(SQUARES.map((square) => [square, after.heights[indexOf(square)]])),
    caps: after.caps,
    ember: after.builders[0],
    tide: after.builders[1],
    arrows: effects.flatMap(({ source, to }) => (source && to ? [[source, to]] : [])),
    marks: Object.fromEntries(effects.flatMap((show) => (show.on ? [[show.on, builtRing()]] : []))),
  });
  art.append(...crossed.map((square) => on(square, cross())));
  const shown = tokens.filter(({ square }) => squares.includes(square));
  art.append(...shown.map((token) => on(token.square, tokenArt(token, reference))));
  return art;
}

/** @param {string} name @param {Roster} reference @param {boolean} [withRuling] */
export function talentCard(name, reference, withRuling = false) {
  const talent = talentOf(name, reference);
  if (!talent) return null;
  const words = h(
    "span",
    {},
    h("b", {}, badge(talent), talent.title),
    h("span", {}, talent.power),
    withRuling && h("small", {}, talent.ruling),
  );
  return h("span", { class: "talent-card" }, picture(talent, reference), words);
}

/** @param {TalentFacts} talent @param {string | null} status @param {Roster} reference */
export function talentButton(talent, status, reference) {
  const { name, title } = talent;
  const onclick = () =>
    sheet(msg("The {talent}", { talent: title }), talentCard(name, reference, true));
  const label = status
    ? msg("{talent}, {status}: show this talent", { talent: title, status })
    : msg("{talent}: show this talent", { talent: title });
  return h(
    "button",
    { type: "button", class: "talent-button", "aria-label": label, "data-key": name, onclick },
    badge(talent),
    h("small", {}, title),
  );
}

/** For a dropdown. @param {Roster} reference @returns {[string, string][]} */
export const talentOptions = (reference) => [
  ["-", msg("No talent")],
  ...reference.talents.map(({ name, title }) => /** @type {[string, string]} */ ([name, title])),
];
