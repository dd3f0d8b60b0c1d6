/** The end of a game: who won and why, and what to do next. */

/** @import { Seated } from "./seated.js" */
/** @import { Snapshot } from "../types.js" */

import { levelFaced, suggestedLevel } from "../home/ladder.js";
import { openSetup } from "../home/setup.js";
import { emblem } from "../stage/pieces.js";
import { button, h, link, refill } from "../widgets/dom.js";
import { sheet } from "../widgets/sheets.js";
import { offerButtons, offerWords } from "./rematch.js";
import { colourOf, headline, isCancelled, isForfeit, personAt, whyItEnded } from "./words.js";

/** @param {Seated} seated @param {Snapshot} game */
export function endingWords({ kit, summary }, game) {
  if (!game.result) return { title: "", why: "", offer: "" };
  const names = game.seats.map(({ name }) => name);
  // The result of a game for several says only who is left, and the log says why.
  const last = game.log.at(-1);
  const forfeit = last && isForfeit(last) && !isCancelled(game.result) && last.text;
  return {
    title: headline(game.result, game.seats, game.you),
    why: forfeit || whyItEnded(kit, game.result, names),
    offer: summary ? offerWords(summary) : "",
  };
}

/** @param {Seated} seated @param {Snapshot} game */
export function endingButtons({ summary }, game) {
  return [
    isCancelled(game.result) ? link("Home", "#/") : link("Review", `#/replay/${game.id}/review`),
    summary && offerButtons(summary),
  ];
}

/** `update` shows the latest on a rematch. @param {Seated} seated @param {Snapshot} game */
export function openEnding(seated, game) {
  const { kit } = seated;
  const { title, why } = endingWords(seated, game);
  const winner = game.result?.winner ?? null;
  const colours = game.seats.map((seat, number) => colourOf(kit.facts, seat, number));
  const score = game.seats.map(({ score = 0 }, seat) =>
    h(
      "li",
      {},
      emblem(colours[seat]),
      h("bdi", {}, personAt(kit.facts, game, seat)),
      h("b", {}, Math.round(score * 100) / 100),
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
    (game.online || game.ui.is_rematch) &&
      h("ul", { class: "score", "aria-label": "Running score" }, score),
    offer,
    next &&
      next.name !== faced &&
      button(`Next step: play ${next.title}`, () => openSetup(kit, "computer")),
  ];
  const update = () => {
    offer.textContent = endingWords(seated, game).offer;
    refill(footer, endingButtons(seated, game));
  };
  update();
  return { dialog: sheet(title, body, { className: "ending", footer }), update };
}
