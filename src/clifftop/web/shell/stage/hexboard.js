/** A board of hexagons that grows: it keeps itself in view, and can be pinched, dragged and wheeled. */

/** @import { Host } from "../types.js" */
/** @import { Spot } from "./spots.js" */

import { h, s } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { msg } from "../widgets/messages.js";
import { DRIFT, repeatable } from "../widgets/taps.js";
import { bounds, centre } from "./hexes.js";
import { Spots } from "./spots.js";

// Sizes of a spot on screen, in pixels. Below the first a tap only looks closer; below the second
// it is asked about before it costs anything.
const TOO_SMALL = 20;
const SURE = 44;
const LARGEST_SCALE = 3;
const BUTTON = 40;

export class HexBoard {
  /** The point of the board at the middle of the view, and pixels to the unit. */
  #view = { x: 0, y: 0, scale: 1 };
  #whole = [-50, -50, 100, 100];
  #fitted = true;
  /** @type {string[]} */
  #marked = [];
  /** @type {Map<number, number[]>} */
  #fingers = new Map();
  #dragging = false;

  /** @param {string} label @param {Pick<Host, "tap">} host @param {number} spotSize a spot's width, in the board's units @param {number} largestFit */
  constructor(label, host, spotSize, largestFit) {
    this.largestFit = largestFit;
    this.svg = s("svg", { role: "group", "aria-label": label });
    this.art = s("g", { "aria-hidden": "true" });
    /** @type {(spot: Spot) => void} */
    this.onLook = () => {};
    this.spots = new Spots(
      this.svg,
      (spot, byPointer) => {
        const size = spotSize * this.#view.scale;
        this.onLook(spot);
        if (byPointer && size < TOO_SMALL)
          this.#look({ x: spot.x, y: spot.y, scale: (SURE + 4) / spotSize });
        else host.tap(spot.target, byPointer && size < SURE);
      },
      (spot) => {
        this.onLook(spot);
        this.#bringIntoView([spot.x, spot.y]);
      },
    );
    this.world = this.svg.appendChild(s("g", { class: "world" }, this.art, this.spots.layer));
    this.fitButton = iconButton("fit", msg("Show the whole board"), () => this.#fit());
    const closer = iconButton("search", msg("Look closer"), () =>
      this.#look({ ...this.#view, scale: this.#view.scale * 1.6 }),
    );
    this.element = h(
      "div",
      { class: "hexboard" },
      this.svg,
      h("div", { class: "zoom" }, this.fitButton, repeatable("zoom", closer)),
    );
    new ResizeObserver(() =>
      this.#instantly(() => (this.#fitted ? this.#fit() : this.#revealMarked())),
    ).observe(this.element);
    this.#listen();
  }

  /** @param {string[]} cells all of the board @param {Spot[]} spots @param {string[]} marked cells that are being read about */
  show(cells, spots, marked) {
    this.#whole = bounds([...cells, ...marked], 14);
    this.spots.set(spots);
    const isNew = String(marked) !== String(this.#marked);
    this.#marked = marked;
    if (this.#fitted) this.#fit();
    else if (isNew) this.#revealMarked();
  }

  /** @param {string} cell */
  isOnTheLeft(cell) {
    return centre(cell)[0] < this.#view.x;
  }

  /** Moves, and draws back, no more than it must. */
  #revealMarked() {
    if (!this.#marked.length) return this.#apply();
    const [left, top, width, height] = bounds(this.#marked, 4);
    const [across, down] = [this.element.clientWidth, this.element.clientHeight];
    const scale = Math.min(this.#view.scale, across / width, down / height);
    /** @param {number} middle @param {number} start @param {number} length @param {number} room */
    const covering = (middle, start, length, room) =>
      Math.min(Math.max(middle, start + length - room / scale / 2), start + room / scale / 2);
    return this.#look({
      x: covering(this.#view.x, left, width, across),
      y: covering(this.#view.y, top, height, down),
      scale,
    });
  }

  /** @param {number[]} point */
  #bringIntoView([x, y]) {
    const { scale } = this.#view;
    const outside =
      Math.abs(x - this.#view.x) * scale > this.element.clientWidth / 2 - 24 ||
      Math.abs(y - this.#view.y) * scale > this.element.clientHeight / 2 - 24;
    if (outside && !this.#fitted) this.#look({ x, y, scale });
  }

  /** The whole board, as large as it can be while clear of the buttons: beside or above them. */
  get #fittedView() {
    const [left, top, width, height] = this.#whole;
    const { clientWidth, clientHeight } = this.element;
    const [beside, above] = [
      [BUTTON, 0],
      [0, BUTTON],
    ].map(([across, down]) => {
      const scale = Math.max(
        Math.min((clientWidth - across) / width, (clientHeight - down) / height, this.largestFit),
        0.01,
      );
      return {
        x: left + (width + across / scale) / 2,
        y: top + (height + down / scale) / 2,
        scale,
      };
    });
    return beside.scale > above.scale ? beside : above;
  }

  #fit() {
    this.#view = this.#fittedView;
    this.#fitted = true;
    this.#apply();
  }

  /** The middle of the view stays over the board. @param {{ x: number, y: number, scale: number }} view */
  #look({ x, y, scale }) {
    if (scale <= this.#fittedView.scale * 1.001) return this.#fit();
    const [left, top, width, height] = this.#whole;
    this.#view = {
      x: Math.min(Math.max(x, left), left + width),
      y: Math.min(Math.max(y, top), top + height),
      scale: Math.min(scale, LARGEST_SCALE),
    };
    this.#fitted = false;
    return this.#apply();
  }

  #apply() {
    const { x, y, scale } = this.#view;
    const [left, top] = [
      this.element.clientWidth / 2 - x * scale,
      this.element.clientHeight / 2 - y * scale,
    ];
    this.world.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
    this.fitButton.hidden = this.#fitted;
  }

  /** With no glide. @param {() => void} change */
  #instantly(change) {
    this.world.style.transition = "none";
    change();
    getComputedStyle(this.world).transform;
    this.world.style.transition = "";
  }

  /** Moves the board's point under `from` on the screen to `to`. @param {number[]} from @param {number[]} to @param {number} factor */
  #pull(from, to, factor) {
    const box = this.element.getBoundingClientRect();
    const [midX, midY] = [box.left + box.width / 2, box.top + box.height / 2];
    const old = this.#view;
    const scale = Math.min(old.scale * factor, LARGEST_SCALE);
    const x = old.x + (from[0] - midX) / old.scale - (to[0] - midX) / scale;
    const y = old.y + (from[1] - midY) / old.scale - (to[1] - midY) / scale;
    this.#instantly(() => this.#look({ x, y, scale }));
  }

  #listen() {
    const { svg } = this;
    svg.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        const at = [event.clientX, event.clientY];
        this.#pull(at, at, Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)));
      },
      { passive: false },
    );
    svg.addEventListener("pointerdown", (event) =>
      this.#fingers.set(event.pointerId, [event.clientX, event.clientY]),
    );
    svg.addEventListener("pointermove", (event) => {
      const [from, to] = [this.#fingers.get(event.pointerId), [event.clientX, event.clientY]];
      if (!from) return;
      const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
      this.#dragging ||= Boolean(other) || apart(from, to) > DRIFT;
      if (!this.#dragging) return;
      this.#fingers.set(event.pointerId, to);
      if (other)
        this.#pull(
          between(from, other),
          between(to, other),
          apart(to, other) / (apart(from, other) || 1),
        );
      else this.#pull(from, to, 1);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      svg.addEventListener(type, (event) => {
        this.#fingers.delete(event.pointerId);
        this.#dragging &&= this.#fingers.size > 0;
      });
    }
  }
}

/** @param {number[]} a @param {number[]} b */
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {number[]} a @param {number[]} b */
const between = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
