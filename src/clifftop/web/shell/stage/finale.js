/**
 * What the scene at the end of a game is made from. Everything is drawn where it ends up, and a
 * cue brings it there, so with reduced motion the last picture stands alone.
 * The middle is at x = 0, and all from -120 to 120 is always in view.
 */

/** @import { Child, Finale } from "../types.js" */

import { h, ornament, path, placed, s } from "../widgets/dom.js";
import { emblemShape, figure, star } from "./pieces.js";

/** The top of the cliff. */
export const GROUND = 190;
/** When a scene, and its tune, reach their height. In seconds. */
export const CLIMAX = 1.3;

/** @param {"hop" | "land" | "descend" | "hoist" | "unfurl" | "kindle" | "cheer" | "burst" | "float"} how @param {number} seconds @param {...Child} children */
export function cue(how, seconds, ...children) {
  const group = s("g", { class: `cue-${how}` }, children);
  group.style.animationDelay = `${seconds}s`;
  return group;
}

/** @param {number} x the middle @param {number} top @param {number} width @param {number} height @param {string} className */
export const block = (x, top, width, height, className) =>
  s("rect", { x: x - width / 2, y: top, width, height, rx: 1.5, class: className });

/** A wall that is lit from the left. @param {number} x the middle @param {number} top @param {number} width @param {number} height @param {string} [className] */
export const wall = (x, top, width, height, className = "stone") => [
  block(x, top, width, height, className),
  block(x + width * 0.37, top, width * 0.26, height, "shadow"),
];

/** A window that lights up. @param {number} x @param {number} sill @param {number} seconds */
export function litWindow(x, sill, seconds) {
  const arch = `M${x - 3.5} ${sill}v-9a3.500 3.500 0 017 0v9z`;
  return [path(arch, "unlit"), cue("kindle", seconds, path(arch, "lit"))];
}

/** One who stands at a place, and jumps for joy. @param {string} colour @param {number} x @param {number} feet @param {number} scale */
export const reveller = (colour, x, feet, scale) =>
  cue("cheer", CLIMAX + 0.2, placed(x, feet - 25 * scale, scale, figure(colour)));

/** A swallow-tailed flag, with the top of its hoist at the origin. @param {string} colour */
export const flag = (colour) => [
  path("M0 0C16-6 32 6 56 0L46 16 56 33C32 39 16 27 0 33Z", "cloth"),
  path("M30 2C38 3 46 2.500 56 0L46 16 56 33C46 35.500 38 36 30 35Z", "fold"),
  placed(20, 16, 0.95, emblemShape(colour, "crest")),
];

/** @param {number} x @param {number} top @param {number} foot */
export const pole = (x, top, foot) => [
  block(x, top, 2.6, foot - top, "timber"),
  s("circle", { cx: x, cy: top - 1, r: 3, class: "gilt" }),
];

/** For an ending that has no scene of its own: the winner's flag goes up, or everybody's. @param {string[]} colours @returns {Finale} */
export function flagRaising(colours) {
  const [gap, size] = [240 / Math.max(colours.length, 2.4), Math.min(1.4, 2.4 / colours.length)];
  const actors = colours.map((colour, n) => {
    const x = (n - (colours.length - 1) / 2) * gap - 26 * size;
    return s(
      "g",
      { class: colour },
      pole(x, 42, GROUND),
      wall(x, GROUND - 12, 24 * size, 12),
      cue("hoist", 0.1, placed(x + 1, 50, size, flag(colour))),
      reveller(colour, x + 40 * size, GROUND, 0.8 * size),
    );
  });
  return { name: "flags", sound: "win", focus: [0, 78], actors };
}

const FAR_TOWERS = [-236, -212, -186, -160, 150, 174, 204, 228];

