/** A board of hexagons that grows. It turns to fit the screen, follows the action, and can be pulled about. */

/** @import { Grid } from "../stage/hexes.js" */
/** @import { Spot } from "../stage/spots.js" */
/** @import { Host } from "../types.js" */
/** @import { Extent, View } from "./framing.js" */

import { UNTURNED } from "../stage/hexes.js";
import { Spots } from "../stage/spots.js";
import { h, s } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { msg } from "../widgets/messages.js";
import { repeatable } from "../widgets/taps.js";
import { Camera } from "./camera.js";
import { Framing, onScreen, zoomed } from "./framing.js";
import { Gestures } from "./gestures.js";

/**
 * What is on the board at one time.
 * @typedef {object} Shown
 * @property {Extent} extent
 * @property {number | null} mover
 * @property {string[]} marked the cells that are being read about
 * @property {string[] | null} next those on offer in a move that has been begun
 * @property {(grid: Grid) => (Spot & { width?: number })[]} paint draws it, and gives its spots
 */

// Widths of a spot on screen, in pixels. Below the first a tap only looks closer; below the second
// it is asked about before it costs anything; above the third the map is not worth turning.
const TOO_SMALL = 20;
const SURE = 44;
const AMPLE = 56;
const LARGEST_SCALE = 3;
/** How much larger its cells must get for a map to turn: on a new screen, as it grows, and as panels come and go. */
const GAIN = { first: 1.02, grown: 1.15, squeezed: 1.3 };

export class HexBoard {
  /** @type {(spot: Spot) => void} */
  onLook = () => {};
  /** @type {Shown | null} */
  #shown = null;
  /** Null until the board has a size. @type {Framing | null} */
  #framing = null;
  /** The page chooses the view, unless the player has asked for the whole map or zoomed in. @type {"best" | "whole" | "free"} */
  #mode = "best";
  #room = [0, 0];
  /** Catches up with what happened while a finger was on the map. @type {(() => void) | null} */
  #overdue = null;
  #scales;
  #camera;
  #gestures;

  /** @param {string} label @param {Pick<Host, "tap">} host @param {number} spotWidth of a spot that gives none, in the board's units @param {number} largest scale to fit it at */
  constructor(label, host, spotWidth, largest) {
    this.#scales = { sure: (SURE + 0.5) / spotWidth, ample: AMPLE / spotWidth, largest };
    this.svg = s("svg", { role: "group", "aria-label": label });
    this.art = s("g", { "aria-hidden": "true" });
    this.spots = new Spots(
      this.svg,
      (/** @type {Spot & { width?: number }} */ spot, byPointer) => {
        const { view, isMoving } = this.#camera;
        const width = (spot.width ?? spotWidth) * view.scale;
        this.onLook(spot);
        if (byPointer && width < TOO_SMALL) this.#centreOn(spot, (SURE + 4) / spotWidth);
        else host.tap(spot.target, byPointer && (width < SURE || isMoving));
      },
      (spot) => {
        this.onLook(spot);
        this.#bringIntoView(spot);
      },
    );
    const world = this.svg.appendChild(s("g", { class: "world" }, this.art, this.spots.layer));
    this.#camera = new Camera(this.svg, world);
    this.fitButton = iconButton("fit", msg("Show the whole board"), () =>
      this.#glide(this.#chosen({ ...this.#camera.view, scale: 0 })),
    );
    const closer = iconButton("closer", msg("Look closer"), () => this.#lookCloser());
    const viewport = h("div", { class: "viewport" }, this.svg);
    this.buttons = h("div", { class: "zoom" }, this.fitButton, repeatable("zoom", closer));
    this.element = h("div", { class: "hexboard" }, viewport, this.buttons);
    this.#gestures = new Gestures(
      viewport,
      (from, to, factor) => this.#pull(from, to, factor),
      (hasPulled) => {
        if (hasPulled) this.#camera.jump(this.#camera.view);
        else this.#overdue?.();
        this.#overdue = null;
      },
    );
    new ResizeObserver(([{ contentRect: box }]) => this.#resize([box.width, box.height])).observe(
      this.element,
    );
  }

  get grid() {
    return this.#framing?.grid ?? UNTURNED;
  }

