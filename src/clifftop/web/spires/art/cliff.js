/** The rock under the garden: triangles between rings of points, each lit by the way that it faces. */

/** @import { Camera } from "./camera.js" */

import { path, s } from "../../shell/widgets/dom.js";

/** From the top: how wide each ring is against the parapet, and how far down. */
const RINGS = [
  [0.985, 0.02],
  [0.97, 0.34],
  [0.78, 0.72],
  [0.42, 1.18],
  [0, 1.55],
];
const POINTS = 20;
const LIGHTS = ["lit", "half-lit", "unlit"];

/** The same scatter at every visit, from 0 to 1. @param {number} seed */
export const scatter = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** Each point is across, along and down, in halves of the garden's width. */
const ROCK = RINGS.flatMap(([width, drop], ring) =>
  Array.from({ length: POINTS }, (_, n) => {
    const rough = (/** @type {number} */ salt) => ring && scatter(97 * ring + n + salt) - 0.5;
    const angle = (2 * Math.PI * (n + 0.5 + 0.7 * rough(0))) / POINTS;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    const toEdge = 1 / Math.max(Math.abs(x), Math.abs(y));
    const far = width * Math.min(toEdge, 1.37 - 0.06 * ring) * (1 + 0.07 * rough(40));
    return { x: x * far, y: y * far, down: drop + 0.24 * width * rough(70) };
  }),
);

/** The next one in its ring. @param {number} point */
const after = (point) => point - (point % POINTS) + ((point + 1) % POINTS);

/** A facet's `bearing` is in degrees, clockwise from the right, and its `tone` darkens it. */
const FACETS = ROCK.slice(POINTS).flatMap((_, n) =>
  [
    [n, n + POINTS, after(n)],
    [after(n), n + POINTS, after(n) + POINTS],
  ].map(([a, b, c], which) => ({
    a,
    b,
    c,
    bearing: (360 * (n + 1)) / POINTS,
    tone: 0.25 + 0.2 * Math.floor(n / POINTS) + 0.6 * which + 1.3 * scatter(2 * n + which),
  })),
);

/** The strands that hang from the top ring: after which point, how far on, and how long. */
const IVY = ROCK.slice(0, POINTS).flatMap((_, n) =>
  (scatter(n + 5) < 0.55 ? [1, 2, 3, 4] : []).map((strand) => ({
    n,
    along: (strand + 3) / 11,
    length: 0.03 + 0.15 * scatter(n + 9 * strand),
  })),
);

export class Cliff {
  #rocks = LIGHTS.map((light) => path("", `rock ${light}`));
  #ivy = path("", "ivy");
  element = s("g", {}, this.#rocks, this.#ivy);

  /** @param {number[]} centre @param {number} half of the garden's width */
  constructor(centre, half) {
    this.centre = centre;
    this.half = half;
  }

  /** @param {Camera} camera */
  aim(camera) {
    const { centre, half } = this;
    const depth = half * camera.between([1.35, 1]);
    const points = ROCK.map(({ x, y, down }) => {
      const seen = camera.project([centre[0] + half * x, centre[1] + half * y]);
      return { x: Math.round(seen[0]), y: Math.round(seen[1] + depth * down) };
    });
    const shapes = LIGHTS.map(() => "");
    for (const facet of FACETS) {
      const [a, b, c] = [points[facet.a], points[facet.b], points[facet.c]];
      const facesAway = (b.x - a.x) * (c.y - a.y) <= (c.x - a.x) * (b.y - a.y);
      if (facesAway) continue;
      const rightward = Math.cos(((facet.bearing + camera.yaw) * Math.PI) / 180);
      const light = Math.max(0, Math.min(2, Math.floor(facet.tone + rightward)));
      shapes[light] += `M${a.x} ${a.y} ${b.x} ${b.y} ${c.x} ${c.y}Z`;
    }
    for (const [light, rock] of this.#rocks.entries()) rock.setAttribute("d", shapes[light]);
    const strands = IVY.map(({ n, along, length }) => {
      const [from, to] = [points[n], points[after(n)]];
      const [x, y] = [from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along];
      return to.x < from.x ? `M${Math.round(x)} ${Math.round(y)}v${Math.round(half * length)}` : "";
    });
    this.#ivy.setAttribute("d", strands.join(""));
  }
}
