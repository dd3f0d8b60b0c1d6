/** Empire's land and towers. Each land has its own pattern, so it shows without its colour. */

import {
  across,
  bounds,
  centre,
  corner,
  farthestFirst,
  hexagon,
  outline,
} from "../shell/stage/hexes.js";
import { emblemShape, star } from "../shell/stage/pieces.js";
import { ornament, path, placed, s } from "../shell/widgets/dom.js";

/** @typedef {Omit<import("./models.js").TileView, "rotation">} Tile */
/** @typedef {{ name: string, points: number[][], x: number, y: number, tile: Tile, boost: boolean }} Space */

// Tiles are drawn a little small, and a bridge crosses the gap wherever two spaces are adjacent.
const SIZE = 46;

/** @type {Record<string, string>} */
export const MOTIFS = {
  yellow: "M0 5V-5M0-1L-2.500-4M0-1L2.500-4M0 2L-2.500-1M0 2L2.500-1",
  blue: "M-5-1q2.500-3 5 0t5 0M-5 3q2.500-3 5 0t5 0",
  red: "M-5.500 3.500L-1.500-4 1 .5 2.500-1.500 5.500 3.500Z",
};

/** @param {Tile} tile @returns {Space[]} */
export function spacesOf(tile) {
  const count = Math.max(...tile.edges) + 1;
  const size = 6 / count;
  const [cx, cy] = centre(tile.cell);
  return Array.from({ length: count }, (_, part) => {
    const first = Math.max(
      tile.edges.findIndex((owner, edge) => owner === part && tile.edges[(edge + 5) % 6] !== part),
      0,
    );
    const points = Array.from({ length: Math.min(size + 1, 6) }, (_, n) =>
      corner(tile.cell, first + n, SIZE),
    );
    const [x, y] =
      count === 1 ? [cx, cy] : corner(tile.cell, first + size / 2, count === 2 ? 21 : 24);
    return {
      name: tile.cell + "abc"[part],
      points: count === 3 ? [...points, [cx, cy]] : points,
      x,
      y,
      tile,
      boost: tile.boost && part === 0,
    };
  });
}

/** Each pair of adjacent spaces, with where its bridge lies. @param {Tile[]} tiles */
export function bridgesOf(tiles) {
  const byCell = new Map(tiles.map((tile) => [tile.cell, tile]));
  return tiles.flatMap(({ cell, edges }) =>
    edges.flatMap((part, edge) => {
      const [own, other, next] = [
        cell + "abc"[part],
        byCell.get(across(cell, edge)),
        edges[(edge + 1) % 6],
      ];
      const [[ax, ay], [bx, by]] = [corner(cell, edge), corner(cell, edge + 1)];
      const [x, y] = corner(cell, edge + 1, 33);
      return [
        ...(other && edge < 3
          ? [
              {
                ends: [own, other.cell + "abc"[other.edges[edge + 3]]],
                x: (ax + bx) / 2,
                y: (ay + by) / 2,
                angle: -60 * edge,
              },
            ]
          : []),
        ...(next !== part
          ? [{ ends: [own, cell + "abc"[next]], x, y, angle: 60 - 60 * edge }]
          : []),
      ];
    }),
  );
}

/** @param {Tile} tile @param {string} [className] */
export function tileArt(tile, className = "") {
  const motifs = [0, 1, 2, 3, 4, 5].map((edge) => {
    const [x, y] = corner(tile.cell, edge + 0.5, 28.5);
    return placed(x, y, 0.85, path(MOTIFS[tile.colour], "motif"));
  });
  const spaces = spacesOf(tile);
  return s(
    "g",
    { class: `land ${tile.colour} ${className}` },
    placed(0, 6, 1, path(hexagon(tile.cell, SIZE), "side")),
    spaces.map(({ points }) => path(outline(points), "plot")),
    motifs,
    spaces.map(({ x, y, boost }) =>
      placed(
        x,
        y,
        1,
        boost
          ? [s("circle", { r: 11, class: "boost" }), star(8.5, "boost-star")]
          : s("ellipse", { rx: 7, ry: 4.5, class: "footing" }),
      ),
    ),
  );
}

/** @param {Tile[]} tiles */
export const bridges = (tiles) =>
  bridgesOf(tiles).map(({ x, y, angle }) =>
    s("path", {
      d: "M-7-3.500h14v7h-14zM-2.300-3.500v7M2.300-3.500v7",
      transform: `translate(${x} ${y}) rotate(${angle})`,
      class: "bridge",
    }),
  );

/** A stack of cubes, with its owner's emblem and its level. @param {Space} space @param {string} colour @param {number} level @param {number} [levelBefore] */
export function towerArt({ x, y }, colour, level, levelBefore = level) {
  const cubes = Array.from({ length: level }, (_, n) =>
    placed(
      0,
      4 - 10 * n,
      1,
      s(
        "g",
        { class: n >= levelBefore ? "fresh" : "" },
        path("M-12-4L0 2V12L-12 6Z", "left"),
        path("M12-4L0 2V12L12 6Z", "right"),
        path("M0-10L12-4 0 2-12-4Z", "lid"),
      ),
    ),
  );
  const top = -10 * (level - 1);
  return placed(
    x,
    y - 2,
    1,
    s(
      "g",
      { class: `cubes ${colour}` },
      s("ellipse", { cy: 12, rx: 15, ry: 6, class: "shade" }),
      cubes,
      placed(0, top - 3, 0.5, emblemShape(colour, "flag")),
      s("circle", { cx: 11, cy: 11, r: 6.2, class: level === 3 ? "count tall" : "count" }),
      s("text", { x: 11, y: 14.4 }, level),
    ),
  );
}

/** A small still picture. @param {Tile[]} tiles @param {[space: string, colour: string, level: number][]} [towers] @param {Element[]} [over] */
export function still(tiles, towers = [], over = []) {
  const spaces = tiles.flatMap(spacesOf).sort((a, b) => a.y - b.y);
  return ornament(
    bounds(
      tiles.map(({ cell }) => cell),
      4,
    ).join(" "),
    "empire still",
    [...tiles].sort((a, b) => farthestFirst(a.cell, b.cell)).map((tile) => tileArt(tile)),
    bridges(tiles),
    over,
    spaces.map((space) =>
      towers
        .filter(([name]) => name === space.name)
        .map(([, colour, level]) => towerArt(space, colour, level)),
    ),
  );
}

/** A tile for a still picture. @param {string} cell @param {string} colour @param {boolean} [boost] @returns {Tile} */
export function sampleTile(cell, colour, boost = false) {
  const count = Object.keys(MOTIFS).indexOf(colour) + 1;
  return {
    cell,
    colour,
    boost,
    edges: [0, 1, 2, 3, 4, 5].map((edge) => Math.floor((edge * count) / 6)),
  };
}
