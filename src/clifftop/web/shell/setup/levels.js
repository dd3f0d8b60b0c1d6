/** The choice of the computer's level. */

/** @import { Child, GameFacts, Level } from "../types.js" */

import { h } from "../widgets/dom.js";
import { choices, dropdown } from "../widgets/fields.js";
import { msg, sideBySide, term } from "../widgets/messages.js";
import { suggestedLevel, tally } from "./ladder.js";

/** @param {GameFacts} facts @param {Level} level */
function resultsAgainst(facts, level) {
  const { played, won } = tally(facts.name, level.name);
  return played ? msg("won {won} of {played}", { won, played }) : "";
}

/** The main levels as rows, and the whole ladder in a list. @param {GameFacts} facts @param {string | undefined} last */
export function levelField(facts, last) {
  const suggested = suggestedLevel(facts);
  const chosen =
    facts.levels.find(({ name }) => name === (suggested?.name ?? last))?.name ?? "easy";
  /** @type {[string, Child][]} */
  const rows = facts.levels
    .filter(({ rung }) => !rung)
    .map((level) => [
      level.name,
      [
        h(
          "b",
          {},
          level.title,
          level === suggested && h("span", { class: "tag lit" }, msg("Try next")),
          h("small", {}, resultsAgainst(facts, level)),
        ),
        h("small", {}, level.blurb),
      ],
    ]);
  /** @type {[string, string][]} */
  const steps = facts.levels.map((level) => [
    level.name,
    sideBySide(level.title, resultsAgainst(facts, level), level === suggested && msg("try next")),
  ]);
  const blurb = h("p", { class: "note" });
  const showStep = () => {
    main.value = ladder.value;
    blurb.textContent =
      facts.levels.find(({ name, rung }) => rung && name === ladder.value)?.blurb ?? "";
  };
  const ladder = dropdown(msg("Or a step of the ladder"), steps, chosen, showStep);
  const main = choices(
    term("the computer’s strength", "Level"),
    rows,
    chosen,
    () => {
      ladder.value = main.value;
      showStep();
    },
    "rows",
  );
  showStep();
  if (facts.levels.some(({ rung }) => rung))
    main.element.append(
      h(
        "label",
        { class: "inline ladder-step" },
        h("span", { class: "note" }, msg("Or a step of the ladder")),
        ladder,
      ),
      blurb,
    );
  return { element: main.element, read: () => ladder.value };
}
