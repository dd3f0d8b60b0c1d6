/**
 * The places on a board that can be tapped, by finger, mouse, keyboard or screen reader.
 * They lie over the picture and outlive its redrawing, so the focus is never lost.
 */

import { s } from "../widgets/dom.js";
import { letterOf } from "../widgets/keys.js";
import { DRIFT } from "../widgets/taps.js";

/** @typedef {{ target: string, x: number, y: number, shape: string, label: string, offered: boolean }} Spot */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Spots {
  /** @type {Map<string, { spot: Spot, element: SVGPathElement }>} */
  #spots = new Map();
  /** @type {{ target: string, x: number, y: number } | null} */
  #pressed = null;
  #current = "";

  /**
   * @param {SVGSVGElement} board
   * @param {(spot: Spot, byPointer: boolean) => void} tapped
   * @param {(spot: Spot) => void} [focused] called when the keyboard arrives
   */
  constructor(board, tapped, focused = () => {}) {
    this.layer = s("g", { class: "spots" });
    this.focused = focused;
    /** @param {string} target @param {boolean} byPointer */
    const tap = (target, byPointer) => {
      const found = this.#spots.get(target);
      if (found) tapped(found.spot, byPointer);
    };
    board.addEventListener("pointerdown", (event) => {
      const first = event.isPrimary && event.button === 0 && !event.defaultPrevented;
      this.#pressed = first
        ? { target: targetOf(event), x: event.clientX, y: event.clientY }
        : null;
    });
    board.addEventListener("pointermove", (event) => {
      const press = this.#pressed;
      if (press && Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRIFT)
        this.#pressed = null;
    });
    board.addEventListener("pointerup", () => {
      if (this.#pressed) tap(this.#pressed.target, true);
      this.#pressed = null;
    });
    // A screen reader clicks with no pointer.
    board.addEventListener("click", (event) => event.detail === 0 && tap(targetOf(event), false));
    this.layer.addEventListener("keydown", (event) => {
      const target = targetOf(event);
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Enter" || event.key === " ") tap(target, false);
      else if (letterOf(event) === "n") this.#focus(this.#nextOffered(target));
      else if (event.key in ARROWS) this.#focus(this.#nearest(target, ARROWS[event.key]));
      else return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  /** @param {Spot[]} spots */
  set(spots) {
    const hadFocus = this.layer.contains(document.activeElement);
    const wanted = new Set(spots.map(({ target }) => target));
    for (const [target, { element }] of this.#spots) {
      if (wanted.has(target)) continue;
      element.remove();
      this.#spots.delete(target);
    }
    for (const spot of spots) {
      const element =
        this.#spots.get(spot.target)?.element ??
        this.layer.appendChild(s("path", { role: "button", "data-target": spot.target }));
      update(element, "d", spot.shape);
      update(element, "aria-label", spot.label);
      element.classList.toggle("offered", spot.offered);
      this.#spots.set(spot.target, { spot, element });
    }
    const holdsFocus = this.layer.contains(document.activeElement);
    const entry = spots.find(({ offered }) => offered) ?? spots[0];
    this.#rove(
      holdsFocus ? String(document.activeElement?.getAttribute("data-target")) : entry?.target,
    );
    if (hadFocus && !holdsFocus) this.#focus(this.#current);
  }

  /** Only one spot is a stop for the Tab key. @param {string} target */
  #rove(target) {
    this.#current = target;
    for (const [other, { element }] of this.#spots)
      update(element, "tabindex", other === target ? "0" : "-1");
  }

  /** @param {string} target */
  #focus(target) {
    const found = this.#spots.get(target);
    if (!found) return;
    this.#rove(target);
    found.element.focus({ preventScroll: true });
    this.focused(found.spot);
  }

  /** @param {string} target */
  #nextOffered(target) {
    const all = [...this.#spots.values()].map(({ spot }) => spot);
    const at = all.findIndex((spot) => spot.target === target);
    return [...all.slice(at + 1), ...all].find(({ offered }) => offered)?.target ?? target;
  }

  /** @param {string} target @param {number[]} direction */
  #nearest(target, [dx, dy]) {
    const from = this.#spots.get(target)?.spot ?? { x: 0, y: 0 };
    let [best, shortest] = [target, Number.POSITIVE_INFINITY];
    for (const { spot } of this.#spots.values()) {
      const along = (spot.x - from.x) * dx + (spot.y - from.y) * dy;
      const distance = along + 2 * Math.abs((spot.x - from.x) * dy + (spot.y - from.y) * dx);
      if (along > 1 && distance < shortest) [best, shortest] = [spot.target, distance];
    }
    return best;
  }
}

/** A piece that stands out of its spot says where it belongs with `data-part-of`. @param {Event} event */
function targetOf(event) {
  const element = /** @type {Element} */ (event.target);
  const owner = element.closest("[data-part-of]")?.getAttribute("data-part-of");
  return element.getAttribute("data-target") ?? owner ?? "";
}

/** Setting an attribute to the value that it has would still have the board drawn again. @param {Element} element @param {string} name @param {string} value */
function update(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
