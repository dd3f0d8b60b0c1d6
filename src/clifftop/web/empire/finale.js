/** The ending of a crowning: the crown comes down on the winner, between their banners. */

/** @import { Finale, Result } from "../shell/types.js" */

import { block, CLIMAX, cue, GROUND, litWindow, wall } from "../shell/stage/finale.js";
import { emblemShape, figure } from "../shell/stage/pieces.js";
import { path, placed, s } from "../shell/widgets/dom.js";

/** @param {number} x @param {number} top @param {number} merlons */
const battlements = (x, top, merlons) =>
  Array.from({ length: merlons }, (_, n) =>
    block(x + (n - (merlons - 1) / 2) * 12.5, top - 6, 8, 8, "coping"),
  );

/** @param {string} colour @param {number} x @param {number} top */
const tower = (colour, x, top) => [
  wall(x, top, 38, GROUND - top),
  battlements(x, top, 4),
  block(x, top + 6, 38, 3, "shadow"),
  block(x, top, 46, 7, "coping"),
  litWindow(x - 2, GROUND - 12, CLIMAX),
  placed(
    x - 2,
    top + 14,
    1,
    cue(
      "kindle",
      0.3,
      path("M-11 0h22v46L0 37-11 46z", "cloth"),
      block(0, -2, 28, 3, "gilt"),
      placed(0, 18, 0.72, emblemShape(colour, "crest")),
    ),
  ),
];

/** The middle of its band's lower edge is at the origin. */
const crown = () => [
  path("M-21-2L-27-28-13-16 0-35 13-16 27-28 21-2Q0 4-21-2Z", "gilt"),
  path("M13-16L27-28 21-2Q15 0 9 .500Z", "shadow"),
  path("M-22.500-9Q0-3 22.500-9L21-2Q0 4-21-2Z", "gilt"),
  [-27, 0, 27].map((cx) => s("circle", { cx, cy: cx ? -29 : -36, r: 3.2, class: "gilt" })),
  path("M0-22l4.500 6L0-10l-4.500-6z", "cloth"),
];

/** @param {Result} result @param {string} colour @returns {Finale | null} */
export function finale({ reason }, colour) {
  if (reason !== "crowned") return null;
  const steps = [116, 96, 76].map((width, n) => [
    wall(0, GROUND - 7 * (n + 1), width, 7),
    block(0, GROUND - 7 * (n + 1), width + 3, 2, "coping"),
  ]);
  return {
    name: "crowning",
    sound: "crowning",
    focus: [0, 72],
    actors: [
      block(0, 146, 170, GROUND - 146, "coping"),
      battlements(0, 146, 12),
      block(0, 150, 170, GROUND - 150, "shadow"),
      [-92, 92].map((x) => tower(colour, x, 84)),
      steps,
      path(`M-17 ${GROUND - 21}h34l7 26h-48z`, "velvet"),
      path("M-15 112C-34 124-40 150-45 168Q0 176 45 168C40 150 34 124 15 112Z", "velvet"),
      path("M-45 168Q0 176 45 168L43.500 162Q0 170-43.500 162Z", "ermine"),
      placed(0, 130, 1.55, figure(colour)),
      cue("descend", 0.15, placed(0, 95, 0.95, crown())),
    ],
  };
}
