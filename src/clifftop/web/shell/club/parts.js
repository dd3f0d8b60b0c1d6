/** The pieces that the club's lists are made of. */

/** @import { Rating } from "../models.js" */
/** @import { Child, Face } from "../types.js" */
/** @import { IconName } from "../widgets/icons.js" */

import { allFaces, kitOf } from "../data/catalog.js";
import { rulesOf } from "../data/snapshots.js";
import { button, h, readAs } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { msg, numeral, term } from "../widgets/messages.js";
import { cover } from "../widgets/portraits.js";
import { sheet } from "../widgets/sheets.js";

/**
 * With what it takes to describe it, under its own rules.
 * @template {{ game: string, options: Record<string, unknown> }} T
 * @param {T} listed
 */
export const withKit = async (listed) => ({
  ...listed,
  kit: await kitOf(listed.game, rulesOf(listed)),
});

/** @param {Face} face */
export const thumbnail = (face) => cover(face, "thumbnail");

/** @param {string} title @param {(game: string) => unknown} chosen */
export async function chooseGame(title, chosen) {
  const items = (await allFaces()).map((face) =>
    button([thumbnail(face), face.facts.title], () => chosen(face.facts.name), "menu-item"),
  );
  sheet(title, h("div", { class: "menu" }, items));
}

/** @param {string} title @param {...Child} children */
export const clubPanel = (title, ...children) =>
  h("section", { class: "panel club-panel", "data-key": title }, h("h2", {}, title), children);

/** @param {IconName} picture @param {string} headline @param {string} advice */
export const emptyState = (picture, headline, advice) =>
  h("div", { class: "club-empty" }, icon(picture), h("b", {}, headline), h("p", {}, advice));

/** An unsure one has a question mark. @param {Rating} shown */
export function ratingMark({ rating: value, unsure }) {
  const rating = numeral(value, { useGrouping: false });
  const [seen, spoken] = unsure
    ? [
        term("an unsure rating", "{rating}?", { rating }),
        msg("Rating {rating}, provisional", { rating }),
      ]
    : [rating, msg("Rating {rating}", { rating })];
  return readAs(spoken, h("span", { class: "rating-mark", title: spoken }, seen));
}

/** @param {HTMLElement[]} rows @param {Child} [none] what stands in for an empty list */
export const listings = (rows, none) => (rows.length ? h("ul", { class: "listings" }, rows) : none);
