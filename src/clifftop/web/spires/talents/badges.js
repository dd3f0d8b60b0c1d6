/** A talent's badge, and what it has on the board. All of them come from the server. */

/** @import { Child } from "../../shell/types.js" */
/** @import { Reference, TalentFacts, Token } from "../types.js" */

import { SIDE_COLOURS } from "../../shell/stage/pieces.js";
import { ornament, path, placed, s } from "../../shell/widgets/dom.js";

/** @typedef {Pick<Reference, "talents">} Roster */

/** @param {string | null} name @param {Roster} reference */
export const talentOf = (name, reference) =>
  reference.talents.find((talent) => talent.name === name);

const disc = () => s("circle", { cx: 12, cy: 12, r: 15.5 });

/** Without a talent it is an empty ring. @param {TalentFacts} [talent] */
export const badge = (talent) =>
  ornament(
    "-4 -4 32 32",
    `talent-badge ${talent ? `family-${talent.family}` : "none"}`,
    disc(),
    path(talent?.glyph ?? "M7 12h10"),
  );

/** A badge on the board, round the origin. @param {string | number} face a glyph or a figure @param {string} className */
export const counter = (face, className) =>
  s(
    "g",
    { class: `talent-badge ${className}`, transform: "translate(-12 -12)" },
    disc(),
    typeof face === "number" ? s("text", { x: 12, y: 18.5 }, face) : path(face),
  );

const WAX = Array.from({ length: 12 }, (_, n) => {
  const angle = (Math.PI * (n + 1)) / 6;
  return `A7 7 0 01${(22 * Math.cos(angle)).toFixed(1)} ${(22 * Math.sin(angle)).toFixed(1)}`;
}).join("");

/** @param {string | number} glyph */
const seal = (glyph) => [
  path("M-6 12L-19 36-9 33-4 41 4 16ZM6 12L19 36 9 33 4 41-4 16Z", "ribbon"),
  path(`M22 0${WAX}Z`, "wax"),
  counter(glyph, "stamp"),
];

const statue = () => [
  s("ellipse", { cy: 31, rx: 29, ry: 9, class: "shade" }),
  path("M-24 32V22H-18V10H18V22H24V32Z", "plinth"),
  path("M-12 10C-10-2-13-10-9-17L-19-33-14-36-3-21H5C13-14 9-2 13 10Z", "marble"),
  s("circle", { cx: 1, cy: -28, r: 8, class: "marble" }),
  path("M-5 8C-4-2 0-8 6-14M3 8C3 2 5-2 8-6", "drapes"),
];

/** A builder carries a token in the corner of its square. @type {Record<Token["look"], (face: string | number, isCarried: boolean) => Child>} */
const LOOKS = {
  badge: (face) => placed(-31, 21, 1.15, counter(face, "kept")),
  spent: (face) => placed(-31, 25, 0.9, counter(face, "spent"), path("M-12 12L12-12", "strike")),
  seal: (face, isCarried) =>
    isCarried ? placed(-31, 16, 0.75, seal(face)) : placed(0, -4, 1.1, seal(face)),
  statue,
};

/** On a square that is drawn round the origin. @param {Token} token @param {Roster} reference @param {boolean} [isCarried] */
export function tokenArt({ talent, seat, figure, look }, reference, isCarried = false) {
  const face = figure ?? talentOf(talent, reference)?.glyph ?? "";
  return s(
    "g",
    { class: `token ${look}-token ${SIDE_COLOURS[seat]}` },
    LOOKS[look](face, isCarried),
  );
}
