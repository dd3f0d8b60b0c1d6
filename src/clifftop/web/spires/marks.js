/** The marks on the board: what is on offer, what is barred, and what a move did. */

/** @import { Child, Sketch, Step } from "../shell/types.js" */
/** @import { Item, Layer, Relief } from "./art/layers.js" */
/** @import { Forced, Show, Spires } from "./types.js" */

import { cased, layered, sketchArt } from "../shell/stage/marks.js";
import { arrow, star } from "../shell/stage/pieces.js";
import { path, placed, s } from "../shell/widgets/dom.js";
import { polygon } from "./art/camera.js";
import { HALF_WIDTHS, planOf } from "./art/towers.js";
import { effectsOf } from "./layout.js";
import { counter } from "./talents/badges.js";

/** @typedef {Pick<Forced, "source" | "to">} Fate */

/** @type {Record<string, string>} */
const SIGNS = { build: "M-8 0H8M0-8V8", cap: "M-7 5a7 9 0 0114 0z" };

/** What is drawn across several squares. @param {Layer} layer @param {string[]} squares @param {...Child} shapes @returns {Item} */
const across = (layer, squares, ...shapes) => ({ element: s("g", {}, shapes), layer, squares });

/** It has the shape of the level that it lies on. @param {Relief} relief @param {string} square @param {string} className */
function frame(relief, square, className) {
  const shape = polygon(planOf(relief.levelOf(square), relief.levelOf(square) ? -1 : -4));
  return relief.over(square, "floor", cased(shape, className));
}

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
 * @param {Relief} relief @param {string} square
 * @param {string[]} kinds all that a tap there may mean
 * @param {{ wins?: boolean, denied?: boolean, glyph?: string, isTaken?: boolean }} [details] a builder's face stays clear
 */
export function offer(relief, square, kinds, { wins, denied, glyph = "", isTaken } = {}) {
  const pips = kinds.map((kind, n) =>
    placed(
      (isTaken ? 25 : 19 * (kinds.length - 1)) - 38 * (kinds.length - 1 - n),
      isTaken ? 25 : 0,
      1,
      pip(kind, glyph),
    ),
  );
  const colour = `${kinds[0] === "move" ? "gold" : "violet"}${isTaken ? " taken" : ""}`;
  const sign = wins ? star(23, "win-star") : denied ? deniedStar() : pips;
  return [
    frame(relief, square, `site ${colour}`),
    relief.on(square, "sign", s("g", { class: `offer ${colour}` }, sign)),
  ];
}

/** @param {Relief} relief @param {string} square */
export const builtRing = (relief, square) => frame(relief, square, "built-ring");

/** Its far half would be behind the dome. @param {Relief} relief @param {string} square */
function capRing(relief, square) {
  const arc = `M-30-2a30 ${30 * relief.camera.squash} 0 0060 0`;
  return relief.on(square, "floor", cased(arc, "built-ring"));
}

/** The rival could win here. @param {Relief} relief @param {string} square */
export function redCorner(relief, square) {
  const shapes = [path("M10-48H42a6 6 0 016 6V-10Z"), path("M37-41v9M37-25.500v.1", "bang")];
  const [level, { camera }] = [relief.levelOf(square), relief];
  const inset = 44 - HALF_WIDTHS[level];
  const [x, y] = [camera.between([0, -inset]), camera.between([level * camera.rise, inset])];
  const corner = placed(x, y, 1, s("g", { class: "red-corner" }, shapes));
  return relief.over(square, "sign", corner);
}

export const cross = () => cased("M-16-16L16 16M16-16L-16 16", "crossed");

const deniedStar = () => [star(23, "denied-star"), cased("M-22 22L22-22", "crossed")];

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

/** @param {Relief} relief @param {string} square @param {Step<Spires>[]} steps those on it @param {string} glyph @param {boolean} isTaken */
export function offerArt(relief, square, steps, glyph, isTaken) {
  const kinds = kindsOf(steps).filter((kind) => kind !== "select");
  if (!kinds.length) return [];
  if (kinds[0] === "place")
    return [relief.on(square, "sign", s("circle", { r: 9, class: "place-pip" }))];
  const [wins, denied] = [steps.some(({ show }) => show?.wins), steps[0].show?.denied];
  if (steps[0].show?.spends) kinds.push("use");
  return offer(relief, square, kinds, { wins, denied, glyph, isTaken });
}

