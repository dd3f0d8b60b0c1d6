/** The running score of a series of rematches. */

/** @import { Stage } from "../stage/stage.js" */
/** @import { Child, GameFacts, Snapshot } from "../types.js" */

import { emblem } from "../stage/pieces.js";
import { colourOf, personAt } from "../stage/players.js";
import { fill, h } from "../widgets/dom.js";
import { msg, numeral } from "../widgets/messages.js";

/** @param {GameFacts} facts @param {Snapshot} game @param {string} className @param {(name: string, seat: number) => Child} named */
export const scoreList = (facts, game, className, named) =>
  h(
    "ul",
    { class: className, "aria-label": msg("Series score"), "data-count": game.seats.length },
    game.seats.map((seat, number) =>
      h(
        "li",
        {},
        emblem(colourOf(facts, seat, number)),
        named(personAt(facts, game, number), number),
        h("b", {}, numeral(seat.score, { maximumFractionDigits: 2 })),
      ),
    ),
  );

/** Under the title, where it takes no room from the board. @param {Stage} stage @param {Snapshot} game */
export function showSeries({ kit, heading }, game) {
  if (!game.ui.is_rematch) return;
  const titles = heading.closest(".titles") ?? h("div", { class: "titles" });
  if (!titles.contains(heading)) heading.before(titles);
  const unseen = (/** @type {string} */ name) => h("span", { class: "unseen" }, name);
  fill(titles, heading, scoreList(kit.facts, game, "series", unseen));
}