  /** The map turns only between turns, and moves within one only to show something. @param {Shown} shown */
  show(shown) {
    const [before, { grid }] = [this.#shown, this];
    this.#shown = shown;
    const isNewTurn = shown.mover !== before?.mover;
    const isHeld = this.#gestures.isHeld;
    if (this.#framing) this.#frame(isNewTurn && !isHeld ? GAIN.grown : Infinity);
    this.spots.set(shown.paint(this.grid));
    const sight = (/** @type {Shown} */ { extent, marked, next }) =>
      JSON.stringify([extent, marked, next]);
    if (!before) return this.#resize(this.#room);
    if (!isNewTurn && sight(shown) === sight(before)) return;
    const hasShrunk = shown.extent.land.length < before.extent.land.length;
    const follow = () => this.#follow(!isNewTurn && !hasShrunk, this.grid.turn - grid.turn);
    if (isHeld) this.#overdue = follow;
    else follow();
  }

  /** @param {string} cell */
  isOnTheLeft(cell) {
    return onScreen(this.#camera.view, this.grid.centre(cell))[0] < this.#room[0] / 2;
  }

  /** @param {number} gain what a turn must bring */
  #frame(gain) {
    if (!this.#shown) return;
    const mayTurn = gain < Infinity && this.#mode !== "free";
    // Turns would add up, and a phone that is turned and turned back would show the map upside down.
    const grid = mayTurn && gain === GAIN.first ? UNTURNED : this.grid;
    const framing = new Framing(grid, this.#shown.extent, this.#room, this.#scales);
    this.#framing = mayTurn ? framing.turned(gain) : framing;
  }

  /** @param {number[]} room */
  #resize(room) {
    if (!room.every(Boolean)) return;
    // Only the height changes as words and cards come and go.
    const [isNewScreen, { grid }] = [room[0] !== this.#framing?.room[0], this];
    this.#room = room;
    if (!this.#shown) return;
    const isBegun = Boolean(this.#shown.next) || this.#gestures.isHeld;
    this.#frame(isNewScreen ? GAIN.first : isBegun ? Infinity : GAIN.squeezed);
    if (this.grid !== grid) this.spots.set(this.#shown.paint(this.grid));
    this.#follow(isBegun && !isNewScreen, this.grid.turn - grid.turn);
    if (isNewScreen) this.#camera.jump(this.#camera.view);
  }

  /** @param {boolean} holdsStill unless that would hide something @param {number} [turn] */
  #follow(holdsStill, turn = 0) {
    const [framing, now] = [this.#framing, this.#camera.view];
    if (!framing || !this.#shown) return;
    const { marked, next } = this.#shown;
    const aimed = (/** @type {View} */ view) =>
      framing.covering(next ? view : framing.revealing(view, marked), next ?? []);
    const isWhole = this.#mode === "whole" || (this.#mode === "best" && framing.isWholeBest);
    const view = isWhole
      ? framing.whole
      : aimed(this.#mode === "free" ? framing.tethered(now) : framing.best);
    const isLost = (/** @type {string} */ cell) =>
      framing.shows(view, cell) && !framing.shows(now, cell);
    const needed = isWhole ? framing.cells : [...marked, ...(next ?? [])];
    const isTooSmall = now.scale < Math.min(view.scale, this.#scales.sure) * 0.99;
    if (!holdsStill || isTooSmall || needed.some(isLost)) this.#glide(view, turn);
  }

  /** @param {View} view @param {number} [turn] */
  #glide(view, turn) {
    if (!this.#framing) return;
    this.#camera.glide(view, this.#framing.middle, turn);
    this.fitButton.hidden = view.scale <= this.#framing.whole.scale;
    const { dataset } = this.buttons;
    if (this.#mode !== "free") dataset.corner = this.#framing.clearCorner(view, dataset.corner);
  }

  /** The nearest to a view that the player asks for, which is then kept to. @param {View} view */
  #chosen(view) {
    const framing = this.#framing;
    if (!framing) return view;
    if (view.scale <= framing.whole.scale * 1.001) {
      this.#mode = framing.isWholeBest ? "best" : "whole";
      return framing.whole;
    }
    if (view.scale !== this.#camera.view.scale) this.#mode = "free";
    return framing.tethered(view);
  }

  #lookCloser() {
    const [framing, { view }] = [this.#framing, this.#camera];
    if (!framing) return;
    if (this.#mode === "whole" && !framing.isWholeBest) {
      this.#mode = "best";
      return this.#follow(false);
    }
    const scale = Math.min(view.scale * 1.6, LARGEST_SCALE);
    this.#glide(this.#chosen(zoomed(view, framing.middle, scale)));
  }

  /** @param {Spot} spot @param {number} scale */
  #centreOn({ x, y }, scale) {
    const [left, top] = [x, y].map((along, axis) => this.#room[axis] / 2 - along * scale);
    this.#glide(this.#chosen({ left, top, scale }));
  }

  /** @param {Spot} spot */
  #bringIntoView(spot) {
    const { view } = this.#camera;
    const isNearAnEdge = onScreen(view, [spot.x, spot.y]).some(
      (along, axis) => Math.min(along, this.#room[axis] - along) < SURE / 2,
    );
    if (isNearAnEdge) this.#centreOn(spot, view.scale);
  }

  /** @param {number[]} from @param {number[]} to @param {number} factor */
  #pull(from, to, factor) {
    const { view: now } = this.#camera;
    const { left, top, scale } = zoomed(now, from, Math.min(now.scale * factor, LARGEST_SCALE));
    const view = this.#chosen({ left: left + to[0] - from[0], top: top + to[1] - from[1], scale });
    this.#camera.slide(view);
    this.fitButton.hidden = view === this.#framing?.whole;
  }
}
