/** A layer of a map whose pieces outlast a drawing, so that only what has changed is made anew. */

import { s } from "../widgets/dom.js";

export class Layer {
  element = s("g");
  /** @type {Map<string, Element>} */
  #pieces = new Map();

  /**
   * @param {[key: string, make: () => Element][]} wanted from back to front; a key says all that its look depends on
   * @param {(piece: Element, key: string) => void} [leave] takes away one that is not wanted
   */
  set(wanted, leave = (piece) => piece.remove()) {
    const before = this.#pieces;
    this.#pieces = new Map(wanted.map(([key, make]) => [key, before.get(key) ?? make()]));
    for (const [key, piece] of before) if (!this.#pieces.has(key)) leave(piece, key);
    const kept = new Set(this.#pieces.values());
    let next = this.element.firstElementChild;
    for (const piece of kept) {
      while (next && !kept.has(next)) next = next.nextElementSibling;
      if (piece === next) next = next.nextElementSibling;
      else this.element.insertBefore(piece, next);
    }
  }
}