function landscape() {
  const stars = Array.from({ length: 44 }, (_, n) =>
    s("circle", {
      cx: ((n * 197) % 523) - 260,
      cy: ((n * n * 53) % 181) - 80,
      r: n % 4 ? 0.7 : 1.3,
      class: "far-star",
    }),
  );
  const towers = FAR_TOWERS.map((x, n) => {
    const top = 146 - ((n * 17) % 30);
    const roof = n % 2 ? "a8 8 0 0116 0" : "l8-15 8 15";
    return [path(`M${x - 8} 182V${top}${roof}V182z`, "far"), block(x, top + 6, 3, 6, "lit")];
  });
  return [
    stars,
    path(
      "M-205 78h70a5 5 0 010 10h-70a5 5 0 010-10zM120 56h84a5 5 0 010 10h-84a5 5 0 010-10zM150 73h70a4 4 0 010 8h-70a4 4 0 010-8z",
      "cloud",
    ),
    towers,
    path("M-400 184V168l150-8 100 6 60 12h170l70-14 100-4 150 10v14z", "far"),
    path("M-400 182h800v40h-800z", "water"),
    path("M-225 194h50M-210 204h34M160 196h46M180 208h36", "glint"),
    path(`M-154 ${GROUND}h282l7 12-5 8 10 12h-308l12-14-4-8z`, "rock"),
    path(
      `M70 ${GROUND}h58l7 12-5 8 10 12H62l12-16zM-84 198l12 8-4 16h-14zM-10 200l12 10-6 12h-10z`,
      "shadow",
    ),
    block(-13, GROUND - 1, 290, 6, "coping"),
  ];
}

/** @param {[number, number]} focus */
function rays([x, y]) {
  const beams = Array.from({ length: 14 }, (_, n) =>
    s("path", { d: "M0 0L-34-340H34Z", transform: `rotate(${(n * 360) / 14})`, class: "ray" }),
  );
  const halos = [34, 52, 76].map((r) => s("circle", { r, class: "halo" }));
  return placed(x, y, 1, beams, halos);
}

/** @param {[number, number]} focus */
function sparks([x, y]) {
  const ring = Array.from({ length: 14 }, (_, n) => {
    const [angle, reach] = [(n * Math.PI) / 7 + 0.2, 46 + ((n * 23) % 34)];
    const [dx, dy] = [1.35 * reach * Math.cos(angle), 0.66 * reach * Math.sin(angle)];
    return dy < 26 && placed(dx, dy, 1, star(3 + (n % 3) * 1.6, n % 2 ? "spark" : "spark tinted"));
  });
  return placed(x, y, 1, cue("burst", CLIMAX, ring));
}

/** Where each lantern comes to rest, and its size. */
const LANTERNS = [
  [-168, 52, 0.8],
  [-136, 106, 0.65],
  [-110, 30, 1],
  [-72, 14, 0.6],
  [84, 18, 0.7],
  [130, 96, 0.9],
  [166, 112, 0.6],
];

const lanterns = () =>
  LANTERNS.map(([x, y, size], n) =>
    cue(
      "float",
      CLIMAX - 0.4 + ((n * 3) % 7) * 0.12,
      placed(
        x,
        y,
        size,
        s("circle", { r: 13, class: "halo" }),
        path("M-4 8L-6.500-3a6.500 6 0 0113 0L4 8z", "spark"),
        path("M-6.300-2a6.400 7 0 1112.600 0z", "painted"),
      ),
    ),
  );

/**
 * Each layer is a picture of its own, so that what moves is painted apart from what does not.
 * @param {Finale} finale @param {string} colour the winner's, or "" @param {boolean} festive
 */
export function scene({ name, focus, actors }, colour, festive) {
  /** @param {string} className @param {Child} children */
  const layer = (className, children) => {
    const picture = ornament("-124 0 248 220", className, children);
    picture.setAttribute("preserveAspectRatio", "xMidYMax meet");
    return picture;
  };
  return h(
    "div",
    { class: `finale ${colour}${festive ? " festive" : ""}`, "data-scene": name },
    layer("rays", rays(focus)),
    layer("landscape", landscape()),
    layer("actors", [festive && [lanterns(), sparks(focus)], actors]),
  );
}
