/** The end of a game: who won and why, and what to do next. */

/** @import { Seated } from "../seats/seated.js" */
/** @import { Snapshot } from "../types.js" */

import { isCancelled, isForfeit } from "../data/snapshots.js";
import { linkedName } from "../seats/names.js";
import { offerButtons, offerWords } from "../seats/rematch.js";
import { levelFaced, suggestedLevel } from "../setup/ladder.js";
import { openSetup } from "../setup/setup.js";
import { headline, whyItEnded } from "../stage/captions.js";
import { emblem } from "../stage/pieces.js";
import { colourOf, namesOf, personAt } from "../stage/players.js";
import { button, h, link, refill } from "../widgets/dom.js";
import { msg, numeral, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";

/** The reasons for an ending that no entry of the log tells of. */
const CALLED_OFF = ["cancelled", "agreed", "absent", "ruled"];

/** @param {Seated["ratings"]} ratings @param {Snapshot} game */
function ratingWords(ratings, game) {
  if (!ratings || isCancelled(game.result)) return "";
  if (!ratings.length) return msg("No rating changes.");
  const own = ratings.find(({ player }) => player === game.seats[game.you[0]]?.player);
  if (!own) return "";
  const rating = numeral(own.rating, { useGrouping: false });
  const gain = numeral(own.gain, { signDisplay: "always" });
  return own.gain
    ? msg("Your rating is now {rating} ({gain}).", { rating, gain })
    : msg("Your rating stays at {rating}.", { rating });
}

/** @param {Seated} seated @param {Snapshot} game */
export function endingWords({ kit, summary, ratings }, game) {
  if (!game.result) return { title: "", sentence: "", why: "", rating: "", offer: "" };
  // The result of a game for several says only who is left, and the log says why.
  const last = game.log.at(-1);
  const forfeit = last && isForfeit(last) && !CALLED_OFF.includes(game.result.reason) && last.text;
  return {
    ...headline(game.result, game),
    why: forfeit || whyItEnded(kit, game.result, namesOf(game.seats), game.view),
    rating: ratingWords(ratings, game),
    offer: summary ? offerWords(summary) : "",
  };
}

/** @param {Seated} seated @param {Snapshot} game */
export function endingButtons({ summary }, game) {
  return [
    isCancelled(game.result) || (game.tournament && !game.log.length)
      ? link(msg("Home"), "#/")
      : link(term("of a game", "Review"), `#/replay/${game.id}/review`),
    game.tournament
      ? link(msg("Back to the tournament"), `#/tournament/${game.tournament}`, "primary")
      : summary && offerButtons(summary),
  ];
}

/** `update` shows the latest on a rematch. @param {Seated} seated @param {Snapshot} game */
export function openEnding(seated, game) {
  const { kit } = seated;
  const { title, why, rating } = endingWords(seated, game);
  const winner = game.result?.winner ?? null;
  const colours = game.seats.map((seat, number) => colourOf(kit.facts, seat, number));
  const score = game.seats.map((seat, number) =>
    h(
      "li",
      {},
      emblem(colours[number]),
      linkedName(seat, personAt(kit.facts, game, number)),
      h("b", {}, numeral(seat.score, { maximumFractionDigits: 2 })),
    ),
  );
  const faced = levelFaced(game);
  const next = faced && suggestedLevel(kit.facts);
  const [offer, footer] = [
    h("p", { class: "offer", role: "status" }),
    h("div", { class: "answers" }),
  ];
  const body = [
    h("div", { class: "laurel" }, (winner === null ? colours : [colours[winner]]).map(emblem)),
    h("p", {}, why),
    rating && h("p", { class: "rating-change" }, rating),
    (game.online || game.ui.is_rematch) &&
      h("ul", { class: "score", "aria-label": msg("Series score") }, score),
    offer,
    next &&
      next.name !== faced &&
      button(msg("Next step: play {level}", { level: next.title }), () =>
        openSetup(game.game, "computer"),
      ),
  ];
  const update = () => {
    offer.textContent = endingWords(seated, game).offer;
    refill(footer, endingButtons(seated, game));
  };
  update();
  return { dialog: sheet(title, body, { className: "ending", footer }), update };
}
