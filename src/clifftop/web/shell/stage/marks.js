/** Marks that tie words to the board. Each role has its own sign and line, so colour never stands alone. */

/** @import { Child, Picture, Sketch, Step } from "../types.js" */

import { notation } from "../data/notation.js";
import { h, ornament, path, placed, s } from "../widgets/dom.js";
import { allOf, msg, sentenceGap, term } from "../widgets/messages.js";
import { outline } from "./hexes.js";

const DISC = "M-11.500 0a11.500 11.500 0 1023 0 11.500 11.500 0 10-23 0Z";

/** `corner` and `inset` keep the marks of three moves apart on one place. */
const ROLES = {
  played: {
    name: term("what a place is marked for", "the move played"),
    badge: "M-10-10H10V10H-10Z",
    sign: "M-4-3C-4-8 4-8 4-3.500 4-.500 0-1 0 2.500M0 6.500v.1",
    corner: [-1, 1],
    inset: 1,
  },
  reply: {
    name: term("what a place is marked for", "the reply"),
    badge: "M0-14L14 0 0 14-14 0Z",
    sign: "M0-6.500V1.500M0 6.500v.1",
    corner: [1, 1],
    inset: 0.72,
  },
  better: {
    name: term("what a place is marked for", "the suggested move"),
    badge: DISC,
    sign: "M-5.500 .500L-1.500 4.500 5.500-4",
    corner: [1, -1],
    inset: 0.86,
  },
  first: {
    name: term("what a place is marked for", "the best move"),
    badge: DISC,
    sign: "M-3-3.500L1-6.500V6.500",
    corner: [1, -1],
    inset: 1,
  },
  second: {
    name: term("what a place is marked for", "the second-best move"),
    badge: DISC,
    sign: "M-4-3.500C-3.500-8 4-7.500 4-3 4 0-1 3-4 6H4.500",
    corner: [-1, 1],
    inset: 0.86,
  },
  third: {
    name: term("what a place is marked for", "the third-best move"),
    badge: DISC,
    sign: "M-3.500-5C0-8.500 7-4 0-.500 8 2 1 9.500-4 5",
    corner: [1, 1],
    inset: 0.72,
  },
};

/** Whether it is the one move that is recommended. @param {Sketch["role"]} role */
export const isAdvice = (role) => role === "better" || role === "first";

/** @param {Sketch["role"]} role */
const badge = (role) =>
  s("g", { class: "badge" }, path(ROLES[role].badge, "face"), path(ROLES[role].sign, "sign"));

/** @param {Sketch["role"]} role */
const classOf = (role) => `sketch ${role === "better" ? "hint" : role}`;

/** A line that shows on any ground. @param {string} shape @param {string} className */
export const cased = (shape, className) =>
  s("g", { class: `cased ${className}` }, path(shape, "casing"), path(shape, "line"));

/** @param {number[][]} points */
const middleOf = (points) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

/** @param {number[][]} points @param {number} scale */
function shrunk(points, scale) {
  const [x, y] = middleOf(points);
  return outline(points.map(([px, py]) => [x + (px - x) * scale, y + (py - y) * scale]));
}

/**
 * A move that is spoken of. Each place is given by its corners.
 * @param {Sketch["role"]} role
 * @param {object} places
 * @param {number[][][]} places.framed those that the move changes
 * @param {number[][][]} [places.named] others that the words refer to
 * @param {number[][][]} [places.badged]
 * @param {number} places.size how large a place is, against a hexagon
 * @param {boolean} [places.hasCount] whether a number stands in its bottom right corner
 * @param {...Child} more
 */
export function sketchArt(role, places, ...more) {
  const { framed, named = [], badged = framed.slice(-1), size, hasCount } = places;
  const { corner, inset } = ROLES[role];
  const reach = hasCount && corner.every((way) => way > 0) ? -25 : 25;
  const [across, down] = corner.map((way) => reach * size * way);
  const lines = [
    more,
    named.map((points) => cased(shrunk(points, 0.7 * inset), "named")),
    framed.map((points) => cased(shrunk(points, inset), "frame")),
  ];
  const badges = badged
    .map(middleOf)
    .map(([x, y]) => placed(x + across, y + down, 1.2 * size, badge(role)));
  return [lines, badges].map((shapes) => s("g", { class: classOf(role) }, shapes));
}

/** Every badge lies over every line. @param {SVGElement[][]} sketches each from `sketchArt` */
export const layered = (sketches) => [0, 1].map((layer) => sketches.map((art) => art[layer]));

/** A badge to stand beside words. @param {Sketch["role"]} role */
export const roleSign = (role) => ornament("-15 -15 30 30", classOf(role), badge(role));

/** @param {Sketch} sketch */
export const wordsOf = ({ words, move }) => h("span", {}, words + sentenceGap(), notation(move));

/** The words of some sketches, each after its badge, which makes them the board's key. @param {Sketch[]} sketches */
export const keyed = (sketches) =>
  h(
    "span",
    { class: "keyed" },
    sketches.map((sketch) => [roleSign(sketch.role), wordsOf(sketch)]),
  );

/** The places that the words on the screen refer to. @param {Picture} picture */
export const placesTold = ({ told, sketches }) =>
  [told?.ui, ...sketches].flatMap((some) => some?.places ?? []);

/** A sentence for a screen reader, if the place is marked. @param {string} place @param {Picture} picture */
export function marksOn(place, { told, sketches }) {
  const names = sketches
    .filter(({ taps, places }) => places?.includes(place) || taps.some((t) => t.target === place))
    .map(({ role }) => ROLES[role].name);
  if (told?.ui.places?.includes(place))
    names.push(term("what a place is marked for", "the last move"));
  return names.length ? msg("Marked for {moves}.", { moves: allOf(names) }) : "";
}

/** Where some steps are tapped. @param {Step[]} steps @param {string} [kind] left out, every kind */
export const targetsOf = (steps, kind) =>
  steps.filter((step) => !kind || step.kind === kind).flatMap(({ target }) => target ?? []);
