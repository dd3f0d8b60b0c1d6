/** The ending of a third tower: its layers drop into place between the other two. */

/** @import { Finale, Result } from "../shell/types.js" */
/** @import { Reference, View } from "./models.js" */

import { CLIMAX, cue, flag, GROUND, litWindow, pole, reveller } from "../shell/stage/finale.js";
import { path, placed } from "../shell/widgets/dom.js";

const LAYER = 27;

/** A hexagonal prism, seen from a little above. @param {number} top @param {number} radius @param {number} height @param {string} className */
function prism(top, radius, height, className) {
  const [half, depth] = [radius / 2, radius * 0.27];
  const front = `M${-radius} ${top}l${half} ${depth}h${radius}l${half} ${-depth}`;
  return [
    path(`${front}v${height}l${-half} ${depth}h${-radius}l${-half} ${-depth}z`, className),
    path(`M${half} ${top + depth}l${half} ${-depth}v${height}l${-half} ${depth}z`, "shadow"),
    path(`M${-half} ${top + depth}l${-half} ${-depth}v${height}l${half} ${depth}z`, "sheen"),
    path(`${front}l${-half} ${-depth}h${-radius}z`, `${className} lid`),
  ];
}

/** It stands on a tile at the origin. @param {string} colour @param {boolean} isNew */
function tower(colour, isNew) {
  const layers = [0, 1, 2].map((n) => {
    const [top, radius] = [-LAYER * (n + 1), 31 - 6 * n];
    const layer = [
      prism(top, radius, LAYER, "painted"),
      litWindow(0, top + radius * 0.27 + 21, CLIMAX + 0.1 * n),
    ];
    return isNew ? cue("land", 0.15 + 0.35 * n, layer) : layer;
  });
  const peak = -3 * LAYER;
  return [
    prism(0, 44, 7, "earth"),
    layers,
    cue("kindle", isNew ? CLIMAX - 0.1 : 0, pole(0, peak - 32, peak)),
    placed(1, peak - 28, 0.52, cue("unfurl", isNew ? CLIMAX : 0.2, flag(colour))),
  ];
}

/** @param {Result} result @param {string} colour @param {View} view @param {Reference} reference @returns {Finale | null} */
export function finale({ winner, reason }, colour, view, { towers, layers }) {
  // A lead in layers can win for the same reason, with no third tower.
  const finished = view.towers.filter((each) => each.owner === winner && each.layers === layers);
  if (reason !== "towers" || finished.length < towers) return null;
  return {
    name: "third-tower",
    sound: "towers",
    focus: [0, 68],
    actors: [
      [-84, 84].map((x) => placed(x, GROUND - 12, 0.82, tower(colour, false))),
      placed(0, GROUND - 10, 1.2, tower(colour, true)),
      [-54, 54].map((x) => reveller(colour, x, GROUND + 6, 0.58)),
    ],
  };
}