/** A move over an edge leaves the board, and comes in on the far side. @param {Relief} relief @param {Show} show @param {number} gap @param {string} className */
function stepArrows(relief, { source, to, wraps }, gap, className) {
  const [from, onto] = [String(source), String(to)];
  if (!wraps) return arrow(relief.at(from), relief.at(onto), gap, className);
  const beyond = (/** @type {string} */ square, /** @type {number} */ far) =>
    relief.at(square, [far * wraps[0], -far * wraps[1]]);
  return [
    arrow(relief.at(from), beyond(from, 66), 0, className),
    arrow(beyond(onto, -64), relief.at(onto), gap, className),
  ];
}

/** A dotted arrow for a builder that is forced. @param {number[]} from @param {number[]} to @param {string} className */
function forcedArrow([x, y], [toX, toY], className) {
  const end = Math.max(44, Math.hypot(toX - x, toY - y) - 24);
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

/** @param {Relief} relief @param {Fate} fate @param {string} className */
function forcing(relief, { source, to }, className) {
  if (!source) return null;
  if (!to) return relief.on(source, "sign", removed()).element;
  return forcedArrow(relief.at(source), relief.at(to), className);
}

/** What a move did. @param {Relief} relief @param {Show[]} effects @returns {Item[]} */
export const trail = (relief, effects) =>
  effects.flatMap((show) => {
    const { source, to, on, picks, forced = [] } = show;
    const ends = (/** @type {(string | null | undefined)[]} */ ...squares) =>
      squares.flatMap((square) => square ?? []);
    return [
      source && across("trail", ends(source, to), stepArrows(relief, show, 24, "last")),
      picks
        ? !setsToken(show) && relief.over(picks, "floor", picked())
        : on && (show.cap ? capRing : builtRing)(relief, on),
      ...forced.map((fate) =>
        across("trail", ends(fate.source, fate.to), forcing(relief, fate, "last")),
      ),
    ].flatMap((item) => item || []);
  });

/** What each step on offer would do to a builder, so that none is a surprise. @param {Relief} relief @param {Step<Spires>[]} offered */
export function foreseen(relief, offered) {
  // An exchange of several would cover the board in arrows, and a tap that removes has its own mark.
  const fates = effectsOf(offered).flatMap((show) => {
    const all = fatesOf(show);
    return (show.forced?.length ?? 0) > 2 ? [] : all.filter(({ to }) => to || !show.picks);
  });
  const distinct = new Map(fates.map((fate) => [`${fate.source} ${fate.to}`, fate]));
  return across(
    "sign",
    [],
    [...distinct.values()].map((fate) => forcing(relief, fate, "foreseen")),
  );
}

/** @param {Relief} relief @param {string} square */
function cornersOf(relief, square) {
  const margin = -2 - relief.levelOf(square) * relief.camera.between([3, 5]);
  return planOf(0, margin).map((corner) => relief.at(square, corner));
}

/** Arrows for its steps and for what its talent forces, and a frame round each square that it builds on. @param {Relief} relief @param {Sketch<Spires>} sketch */
function sketched(relief, { role, taps }) {
  const steps = effectsOf(taps).filter(({ source }) => source);
  const sites = taps.filter(({ kind }) => ["build", "place", "use"].includes(kind));
  const framed = sites.flatMap(({ target }) => (target ? [cornersOf(relief, target)] : []));
  const badged = [...steps.map(({ to }) => cornersOf(relief, String(to))), ...framed];
  // The arrows end past the corners, where the badges are.
  const arrows = steps.map((show) => stepArrows(relief, show, 4, ""));
  const fates = effectsOf(taps.filter(({ kind }) => kind === "use")).flatMap(fatesOf);
  const forced = fates.map((fate) => forcing(relief, fate, "foreseen"));
  return sketchArt(role, { framed, badged, size: relief.camera.between([1.2, 1]) }, [
    arrows,
    forced,
  ]);
}

/** The moves that are spoken of. @param {Relief} relief @param {Sketch<Spires>[]} sketches */
export const sketchesOf = (relief, sketches) =>
  across("sign", [], layered(sketches.map((sketch) => sketched(relief, sketch))));

/** Round the square that the player is being asked about. @param {Relief} relief @param {string} square */
export const asked = (relief, square) =>
  across("sign", [], cased(polygon(cornersOf(relief, square)), "asked"));
