/** A talent's badge, its picture and its words. All but the badge's glyph come from the server. */

/** @import { Json } from "../shell/types.js" */

import { h, ornament, path, s } from "../shell/widgets/dom.js";
import { sheet } from "../shell/widgets/sheets.js";
import { builtRing, indexOf, SQUARES, still } from "./art.js";

/** A talent with no glyph gets its first two letters. @type {Record<string, string>} */
const GLYPHS = {
  trader: "M5 9h13l-4-4M19 15H6l4 4",
  courier: "M5 6l6 6-6 6M13 6l6 6-6 6",
  warden: "M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6zM9 12h6",
  roofer: "M4 18a8 9 0 0116 0zM12 9V4",
  mason: "M3 12h7v7H3zM14 12h7v7h-7zM6.500 5v4M17.500 5v4",
  smith: "M5 13h14v7H5zM8 6h8v7H8z",
  runner: "M3 8h7M2 12h6M4 16h6M12 5l8 7-8 7",
  porter: "M3 12h9M9 8l4 4-4 4M16 6h5v12h-5z",
  acrobat: "M3 10h5v10M6 6c6-4 11 2 11 11M13.500 14l3.500 4 3.500-4",
  planner: "M12 3v3M12 6L6 21M12 6l6 15M5 14c4 3 10 3 14 0",
};

/** @param {string} name @param {Json} reference */
const talentOf = (name, reference) =>
  reference.talents.find((/** @type {Json} */ talent) => talent.name === name);

/** @param {string} name */
export const badge = (name) =>
  ornament(
    "-4 -4 32 32",
    "talent-badge",
    s("circle", { cx: 12, cy: 12, r: 15.5 }),
    GLYPHS[name] ? path(GLYPHS[name]) : s("text", { x: 12, y: 17 }, name.slice(0, 2)),
  );

/** @param {Json} talent */
function example({ example: { after, effects } }) {
  /** @type {Json[]} */
  const steps = effects;
  return still(
    SQUARES.filter((square) => /[bcd][234]/.test(square)),
    {
      heights: Object.fromEntries(
        SQUARES.map((square) => [square, after.heights[indexOf(square)]]),
      ),
      caps: after.caps,
      ember: after.builders[0],
      tide: after.builders[1],
      arrows: steps.filter(({ source }) => source).map(({ source, to }) => [source, to]),
      marks: Object.fromEntries(
        steps.filter((step) => step.on).map((step) => [step.on, builtRing()]),
      ),
    },
  );
}

/** @param {string} name @param {Json} reference @param {boolean} [withRuling] */
export function talentCard(name, reference, withRuling = false) {
  const talent = talentOf(name, reference);
  const words = h(
    "span",
    {},
    h("b", {}, badge(name), talent.title),
    h("span", {}, talent.power),
    withRuling && h("small", {}, talent.ruling),
  );
  return h("span", { class: "talent-card" }, example(talent), words);
}

/** @param {string} name @param {Json} reference */
export function talentButton(name, reference) {
  const { title } = talentOf(name, reference);
  const onclick = () => sheet(`The ${title}`, talentCard(name, reference, true));
  return h(
    "button",
    {
      type: "button",
      class: "talent-button",
      "aria-label": `${title}: show this talent`,
      "data-key": name,
      onclick,
    },
    badge(name),
    h("small", {}, title),
  );
}

/** For a dropdown. @param {Json} reference @returns {[string, string][]} */
export const talentOptions = (reference) => [
  ["-", "No talent"],
  ...reference.talents.map((/** @type {Json} */ { name, title }) => [name, title]),
];
