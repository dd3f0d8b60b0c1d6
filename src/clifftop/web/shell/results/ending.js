/** The end of a game: who won and why, and what to do next. */

/** @import { Seated } from "../seats/seated.js" */
/** @import { Finale, Kit, Snapshot } from "../types.js" */

import { isCancelled, isForfeit } from "../data/snapshots.js";
import { linkedName } from "../seats/names.js";
import { offerButtons, offerWords } from "../seats/rematch.js";
import { headline, whyItEnded } from "../stage/captions.js";
import { flagRaising, scene } from "../stage/finale.js";
import { colourOf, namesOf } from "../stage/players.js";
import { h, link, refill } from "../widgets/dom.js";
import { msg, numeral, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
import { sound } from "../widgets/sounds.js";
import { levelUp, nextLevelButton, STEP_UP } from "./level-up.js";
import { scoreList } from "./series.js";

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

/** Whether somebody won, and nobody who plays on this device did. @param {Snapshot} game */
const isLost = ({ result, you }) =>
  typeof result?.winner === "number" && you.length > 0 && !you.includes(result.winner);

/** The game's own scene for the way that it ended, or else flags. @param {Kit} kit @param {Snapshot} game */
export async function finaleOf({ facts, ui, reference }, { result, seats, view }) {
  const colours = seats.map((seat, number) => colourOf(facts, seat, number));
  if (!result || !view || result.winner === null) return flagRaising(colours);
  const colour = colours[result.winner];
  // A game still has to end when its scene cannot be fetched.
  const own = await ui.finale().catch(() => null);
  return own?.finale(result, colour, view, reference) ?? flagRaising([colour]);
}

/** `update` shows the latest on a rematch. @param {Seated} seated @param {Snapshot} game @param {Finale} finale */
export function openEnding(seated, game, finale) {
  const { facts } = seated.kit;
  const { title, why, rating } = endingWords(seated, game);
  const winner = game.result?.winner ?? null;
  const colour = winner === null ? "" : colourOf(facts, game.seats[winner], winner);
  const festive = winner !== null && !isLost(game);
  const wasPlayedOut = !CALLED_OFF.includes(game.result?.reason ?? "") && !game.log.some(isForfeit);
  const firstWin = levelUp(facts, game, colour);
  const [offer, footer] = [
    h("p", { class: "offer", role: "status" }),
    h("div", { class: "answers" }),
  ];
  const body = [
    h("p", {}, why),
    isLost(game) &&
      wasPlayedOut &&
      h("p", { class: "note" }, msg("Good game. The review can show you where it turned.")),
    rating && h("p", { class: "rating-change" }, rating),
    (game.online || game.ui.is_rematch) &&
      scoreList(facts, game, "score", (name, seat) => linkedName(game.seats[seat], name)),
    offer,
    firstWin ?? nextLevelButton(facts, game),
  ];
  const update = () => {
    offer.textContent = endingWords(seated, game).offer;
    refill(footer, endingButtons(seated, game));
    // Only one button leads the eye, and after a first win it is the next level's.
    if (firstWin?.querySelector(".primary"))
      footer.querySelector(".primary")?.classList.remove("primary");
  };
  update();
  const dialog = sheet(title, body, { className: "ending", footer });
  dialog.prepend(scene(finale, colour, festive));
  sound(festive ? finale.sound : "close");
  if (firstWin) setTimeout(() => dialog.open && sound("level-up"), STEP_UP * 1000);
  return { dialog, update };
}
