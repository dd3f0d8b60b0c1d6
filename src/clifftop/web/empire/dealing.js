/** The faces in the tray outlast its redrawing, so that a card slides in when drawn and flies off when played. */

/** @import { Reference } from "./models.js" */

import { h } from "../shell/widgets/dom.js";
import { animate, dismiss } from "../shell/widgets/motion.js";
import { cardFace } from "./cards.js";

export class Dealing {
  /** By a card's name and which copy of it it is. @type {Map<string, HTMLElement>} */
  #faces = new Map();
  /** Those of the last hand, which is null while it is hidden. @type {string[] | null} */
  #hand = null;

  /** @param {Reference} reference */
  constructor(reference) {
    this.reference = reference;
  }

  /**
   * @param {string[] | null} hand the cards in view
   * @param {(faces: HTMLElement[]) => void} lay puts a face for each of them on the page
   */
  deal(hand, lay) {
    const keys = hand?.map((name, n) => `${name}/${n - hand.indexOf(name)}`) ?? null;
    const [before, old] = [this.#hand, this.#faces];
    const isChanged = keys && before && String(keys) !== String(before);
    const places = new Map(
      isChanged ? [...old].map(([key, face]) => [key, face.getBoundingClientRect()]) : [],
    );
    this.#hand = keys;
    this.#faces = new Map(
      keys?.map((key) => [key, old.get(key) ?? cardFace(key.split("/")[0], this.reference)]),
    );
    lay([...this.#faces.values()]);
    if (!isChanged) return;
    for (const [key, face] of this.#faces) {
      const from = places.get(key);
      if (from?.width) {
        const shift = from.x - face.getBoundingClientRect().x;
        if (shift) animate(face, { translate: [`${shift}px`, "0px"] }, 280);
      } else animate(face, { translate: ["0 40%", "0 0"], opacity: [0, 1] }, 340);
    }
    const [gone, ...others] = before.filter((key) => !keys.includes(key));
    const [face, place] = [old.get(gone), places.get(gone)];
    if (face && place?.width && !others.length) flyOff(face, place);
  }
}

/** @param {HTMLElement} face @param {DOMRect} place where it lay */
function flyOff(face, { x, y, width, height }) {
  const flying = h("div", { class: "flying", "aria-hidden": "true" }, face);
  Object.assign(flying.style, { left: `${x}px`, top: `${y}px` });
  flying.style.setProperty("--card-width", `${width}px`);
  flying.style.setProperty("--card-height", `${height}px`);
  document.body.append(flying);
  dismiss(flying, { translate: ["0 0", "0 -90px"], scale: [1, 1.15] }, 40);
}
