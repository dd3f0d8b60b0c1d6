/** Empire's land. Each kind has its own pattern, so it shows without its colour. */

/** @import { Grid } from "../shell/stage/hexes.js" */

import { bevel, cliff, grain, onCell } from "../shell/hexmap/ground.js";
import { across, outline, UNTURNED } from "../shell/stage/hexes.js";
import { ornament, path, placed, s } from "../shell/widgets/dom.js";
import { boostArt, towerArt } from "./towers.js";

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

/** What grows on each land, from a point: first its body, and then the light on it. @type {Record<string, string[]>} */
const SCENERY = {
  yellow: [
    "m0 5v-8m0 4l-2.400-2.600m2.400 2.600l2.400-2.600m-2.400 5.400l-2.400-2.600m2.400 2.600l2.400-2.600",
    "m0-3.500v-1.500m-2.400 2.600l-.6-.8m5.400 .8l.6-.8",
  ],
  blue: ["m-4 2q2-2.500 4 0t4 0", "m-6-1.500q2-2.500 4 0t4 0"],
  red: ["m-6 3.500l4.500-8 2.500 4.500 1.500-2 3.500 5.500z", "m-6 3.500l4.500-8 .6 4-1.600 4z"],
};

/** @param {Grid} grid @param {Tile} tile @returns {Space[]} */
export function spacesOf(grid, tile) {
  const count = Math.max(...tile.edges) + 1;
  const size = 6 / count;
  const [cx, cy] = grid.centre(tile.cell);
  return Array.from({ length: count }, (_, part) => {
    const first = Math.max(
      tile.edges.findIndex((owner, edge) => owner === part && tile.edges[(edge + 5) % 6] !== part),
      0,
    );
    const points = Array.from({ length: Math.min(size + 1, 6) }, (_, n) =>
      grid.corner(tile.cell, first + n, SIZE),
    );
    const [x, y] =
      count === 1 ? [cx, cy] : grid.corner(tile.cell, first + size / 2, count === 2 ? 21.5 : 25);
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

/** Each pair of adjacent spaces, with where its bridge lies. @param {Grid} grid @param {Tile[]} tiles */
export function bridgesOf(grid, tiles) {
  const byCell = new Map(tiles.map((tile) => [tile.cell, tile]));
  return tiles.flatMap(({ cell, edges }) =>
    edges.flatMap((part, edge) => {
      const [own, other, next] = [
        cell + "abc"[part],
        byCell.get(across(cell, edge)),
        edges[(edge + 1) % 6],
      ];
      const [[ax, ay], [bx, by]] = [grid.corner(cell, edge), grid.corner(cell, edge + 1)];
      const [x, y] = grid.corner(cell, edge + 1, 35);
      return [
        ...(other && edge < 3
          ? [
              {
                ends: [own, other.cell + "abc"[other.edges[edge + 3]]],
                x: (ax + bx) / 2,
                y: (ay + by) / 2,
                angle: grid.turn - 60 * edge,
              },
            ]
          : []),
        ...(next !== part
          ? [{ ends: [own, cell + "abc"[next]], x, y, angle: grid.turn + 60 - 60 * edge }]
          : []),
      ];
    }),
  );
}

/** @param {Grid} grid @param {Tile} tile @param {string} [className] */
export function tileArt(grid, tile, className = "") {
  const spaces = spacesOf(grid, { ...tile, cell: "0,0" });
  const inner = spaces.map(({ points, x, y }) =>
    points.map(([px, py]) => [x + (px - x) * 0.92, y + (py - y) * 0.92]),
  );
  // It keeps clear of the bridges, which lie between the corners and on the borders of spaces.
  const places = spaces.flatMap(({ points, x, y }, part) =>
    points.map(([px, py], n) => {
      const share = (spaces.length === 3 ? 0.52 : 0.62) + 0.08 * grain(tile.cell, 6 * part + n);
      return `M${(x + (px - x) * share).toFixed(1)} ${(y + (py - y) * share).toFixed(1)}`;
    }),
  );
  const [body, light] = SCENERY[tile.colour].map((shape) => places.join(shape) + shape);
  const face = s(
    "g",
    { class: "face" },
    path(spaces.map(({ points }) => outline(points)).join(""), "plot"),
    bevel(inner),
    path(body, "scenery"),
    path(light, "scenery-light"),
    spaces.map(({ x, y, boost }) =>
      boost
        ? placed(x, y, 1, boostArt())
        : s("ellipse", { cx: x, cy: y, rx: 8, ry: 5.5, class: "footing" }),
    ),
  );
  const kind = `land ${tile.colour} ${className}`;
  return s("g", { class: kind }, onCell(grid, tile.cell, cliff(grid, tile.cell, SIZE, 16), face));
}

/** From back to front. @template {Tile} T @param {Grid} grid @param {T[]} tiles */
export const tilesInOrder = (grid, tiles) =>
  grid
    .farthestFirst(tiles.map(({ cell }) => cell))
    .flatMap((cell) => tiles.filter((tile) => tile.cell === cell));

/** @param {{ x: number, y: number, angle: number }} bridge */
export const bridgeArt = ({ x, y, angle }) =>
  s("path", {
    d: "M-7-3.200q7-1.600 14 0v6.400q-7 1.600-14 0zM-3.500-3.700v7.400M0-4v8M3.500-3.700v7.400",
    transform: `translate(${x} ${y}) rotate(${angle})`,
    class: "bridge",
  });

/** A small still picture. @param {Tile[]} tiles @param {[space: string, colour: string, level: number][]} [towers] @param {Element[]} [over] */
export function still(tiles, towers = [], over = []) {
  const grid = UNTURNED;
  const spaces = tiles.flatMap((tile) => spacesOf(grid, tile)).sort((a, b) => a.y - b.y);
  const [x, y, width, height] = grid.bounds(
    tiles.map(({ cell }) => cell),
    2,
  );
  return ornament(
    [x, y, width, height + 10].join(" "),
    "empire still",
    tilesInOrder(grid, tiles).map((tile) => tileArt(grid, tile)),
    bridgesOf(grid, tiles).map(bridgeArt),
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
