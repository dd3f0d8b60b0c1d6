/** The ending of a climb: a builder hops up three towers, and the city lights up. */

/** @import { Finale, Result } from "../shell/types.js" */

import { block, CLIMAX, cue, GROUND, litWindow, reveller, wall } from "../shell/stage/finale.js";
import { path, placed, s } from "../shell/widgets/dom.js";

/** The keyframes of a hop cover one stride and one storey. */
const [STRIDE, STOREY] = [52, 33];
const SUMMIT = 22;
const HOP_SECONDS = 0.4;

/** @param {number} x @param {number} levels @param {number} lit when its windows light up */
const tower = (x, levels, lit) =>
  Array.from({ length: levels }, (_, level) => {
    const [top, width] = [GROUND - STOREY * (level + 1), 48 - 6 * level];
    return [
      wall(x, top, width, STOREY),
      block(x, top + 4, width, 2.5, "shadow"),
      block(x, top, width + 5, 4.5, "coping"),
      (level < 2 ? [-11, 2] : [-3]).map((dx) => litWindow(x + dx, top + 26, lit + 0.08 * level)),
    ];
  });

/** A capped tower, further off, whose lantern lights. */
const spire = () =>
  placed(
    88,
    GROUND * 0.2,
    0.8,
    tower(0, 3, CLIMAX + 0.2),
    path("M-17 91a17 19 0 0134 0z", "cupola"),
    path("M4 72.500A17 19 0 0117 91H8Q9 80 4 72.500z", "shadow"),
    block(0, 66, 3, 7, "timber"),
    s("circle", { cy: 63, r: 4.5, class: "unlit" }),
    cue(
      "kindle",
      CLIMAX + 0.5,
      s("circle", { cy: 63, r: 13, class: "halo" }),
      s("circle", { cy: 63, r: 4.5, class: "lit" }),
    ),
  );

/** @param {Result} result @param {string} colour @returns {Finale | null} */
export function finale({ reason }, colour) {
  if (reason !== "climbed") return null;
  const landing = (/** @type {number} */ level) => 0.05 + HOP_SECONDS * level;
  const top = GROUND - 3 * STOREY;
  const climber = [1, 2, 3].reduce(
    (hopper, level) => cue("hop", landing(level - 1), hopper),
    reveller(colour, SUMMIT, top, 0.88),
  );
  const towers = [1, 2, 3].map((level) =>
    tower(SUMMIT - STRIDE * (3 - level), level, landing(level)),
  );
  return {
    name: "climb",
    sound: "summit",
    focus: [SUMMIT, top - 28],
    actors: [spire(), towers, climber],
  };
}
