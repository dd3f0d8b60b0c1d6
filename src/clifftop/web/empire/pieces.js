/** The tiles and towers on Empire's board, and how each comes, goes and is heard. */

/** @import { Grid } from "../shell/stage/hexes.js" */
/** @import { Picture } from "../shell/types.js" */
/** @import { Space } from "./land.js" */
/** @import { View } from "./models.js" */
/** @import { Empire } from "./types.js" */

import { Layer } from "../shell/hexmap/layer.js";
import { s } from "../shell/widgets/dom.js";
import { dismiss, drop, FALL_MS } from "../shell/widgets/motion.js";
import { sound } from "../shell/widgets/sounds.js";
import { bridgeArt, bridgesOf, tileArt, tilesInOrder } from "./land.js";
import { towerArt } from "./towers.js";

/** Between the storeys that one card adds. */
const NEXT_STOREY_MS = 140;

export class Pieces {
  tiles = new Layer();
  bridges = new Layer();
  towers = new Layer();
  /** What is falling down. */
  rubble = s("g");
  /** @type {View | null} */
  #before = null;
  #drawnFrom = "";

  /** @param {Grid} grid @param {Picture<Empire>} picture @param {Space[]} spaces */
  draw(grid, { view, players }, spaces) {
    const facts = JSON.stringify([grid.turn, view.tiles, view.towers, players]);
    if (facts === this.#drawnFrom) return;
    this.#drawnFrom = facts;
    const before = this.#before ?? view;
    this.#before = view;
    const laid = view.tiles.filter(({ cell }) => before.tiles.every((old) => old.cell !== cell));
    const changed = spaces.filter(
      ({ name }) => JSON.stringify(towerOn(view, name)) !== JSON.stringify(towerOn(before, name)),
    );
    // With more changes than one move brings, the board has jumped to another position.
    const isOneMove = laid.length + changed.length === 1;

    // A tower has its boost's star at its foot instead.
    const starred = spaces.filter(({ name, boost }) => boost && !towerOn(view, name));
    const tiles = view.tiles.map((tile) => ({
      ...tile,
      boost: starred.some((space) => space.tile === tile),
    }));
    this.tiles.set(
      tilesInOrder(grid, tiles).map((tile) => [
        JSON.stringify([tile, grid.turn]),
        () => {
          const art = s("g", {}, tileArt(grid, tile));
          if (isOneMove && laid[0]?.cell === tile.cell) drop(art, 22);
          return art;
        },
      ]),
    );
    this.bridges.set(
      bridgesOf(grid, view.tiles).map((one) => [JSON.stringify(one), () => bridgeArt(one)]),
    );
    /** @type {Map<string, Element>} */
    const made = new Map();
    this.towers.set(
      [...spaces]
        .sort((a, b) => a.y - b.y)
        .flatMap((space) => {
          const tower = towerOn(view, space.name);
          if (!tower) return [];
          const { colour } = players[tower.owner];
          const make = () => {
            const art = towerArt(space, colour, tower.level);
            made.set(space.name, art);
            return art;
          };
          return [[JSON.stringify([tower, colour, space.x, space.y]), make]];
        }),
    );
    if (!isOneMove) return;
    if (laid.length) return sound("tile", FALL_MS / 1000);

    const [space] = changed;
    const [now, old] = [towerOn(view, space.name), towerOn(before, space.name)];
    const kept = now && old?.owner === now.owner ? Math.min(now.level, old.level) : 0;
    for (const [n, storey] of storeysOf(made.get(space.name)).slice(kept).entries()) {
      drop(storey, 26, n * NEXT_STOREY_MS);
      sound(kept + n === 2 ? "cap" : "build", (n * NEXT_STOREY_MS + FALL_MS) / 1000);
    }
    if (old && old.level > kept)
      this.#topple(towerArt(space, players[old.owner].colour, old.level), kept);
  }

  /** @param {Element} tower as it was @param {number} kept how many storeys still stand */
  #topple(tower, kept) {
    const falling = tower.querySelector(".cubes");
    if (!falling) return;
    falling.replaceChildren(...storeysOf(tower).slice(kept));
    this.rubble.replaceChildren(tower);
    dismiss(falling, { translate: ["0 0", "12px 8px"], rotate: ["0deg", "50deg"] }, 120);
    sound("capture", 0.12);
  }
}

/** @param {View} view @param {string} name */
const towerOn = ({ towers }, name) => towers.find(({ space }) => space === name);

/** @param {Element | undefined} tower */
const storeysOf = (tower) => [...(tower?.querySelectorAll(".storey") ?? [])];
