/** The panel that shows the standings, the pairings or the crosstable. */

/** @import { Tournament } from "./words.js" */

import { emptyState } from "../club/parts.js";
import { patch } from "../club/patch.js";
import { h } from "../widgets/dom.js";
import { choices } from "../widgets/fields.js";
import { icon, iconButton } from "../widgets/icons.js";
import { msg } from "../widgets/messages.js";
import { repeatable } from "../widgets/taps.js";
import { crosstableKey, crosstableOf } from "./crosstable.js";
import { organises } from "./organiser.js";
import { pairingsOf } from "./pairings.js";
import { entrantsOf, scoringRules, standingsOf } from "./standings.js";
import { tableOf } from "./table.js";
import { countOfPlayers, roundTitle, VIEWS } from "./words.js";

/**
 * @param {string} first the view to begin with
 * @param {{ latest(): Tournament, rule(game: string): void, chosen(view: string): void }} host
 */
export function viewsPanel(first, { latest, rule, chosen }) {
  /** An earlier round that is being looked at; null follows the latest. @type {number | null} */
  let earlier = null;
  const view = choices(msg("What to show"), Object.entries(VIEWS), first, () => {
    chosen(view.value);
    draw();
  });
  view.element.querySelector("legend")?.classList.add("unseen");
  const body = h("div");
  const element = h("section", { class: "panel club-panel tournament-views" }, view.element, body);

  /** @param {"back" | "next"} way @param {string} label @param {boolean} isPossible */
  const stepper = (way, label, isPossible) => {
    const control = iconButton(way, label, () => {
      const { round } = latest();
      const wanted = (earlier ?? round) + (way === "next" ? 1 : -1);
      earlier = wanted < round ? wanted : null;
      draw();
    });
    control.disabled = !isPossible;
    return repeatable(way, control);
  };
  const pairings = (/** @type {Tournament} */ tournament) => {
    const round = Math.min(earlier ?? tournament.round, tournament.round);
    return [
      h(
        "div",
        { class: "round-steps", "data-key": "steps" },
        stepper("back", msg("The round before"), round > 1),
        h("h2", { "aria-live": "polite" }, roundTitle(round)),
        stepper("next", msg("The round after"), round < tournament.round),
      ),
      tableOf(pairingsOf(tournament, round, organises(tournament) ? rule : null)),
      h("p", { class: "note" }, msg("The upper name plays first. Tap a result to see its game.")),
    ];
  };
  const draw = () => {
    const tournament = latest();
    element.hidden = tournament.status === "cancelled";
    view.element.hidden = !tournament.round;
    if (!tournament.round) return patch(body, entrants(tournament));
    if (view.value === "pairings") return patch(body, pairings(tournament));
    const shown = view.value === "standings" ? standings(tournament) : crosstable(tournament);
    patch(body, shown, download(tournament));
  };
  return { element, draw };
}

/** @param {Tournament} tournament */
const entrants = (tournament) =>
  tournament.players
    ? [h("h2", {}, countOfPlayers(tournament.players)), tableOf(entrantsOf(tournament, false))]
    : emptyState(
        "friends",
        msg("Nobody has entered yet."),
        msg("Players appear here as they enter."),
      );

/** @param {Tournament} tournament */
const standings = (tournament) => [
  tableOf(standingsOf(tournament, false)),
  scoringRules(tournament),
];

/** @param {Tournament} tournament */
const crosstable = (tournament) => [
  h(
    "div",
    { class: "sideways", tabindex: 0, role: "group", "aria-label": VIEWS.crosstable },
    tableOf(crosstableOf(tournament, false)),
  ),
  h("p", { class: "note" }, crosstableKey(tournament)),
];

/** @param {Tournament} tournament */
const download = ({ id }) =>
  h(
    "a",
    { class: "button quiet", href: `api/tournaments/${id}/standings.csv`, download: true },
    icon("file"),
    msg("Download as CSV"),
  );
