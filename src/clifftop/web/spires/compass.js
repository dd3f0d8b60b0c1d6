/** Directions: a compass to choose one with, and the wind that bars one. */

/** @import { Child, Step } from "../shell/types.js" */
/** @import { Item, Relief } from "./art/layers.js" */
/** @import { Spires } from "./types.js" */

import { cased } from "../shell/stage/marks.js";
import { h, ornament, path, placed, s } from "../shell/widgets/dom.js";
import { msg } from "../shell/widgets/messages.js";
import { middle } from "./squares.js";

/** Clockwise from the top of the board. */
const POINTS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const ARROW = "M0 8V-8M-6-2L0-8 6-2";
const GUSTS = "M-13 0v26a8 8 0 11-8-8M0 0v46a9 9 0 109-9M13 0v16a7 7 0 107-7";

/** @param {string} point @param {...Child} shapes */
const turned = (point, ...shapes) =>
  s("g", { transform: `rotate(${45 * POINTS.indexOf(point)})` }, shapes);

/** @param {Step<Spires>[]} steps one for each point @param {(step: Step<Spires>) => void} take @param {(step: Step<Spires>) => boolean} isHinted @param {number} turns of the board, which each arrow follows */
export const compass = (steps, take, isHinted, turns) =>
  h(
    "div",
    { class: "compass", role: "group", "aria-label": msg("Directions") },
    steps.map((step) => {
      const point = String(step.show?.heading);
      const seen = String(POINTS.at((POINTS.indexOf(point) + 2 * turns) % 8));
      return h(
        "button",
        {
          type: "button",
          class: `button step point-${seen}${isHinted(step) ? " hinted" : ""}`,
          "aria-label": step.label,
          title: step.label,
          "data-key": point,
          onclick: () => take(step),
        },
        ornament("-12 -12 24 24", "icon", turned(seen, path(ARROW))),
      );
    }),
  );

/**
 * It blows in from the side that nobody may step toward, where a struck arrow stands.
 * @param {string} point @param {Relief} relief @param {string} centre the board's middle square @param {number} half of its width
 * @returns {Item}
 */
export function wind(point, { camera }, centre, half) {
  const isCorner = point.length > 1;
  const reach = isCorner ? 1.37 * half : half;
  const gusts = placed(0, 26 - reach, 1, cased(GUSTS, "gust"));
  const vane = s("g", { class: "vane" }, s("circle", { r: 15 }), path(`${ARROW}M-10 10L10-10`));
  const transform = `${camera.ground} translate(${middle(centre)})`;
  const element = s("g", { transform }, turned(point, gusts, placed(0, -reach, 1.25, vane)));
  return { element, layer: "sign", squares: [] };
}
