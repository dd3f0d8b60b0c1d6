/** How a map is best put on a screen: turned which way, how large, and with which part in view. */

import { Grid } from "../stage/hexes.js";

/** A point of the map is on the screen at `left + x * scale`, `top + y * scale`. @typedef {{ left: number, top: number, scale: number }} View */
/** The `rim` is the bare cells round the land, which may run off the screen. @typedef {{ land: string[], rim: string[] }} Extent */
/** Pixels to the map's unit: where a finger is sure, where more is no help, and the most to fit at. @typedef {{ sure: number, ample: number, largest: number }} Scales */

/** The room that a button takes, in pixels, and where it may be: the likeliest first. */
const BUTTON = 46;
const CORNERS = ["bottom-right", "bottom-left", "top-right", "top-left"];
/** How near to the middle of a cell a button may come. */
const CELL_REACH = 38;
/** The room round the land for its towers and cliffs, and round what is looked at. */
const MARGIN = { beside: 2, above: 8, below: 14 };
/** For the sake of a sure finger, the land may be this much larger than the screen. */
const OVERFLOW = 1.12;
/** How much of the rim stays in view where no scale would make a finger sure. */
const RIM_SHOWN = 22;
/** The least first, so that it wins a tie. Half a turn more fits the same. */
const TURNS = [30, -30, 60, -60, 90];

