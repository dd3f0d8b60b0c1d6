/** The study board's moves, engine and review: all at once on a wide screen, and otherwise as tabs. */

/** @import { Stage } from "../stage/stage.js" */
/** @import { IconName } from "../widgets/icons.js" */

import { fill, h, refill } from "../widgets/dom.js";
import { toolButton } from "../widgets/icons.js";
import { msg, term } from "../widgets/messages.js";

/** @typedef {"moves" | "engine" | "review"} PanelName */

// eslint-disable-next-line no-restricted-syntax -- a media query
const WIDE = matchMedia("(min-width: 1100px) and (min-height: 680px)");

/** @type {[PanelName, IconName, string][]} */
const TABS = [
  ["moves", "list", msg("Moves")],
  ["engine", "search", msg("Engine")],
  ["review", "chart", term("of a game", "Review")],
];

export class Panels {
  onChange = () => {};
  tabs = h("div", { class: "tabs", role: "group", "aria-label": msg("What to show") });

  /** @param {Stage} stage @param {Record<PanelName, HTMLElement>} elements @param {AbortSignal} signal */
  constructor(stage, elements, signal) {
    this.stage = stage;
    this.elements = elements;
    /** With none, the board has their room. @type {PanelName | null} */
    this.chosen = null;
    WIDE.addEventListener("change", () => stage.onTap || this.choose(this.chosen), { signal });
  }

  /** @param {PanelName} name */
  shows(name) {
    return this.elements[name].isConnected;
  }

  /** Something else takes their place until `choose`. @param {HTMLElement} element */
  cover(element) {
    fill(this.stage.shelf, element);
  }

  /** @param {PanelName | null} chosen */
  choose(chosen) {
    const { stage, elements } = this;
    /** @type {PanelName[]} */
    const shown = WIDE.matches ? ["engine", "review"] : chosen ? [chosen] : [];
    this.chosen = chosen;
    stage.element.classList.toggle("wide", WIDE.matches);
    stage.element.classList.toggle("paned", shown.length > 0);
    fill(stage.aside, WIDE.matches && [h("h2", {}, msg("Moves")), elements.moves]);
    fill(stage.shelf, ...shown.map((name) => h("div", { class: "panel pane" }, elements[name])));
    refill(this.tabs, !WIDE.matches && TABS.map((tab) => this.#tab(...tab)));
    this.onChange();
  }

  /** @param {PanelName} name @param {IconName} sign @param {string} label */
  #tab(name, sign, label) {
    const isChosen = name === this.chosen;
    const tab = toolButton(sign, label, () => this.choose(isChosen ? null : name));
    tab.setAttribute("aria-pressed", String(isChosen));
    return tab;
  }
}
