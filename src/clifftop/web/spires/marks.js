/** The marks on the board: what is on offer, what is barred, and what a move did. */

/** @import { Sketch, Step } from "../shell/types.js" */
/** @import { Forced, Show, Spires } from "./types.js" */

import { cased, sketchArt } from "../shell/stage/marks.js";
import { arrow, star } from "../shell/stage/pieces.js";
import { path, placed, s } from "../shell/widgets/dom.js";
import { builtRing, middle, on } from "./art.js";
import { effectsOf } from "./layout.js";
import { counter } from "./talents/badges.js";

/** @typedef {Pick<Forced, "source" | "to">} Fate */

/** @type {Record<string, string>} */
const SIGNS = { build: "M-8 0H8M0-8V8", cap: "M-7 5a7 9 0 0114 0z" };

const frame = () => s("rect", { x: -45, y: -45, width: 90, height: 90, rx: 7, class: "frame" });

/** @param {string} kind @param {string} glyph */
const pip = (kind, glyph) =>
  kind === "move"
    ? s("circle", { r: 11, class: "dot" })
    : kind === "use"
      ? placed(0, 0, 1.15, counter(glyph, "power"))
      : [s("circle", { r: 15, class: "pip" }), path(SIGNS[kind], "sign")];

/**
 * Gold with a dot for a move. Violet and dashed for the rest: with a sign for a build, and with the
 * talent's `glyph` for its power.
 * @param {string[]} kinds all that a tap there may mean
 * @param {{ wins?: boolean, denied?: boolean, glyph?: string, isTaken?: boolean }} [details] a builder's face stays clear
 */
export function offer(kinds, { wins, denied, glyph = "", isTaken } = {}) {
  const pips = kinds.map((kind, n) =>
    placed(
      (isTaken ? 25 : 19 * (kinds.length - 1)) - 38 * (kinds.length - 1 - n),
      isTaken ? 25 : 0,
      1,
      pip(kind, glyph),
    ),
  );
  return s(
    "g",
    { class: `offer ${kinds[0] === "move" ? "gold" : "violet"}${isTaken ? " taken" : ""}` },
    frame(),
    wins ? star(30, "win-star") : denied ? deniedStar() : pips,
  );
}

const deniedStar = () => [star(26, "denied-star"), cased("M-22 22L22-22", "crossed")];

/** A rule keeps the player from tapping here. @param {boolean} [isTaken] */
export const barred = (isTaken = false) =>
  placed(
    isTaken ? 27 : 0,
    isTaken ? 24 : 0,
    1,
    s("g", { class: "barred" }, s("circle", { r: 15 }), path("M-8 0H8")),
  );

/** What a tap may mean. A low cap is told from a build. @param {Step<Spires>[]} steps those on one square */
export const kindsOf = (steps) => [
  ...new Set(
    steps.map(({ kind, show }) =>
      kind === "build" && show?.cap && show.level !== 3 ? "cap" : kind,
    ),
  ),
];

/** @param {Step<Spires>[]} steps those on one square @param {string} glyph @param {boolean} isTaken */
export function offerArt(steps, glyph, isTaken) {
  const kinds = kindsOf(steps).filter((kind) => kind !== "select");
  if (!kinds.length) return null;
  if (kinds[0] === "place") return s("circle", { r: 9, class: "place-pip" });
  const [wins, denied] = [steps.some(({ show }) => show?.wins), steps[0].show?.denied];
  if (steps[0].show?.spends) kinds.push("use");
  return offer(kinds, { wins, denied, glyph, isTaken });
}

/** A move over an edge leaves the board, and comes in on the far side. @param {Show} show @param {number} gap @param {string} className */
function stepArrows({ source, to, wraps }, gap, className) {
  const [from, onto] = [middle(String(source)), middle(String(to))];
  if (!wraps) return arrow(from, onto, gap, className);
  const reach = (/** @type {number[]} */ [x, y], /** @type {number} */ far) => [
    x + far * wraps[0],
    y - far * wraps[1],
  ];
  return [
    arrow(from, reach(from, 66), 0, className),
    arrow(reach(onto, -64), onto, gap, className),
  ];
}

/** A dotted arrow for a builder that is forced. @param {string} source @param {string} to @param {string} className */
function forcedArrow(source, to, className) {
  const [[x, y], [toX, toY]] = [middle(source), middle(to)];
  const end = Math.hypot(toX - x, toY - y) - 24;
  const turned = `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`;
  return s(
    "g",
    { class: `forcing ${className}`, transform: turned },
    cased(`M22 0H${end - 10}`, "dots"),
    cased(`M${end - 11}-10L${end} 0 ${end - 11} 10`, ""),
  );
}

const picked = () => s("g", { class: "picked" }, cased("M0-46L46 0 0 46-46 0Z", ""));

/** Such a token is mark enough. @param {Show} show */
const setsToken = ({ picks, tokens = [] }) =>
  tokens.some(({ square, look }) => square === picks && look === "statue");

const removed = () => cased("M-14-14L14 14M14-14L-14 14", "removed");

/** What becomes of builders, by a step or straight after it. @param {Show} show @returns {Fate[]} */
export const fatesOf = ({ forced = [], dooms = [] }) => [
  ...forced,
  ...dooms.map((source) => ({ source, to: null })),
];

/** @param {Fate} fate @param {string} className */
const forcing = ({ source, to }, className) =>
  source && (to ? forcedArrow(source, to, className) : on(source, removed()));

/** @param {Show[]} effects @param {string} className @param {number} [gap] before a square's middle */
export const trail = (effects, className, gap = 26) =>
  effects.map((show) => [
    show.source && stepArrows(show, gap, className),
    show.picks ? !setsToken(show) && on(show.picks, picked()) : show.on && on(show.on, builtRing()),
    show.forced?.map((forced) => forcing(forced, className)),
  ]);

/** What each step on offer would do to a builder, so that none is a surprise. @param {Step<Spires>[]} offered */
export function foreseen(offered) {
  // An exchange of several would cover the board in arrows, and a tap that removes has its own mark.
  const fates = effectsOf(offered).flatMap((show) => {
    const all = fatesOf(show);
    return (show.forced?.length ?? 0) > 2 ? [] : all.filter(({ to }) => to || !show.picks);
  });
  const distinct = new Map(fates.map((fate) => [`${fate.source} ${fate.to}`, fate]));
  return [...distinct.values()].map((fate) => forcing(fate, "foreseen"));
}

/** @param {string} square */
function cornersOf(square) {
  const [x, y] = middle(square);
  return [-44, 44, 44, -44].map((across, n) => [x + across, y + (n < 2 ? -44 : 44)]);
}

/** Arrows for its steps and for what its talent forces, and a frame round each square that it builds on. @param {Sketch<Spires>} sketch */
export function sketched({ role, taps }) {
  const steps = effectsOf(taps).filter(({ source }) => source);
  const sites = taps.filter(({ kind }) => ["build", "place", "use"].includes(kind));
  const framed = sites.flatMap(({ target }) => (target ? [cornersOf(target)] : []));
  const badged = [...steps.map(({ to }) => cornersOf(String(to))), ...framed];
  // The arrows end past the corners, where the badges are.
  const arrows = steps.map((show) => stepArrows(show, 4, ""));
  const fates = effectsOf(taps.filter(({ kind }) => kind === "use")).flatMap(fatesOf);
  const forced = fates.map((fate) => forcing(fate, "foreseen"));
  return sketchArt(role, { framed, badged, size: 1.25 }, [arrows, forced]);
}

/** Round the square that the player is being asked about. */
export const asked = () => cased("M-47-47H47V47H-47Z", "asked");
