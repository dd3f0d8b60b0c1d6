/** The study board's moves, engine and review: all at once on a wide screen, and otherwise as tabs. */

/** @import { Stage } from "../stage/stage.js" */
/** @import { IconName } from "../widgets/icons.js" */

import { fill, h, refill } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { msg, term } from "../widgets/messages.js";

/** @typedef {"moves" | "engine" | "review"} PanelName */

const WIDE = matchMedia("(min-width: 1100px) and (min-height: 680px)");

/** @type {[PanelName, IconName, string][]} */
const TABS = [
  ["moves", "list", msg("Moves")],
  ["engine", "search", msg("Engine")],
  ["review", "chart", term("of a game", "Review")],
];

export class Panels {
  onChange = () => {};
  #tabs = h("div", { class: "rail", role: "group", "aria-label": msg("What to show") });

  /** @param {Stage} stage @param {Record<PanelName, HTMLElement>} elements @param {PanelName} chosen @param {AbortSignal} signal */
  constructor(stage, elements, chosen, signal) {
    this.stage = stage;
    this.elements = elements;
    this.chosen = chosen;
    WIDE.addEventListener("change", () => this.choose(this.chosen), { signal });
  }

  /** @param {PanelName} name */
  shows(name) {
    return this.elements[name].isConnected;
  }

  /** Something else takes their place until `choose`. @param {HTMLElement} element */
  cover(element) {
    fill(this.stage.shelf, element);
    this.onChange();
  }

  /** @param {PanelName} chosen */
  choose(chosen) {
    const { stage, elements } = this;
    this.chosen = chosen;
    stage.element.classList.toggle("wide", WIDE.matches);
    if (WIDE.matches) {
      fill(stage.aside, h("h2", {}, msg("Moves")), elements.moves);
      const shown = [elements.engine, elements.review];
      fill(stage.shelf, ...shown.map((element) => h("div", { class: "panel" }, element)));
    } else {
      const tabs = TABS.map(([name, sign, label]) =>
        h(
          "button",
          {
            type: "button",
            "aria-pressed": String(name === chosen),
            onclick: () => this.choose(name),
          },
          icon(sign),
          h("small", {}, label),
        ),
      );
      fill(stage.aside);
      refill(this.#tabs, tabs);
      if (this.#tabs.isConnected) this.#tabs.nextElementSibling?.replaceWith(elements[chosen]);
      else fill(stage.shelf, h("div", { class: "panel tabbed" }, this.#tabs, elements[chosen]));
    }
    this.onChange();
  }
}
