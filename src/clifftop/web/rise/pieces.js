/** The tiles, workers and towers on Rise's board, and how each comes, goes and is heard. */

/** @import { Grid } from "../shell/stage/hexes.js" */
/** @import { View } from "./models.js" */

import { onCell } from "../shell/hexmap/ground.js";
import { Layer } from "../shell/hexmap/layer.js";
import { s } from "../shell/widgets/dom.js";
import { animate, dismiss, drop, FALL_MS } from "../shell/widgets/motion.js";
import { sound } from "../shell/widgets/sounds.js";
import { tile, tower, worker } from "./art.js";

const HOP_MS = 340;
/** With more new pieces than one action brings, the board has jumped to another position. */
const MOST_NEW = 2;

export class Pieces {
  tiles = new Layer();
  standing = new Layer();
  /** @type {View | null} */
  #before = null;

  /** @param {number} height the layers of a finished tower */
  constructor(height) {
    this.height = height;
  }

  /** @param {Grid} grid @param {View} view @param {string[]} givenUp the workers chosen for a sacrifice */
  draw(grid, view, givenUp) {
    const before = this.#before ?? view;
    this.#before = view;
    const [laid, come, gone] = [
      missing(view.tiles, before.tiles),
      view.workers.flatMap((cells, seat) => missing(cells, before.workers[seat])),
      before.workers.flatMap((cells, seat) => missing(cells, view.workers[seat])),
    ];
    const isOneAction = laid.length + come.length <= MOST_NEW;
    // A drop also takes two workers of the side that gains one.
    const own = gone.filter((cell) => seatOn(before, cell) === seatOn(view, come[0]));
    const from = come.length === 1 && own.length === 1 ? own[0] : null;
    const layersBefore = (/** @type {string} */ cell) =>
      before.towers.find((old) => old.cell === cell)?.layers ?? 0;

    this.tiles.set(
      grid.farthestFirst(view.tiles).map((cell) => [
        `${cell} ${grid.turn}`,
        () => {
          const art = tile(cell, grid);
          if (isOneAction && laid.includes(cell)) drop(art, 40);
          return onCell(grid, cell, art);
        },
      ]),
    );

    /** @param {string} cell @returns {[string, () => Element]} */
    const standingOn = (cell) => {
      const built = view.towers.find((one) => one.cell === cell);
      const look = built ? JSON.stringify(built) : [seatOn(view, cell), givenUp.includes(cell)];
      const make = () => {
        const art = built ? tower(built, this.height) : worker(seatOn(view, cell));
        const piece = s(
          "g",
          { class: givenUp.includes(cell) ? "upright given-up" : "upright" },
          art,
        );
        if (built && isOneAction)
          for (const storey of [...art.querySelectorAll(".storey")].slice(layersBefore(cell)))
            drop(storey, 46, HOP_MS);
        else if (from && come.includes(cell)) hop(piece, grid, from, cell);
        else if (isOneAction && come.includes(cell)) drop(piece, 44);
        return onCell(grid, cell, piece);
      };
      return [`${cell} ${grid.turn} ${look}`, make];
    };
    const taken = gone.filter((cell) => isOneAction && cell !== from);
    const cells = [...view.workers.flat(), ...view.towers.map(({ cell }) => cell)];
    this.standing.set(grid.farthestFirst(cells).map(standingOn), (piece, key) => {
      const [cell, turn] = key.split(" ");
      if (!taken.includes(cell) || Number(turn) !== grid.turn) return piece.remove();
      dismiss(piece, { translate: ["0 0", "0 -26px"] }, from ? HOP_MS / 2 : 0);
    });

    if (!isOneAction) return;
    const landing = (from ? HOP_MS : FALL_MS) / 1000;
    if (laid.length) sound("tile", landing);
    if (come.length) sound("move", landing);
    if (taken.length) sound("capture", from ? landing / 2 : 0);
    const risen = view.towers.filter(({ cell, layers }) => layers > layersBefore(cell));
    const isFinished = risen.some(({ layers }) => layers === this.height);
    if (risen.length) sound(isFinished ? "cap" : "build", (HOP_MS + FALL_MS) / 1000);
  }
}

/** Those of `some` that are not among `others`. @param {string[]} some @param {string[]} others */
const missing = (some, others) => some.filter((cell) => !others.includes(cell));

/** @param {View} view @param {string} cell */
const seatOn = ({ workers }, cell) => workers.findIndex((cells) => cells.includes(cell));

/** An arc, which is higher for a jump. @param {Element} piece @param {Grid} grid @param {string} from @param {string} to */
function hop(piece, grid, from, to) {
  const [x, y] = grid.centre(from).map((along, axis) => along - grid.centre(to)[axis]);
  const height = Math.min(Math.hypot(x, y) * 0.3, 56);
  const frames = Array.from({ length: 9 }, (_, step) => {
    const left = 1 - step / 8;
    return {
      transform: `translate(${x * left}px, ${y * left - 4 * height * left * (1 - left)}px)`,
    };
  });
  animate(piece, frames, HOP_MS);
}