export class Framing {
  /** @param {Grid} grid @param {Extent} extent @param {number[]} room its width and height @param {Scales} scales */
  constructor(grid, extent, room, scales) {
    this.grid = grid;
    this.extent = extent;
    this.room = room;
    this.scales = scales;
    this.cells = [...extent.land, ...extent.rim];
    this.box = joined(this.#boxOf(extent.land), grid.bounds(this.cells, 1));
    this.whole = this.#wholeView();
    this.isWholeBest = this.#closeScale <= this.whole.scale;
  }

  /** The whole map if a finger is sure on it, and otherwise the land, with its rim cut off. */
  get best() {
    if (this.isWholeBest) return this.whole;
    const [x, y, width, height] = this.box;
    const middle = onScreen(this.whole, [x + width / 2, y + height / 2]);
    return this.covering(zoomed(this.whole, middle, this.#closeScale), this.extent.land);
  }

  /** The same map turned to fit, if that makes its cells larger by `gain`. @param {number} gain */
  turned(gain) {
    const { grid, extent, room, scales } = this;
    if (this.whole.scale >= scales.ample) return this;
    const best = TURNS.map(
      (by) => new Framing(new Grid(grid.turn + by), extent, room, scales),
    ).reduce((one, other) => (other.#merit > one.#merit * 1.01 ? other : one));
    return best.#merit > this.#merit * gain ? best : this;
  }

  /** Moves no more than it must to show some cells, or as many as fit. @param {View} view @param {string[]} cells @returns {View} */
  covering(view, cells) {
    if (!cells.length) return view;
    const [box, { scale }] = [this.#boxOf(cells), view];
    const [left, top] = [view.left, view.top].map((offset, axis) =>
      between(offset, -box[axis] * scale, this.room[axis] - (box[axis] + box[axis + 2]) * scale),
    );
    return { left, top, scale };
  }

  /** Also draws back, if it must. @param {View} view @param {string[]} cells */
  revealing(view, cells) {
    if (!cells.length) return view;
    const scale = Math.min(view.scale, fitting(this.#boxOf(cells), this.room));
    return this.covering(zoomed(view, this.middle, Math.max(scale, this.whole.scale)), cells);
  }

  /** The middle of the screen stays over the map. @param {View} view @returns {View} */
  tethered({ left, top, scale }) {
    const { box, middle } = this;
    const [x, y] = [left, top].map((offset, axis) => {
      const start = middle[axis] - box[axis] * scale;
      return between(offset, start, start - box[axis + 2] * scale);
    });
    return { left: x, top: y, scale };
  }

  /** Whether enough of a cell is in view to tap it. @param {View} view @param {string} cell */
  shows(view, cell) {
    const point = onScreen(view, this.grid.centre(cell));
    return point.every((along, axis) => along > 4 && along < this.room[axis] - 4);
  }

  /** Where the buttons hide least, which is where they are if that is as good. @param {View} view */
  clearCorner(view, now = CORNERS[0]) {
    const [cells, buttons] =
      view.scale > this.whole.scale ? [this.extent.land, 2] : [this.cells, 1];
    const hidden = (/** @type {string} */ corner) => this.#under(view, cells, corner, buttons);
    return CORNERS.reduce((best, other) => (hidden(other) < hidden(best) ? other : best), now);
  }

  /** How many cells lie under some buttons. @param {View} view @param {string[]} cells @param {string} corner @param {number} buttons */
  #under(view, cells, corner, buttons) {
    const reach = CELL_REACH * view.scale;
    return cells.filter((cell) => {
      const [x, y] = onScreen(view, this.grid.centre(cell));
      const across = corner.endsWith("left") ? x : this.room[0] - x;
      const down = corner.startsWith("top") ? y : this.room[1] - y;
      return across < buttons * BUTTON + reach && down < BUTTON + reach;
    }).length;
  }

  get middle() {
    return this.room.map((length) => length / 2);
  }

  /** Larger cells are better, and most of all those that need no confirming. */
  get #merit() {
    const isSure = Math.max(this.whole.scale, this.#closeScale) >= this.scales.sure;
    return this.whole.scale * (isSure ? 1.12 : 1);
  }

  get #closeScale() {
    const { grid, room, extent, scales } = this;
    if (!extent.rim.length) return 0;
    return fitting(this.#boxOf(extent.land), room) * OVERFLOW >= scales.sure
      ? scales.sure
      : fitting(grid.bounds(extent.land, RIM_SHOWN), room);
  }

  /** @param {string[]} cells */
  #boxOf(cells) {
    const [x, y, width, height] = this.grid.bounds(cells, MARGIN.beside);
    return [x, y - MARGIN.above, width, height + MARGIN.above + MARGIN.below];
  }

  /** As large as it can be with no cell under the button: round it, above it or beside it. */
  #wholeView() {
    const [[across, down], [x, y, width, height]] = [this.room, this.box];
    const [free, above, beside] = [
      [across, down],
      [across, down - BUTTON],
      [across - BUTTON, down],
    ].map((room) => {
      const scale = Math.max(Math.min(fitting(this.box, room), this.scales.largest), 0.01);
      const [left, top] = [x + width / 2, y + height / 2].map((at, n) => room[n] / 2 - at * scale);
      return { left, top, scale };
    });
    const isClear = CORNERS.some((corner) => !this.#under(free, this.cells, corner, 1));
    return isClear ? free : beside.scale > above.scale ? beside : above;
  }
}

/** @param {View} view @param {number[]} point */
export const onScreen = ({ left, top, scale }, [x, y]) => [left + x * scale, top + y * scale];

/** What is at one point of the screen stays there. @param {View} view @param {number[]} point @param {number} scale @returns {View} */
export function zoomed(view, [x, y], scale) {
  const by = scale / view.scale;
  return { left: x - (x - view.left) * by, top: y - (y - view.top) * by, scale };
}

/** @param {number[]} box @param {number[]} room */
const fitting = ([, , width, height], [across, down]) => Math.min(across / width, down / height);

/** @param {number} value @param {number} one @param {number} other */
const between = (value, one, other) =>
  Math.min(Math.max(value, Math.min(one, other)), Math.max(one, other));

/** The box round two boxes. @param {number[]} one @param {number[]} other */
function joined(one, other) {
  const starts = [0, 1].map((axis) => Math.min(one[axis], other[axis]));
  const ends = [0, 1].map((axis) =>
    Math.max(...[one, other].map((box) => box[axis] + box[axis + 2])),
  );
  return [...starts, ends[0] - starts[0], ends[1] - starts[1]];
}
