/** The four sides' emblems and figures. Each has its own shape, so colour never stands alone. */

import { ornament, path, placed, s } from "../widgets/dom.js";
import { term } from "../widgets/messages.js";

/** By seat, where players choose no colour. */
export const SIDE_COLOURS = ["ember", "tide", "moss", "plum"];

/** @type {Record<string, string>} */
const TITLES = {
  ember: term("side", "Ember"),
  tide: term("side", "Tide"),
  moss: term("side", "Moss"),
  plum: term("side", "Plum"),
};

/** @param {string} colour */
export const colourTitle = (colour) => TITLES[colour];

/** @param {number} seat */
export const sideTitle = (seat) => TITLES[SIDE_COLOURS[seat]];

/** Drawn round the origin, about 20 across. @type {Record<string, string>} */
const EMBLEMS = {
  ember: "M1-11C2-5 9-2 9 3.500A9 7.500 0 01-9 3.500C-9 0-7-2-5-4.500-5-2-4-1-3-1-3-5-2-8 1-11Z",
  tide: "M-9.500 0a9.500 9.500 0 1019 0 9.500 9.500 0 10-19 0ZM-6-.5Q-3-4 0-1T6-1.500V1.500Q3 5 0 2T-6 2.500Z",
  moss: "M-8-8H8V8H-8ZM-3-3V3H3V-3Z",
  plum: "M0-11L10 0 0 11-10 0ZM0-4L-3.600 0 0 4 3.600 0Z",
};

/** @param {string} colour @param {string} [className] */
export const emblemShape = (colour, className = "emblem-shape") => path(EMBLEMS[colour], className);

/** @param {string} colour */
export const emblem = (colour) =>
  ornament("-12 -12 24 24", `emblem ${colour}`, emblemShape(colour));

/** A builder or worker, about 44 wide and 62 tall, centred on the origin. @param {string} colour */
export function figure(colour) {
  const pointed = colour === "ember";
  return s(
    "g",
    { class: `figure ${colour}` },
    s("ellipse", { cy: 24, rx: 23, ry: 8, class: "shade" }),
    path(
      pointed
        ? "M-8-8H8L21 21Q0 31-21 21Z"
        : "M-10-8H10C24 2 23 14 19 22Q0 30-19 22C-23 14-24 2-10-8Z",
      "cloak",
    ),
    path(
      pointed ? "M4-8H8L21 21Q15 24 9 25Z" : "M7-8H10C24 2 23 14 19 22Q14 24 9 25C15 14 15 2 7-8Z",
      "fold",
    ),
    path(
      pointed
        ? "M3-39C5-30 14-26 14-16A14 12 0 01-14-16C-14-26-4-29 3-39Z"
        : "M-14-18a14 14 0 1028 0 14 14 0 10-28 0Z",
      "cloak hood",
    ),
    s("ellipse", { cy: -15.5, rx: 8.5, ry: 7, class: "face" }),
    path("M-3.200-16.500v1.500M3.200-16.500v1.500", "eyes"),
    placed(-1, 11, 0.72, emblemShape(colour, "crest")),
  );
}

/** A five-pointed star round the origin. @param {number} radius @param {string} className */
export function star(radius, className) {
  const points = Array.from({ length: 10 }, (_, n) => {
    const reach = n % 2 ? radius * 0.46 : radius;
    return `${reach * Math.sin((n * Math.PI) / 5)},${-reach * Math.cos((n * Math.PI) / 5)}`;
  });
  return s("polygon", { points: points.join(" "), class: className });
}

/**
 * An arrow that stops short of both ends.
 * @param {number[]} from @param {number[]} to @param {number} gap @param {string} className
 */
export function arrow([x, y], [toX, toY], gap, className) {
  const end = Math.hypot(toX - x, toY - y) - gap;
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return s("path", {
    d: `M4-4H${end - 17}V-12L${end} 0L${end - 17} 12V4H4a4 4 0 010-8Z`,
    transform: `translate(${x} ${y}) rotate(${angle})`,
    class: `arrow ${className}`,
  });
}

/** Each corner of a shape, with the next. @param {number[][]} points */
export const edgesOf = (points) =>
  points.map((point, n) => [point, points[(n + 1) % points.length]]);
