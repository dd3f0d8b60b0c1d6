/** The choice of a named pair of talents, which says whom the pair favours. */

/** @import { Reference } from "../types.js" */

import { sideTitle } from "../../shell/stage/pieces.js";
import { button, fill, h, refill } from "../../shell/widgets/dom.js";
import { msg, percent, term } from "../../shell/widgets/messages.js";
import { repeatable } from "../../shell/widgets/taps.js";
import { badge, talentOf } from "./badges.js";
import { openGallery } from "./gallery.js";
import { banOn, chanceOf, favoured, handicap } from "./odds.js";

/** @param {string} side */
const wordsForSide = (side) => ({
  talent: msg("{side}’s talent", { side }),
  favour: msg("Favour {side}", { side }),
  favours: msg("Favours {side}", { side }),
  verdict: (/** @type {string} */ share) =>
    msg("This pair favours {side}, who would win about {share} of games.", { side, share }),
  even: (/** @type {string} */ share) =>
    msg("An even pair: {side} would win about {share} of games.", { side, share }),
});

const SIDES = [0, 1].map((seat) => wordsForSide(sideTitle(seat)));
/** @type {typeof SIDES} */
const PEOPLE = [
  {
    talent: msg("Your talent"),
    favour: msg("Favour me"),
    favours: msg("Favours you"),
    verdict: (share) =>
      msg("This pair favours you: you would win about {share} of games.", { share }),
    even: (share) => msg("An even pair: you would win about {share} of games.", { share }),
  },
  {
    talent: msg("Your rival’s talent"),
    favour: msg("Favour my rival"),
    favours: msg("Favours your rival"),
    verdict: (share) =>
      msg("This pair favours your rival, who would win about {share} of games.", { share }),
    even: (share) => msg("An even pair: your rival would win about {share} of games.", { share }),
  },
];

/** The figures are not exact enough for more. @param {number} chance */
const roughly = (chance) => percent(Math.min(Math.max(Math.round(chance / 5), 1), 19) / 20);

export class PairField {
  /** The first player's seat, or null if lots decide it. @type {number | null} */
  #side = 0;
  #words = PEOPLE;
  #picks = h("div", { class: "picks" });
  #scale = h("div", { class: "scale", "aria-hidden": "true" });
  #verdict = h("p", { class: "verdict", role: "status" });
  #handicaps = h("div", { class: "handicaps", role: "group", "aria-label": msg("Handicap") });
  element = h(
    "div",
    { class: "talent-pair" },
    this.#picks,
    this.#scale,
    this.#verdict,
    this.#handicaps,
    h(
      "p",
      { class: "note" },
      msg(
        "These buttons pick a pair that helps one side. The chances assume players of equal skill.",
      ),
    ),
  );

  /** @param {string[]} wanted this player's talent and the other's @param {Reference} reference */
  constructor(wanted, reference) {
    const isKnown = wanted.every((name) => name === "-" || talentOf(name, reference));
    this.reference = reference;
    this.pair = isKnown && !banOn(wanted, reference) ? wanted : reference.suggested;
    this.#draw();
  }

  /** @param {boolean} isShared both players are on this device @param {number | null} side */
  seat(isShared, side) {
    [this.#words, this.#side] = [isShared ? SIDES : PEOPLE, side];
    this.#draw();
  }

  /** @param {string[]} pair */
  #set(pair) {
    this.pair = pair;
    this.#draw();
    this.element.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** @param {number} whose */
  #choose(whose) {
    const { reference } = this;
    const withTalent = (/** @type {string} */ name) =>
      this.pair.map((other, n) => (n === whose ? name : other));
    openGallery(reference, {
      title: this.#words[whose].talent,
      current: this.pair[whose],
      refusal: (name) => banOn(withTalent(name), reference),
      remark: (name) => {
        const whom = favoured(chanceOf(withTalent(name), this.#side, reference), reference);
        return whom === null
          ? h("span", { class: "tag lit" }, term("a fair pair of talents", "Even"))
          : h("span", { class: "tag" }, this.#words[whom].favours);
      },
      choose: (name) => this.#set(withTalent(name)),
    });
  }

  /** @param {string} name @param {number} whose */
  #pick(name, whose) {
    const talent = talentOf(name, this.reference);
    return h(
      "button",
      { type: "button", "data-key": whose, onclick: () => this.#choose(whose) },
      h("small", {}, this.#words[whose].talent),
      " ",
      h("b", {}, badge(talent), talent?.title ?? msg("No talent")),
      " ",
      h("span", {}, talent?.power),
    );
  }

  #draw() {
    const { pair, reference } = this;
    const chance = chanceOf(pair, this.#side, reference);
    const whom = favoured(chance, reference);
    refill(
      this.#picks,
      pair.map((name, whose) => this.#pick(name, whose)),
    );
    this.#scale.style.setProperty("--share", `${chance}%`);
    fill(
      this.#verdict,
      whom === null
        ? this.#words[0].even(roughly(chance))
        : this.#words[whom].verdict(roughly(whom ? 100 - chance : chance)),
    );
    const offer = (/** @type {number} */ n) => this.#set(handicap(n, this.#side, pair, reference));
    refill(
      this.#handicaps,
      this.#words.map(({ favour }, n) =>
        repeatable(
          `favour-${n}`,
          button(favour, () => offer(n)),
        ),
      ),
    );
  }
}
