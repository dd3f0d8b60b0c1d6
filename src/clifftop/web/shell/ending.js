/** The end of a game: who won and why, and what to do next. */

/** @import { Seated } from "./seated.js" */
/** @import { Snapshot } from "./types.js" */

import { button, h, link } from "./dom.js";
import { levelFaced, suggestedLevel } from "./ladder.js";
import { emblem } from "./pieces.js";
import { enter, openSetup } from "./setup.js";
import { attempt, sheet } from "./sheets.js";
import { colourOf, headline, whyItEnded } from "./words.js";

/** @param {Seated} seated @param {Snapshot} game */
export function endingWords({ kit }, game) {
  if (!game.result) return { title: "", why: "" };
  const offer =
    game.online && game.rematch && !game.you.includes(game.rematch.by)
      ? ` ${game.seats[game.rematch.by].name} is waiting for a rematch.`
      : "";
  return {
    title: headline(game.result, game.seats, game.you),
    why:
      whyItEnded(
        kit,
        game.result,
        game.seats.map(({ name }) => name),
      ) + offer,
  };
}

/** @param {Seated} seated @param {Snapshot} game */
export function endingButtons(seated, game) {
  const review = link("Review", `#/replay/${game.id}/review`);
  if (!game.you.length || !seated.token)
    return [
      review,
      game.rematch && link("Watch the rematch", `#/game/${game.rematch.id}`, "primary"),
    ];
  const { token } = seated;
  const again = attempt(async () =>
    enter({ id: (await seated.request("/rematch", {})).id, token }),
  );
  return [
    review,
    button(
      game.online ? (game.rematch ? "Join the rematch" : "Rematch") : "Play again",
      again,
      "primary",
    ),
  ];
}

/** @param {Seated} seated @param {Snapshot} game */
export function openEnding(seated, game) {
  const { kit } = seated;
  const { title, why } = endingWords(seated, game);
  const winner = game.result?.winner ?? null;
  const colours = game.seats.map((seat, number) => colourOf(kit.facts, seat, number));
  const total = game.seats.reduce((sum, { score = 0 }) => sum + score, 0);
  const score = game.seats.map(({ name, score = 0 }, seat) =>
    h(
      "li",
      {},
      emblem(colours[seat]),
      h("bdi", {}, name),
      h("b", {}, Math.round(score * 100) / 100),
    ),
  );
  const faced = levelFaced(game);
  const next = faced && suggestedLevel(kit.facts);
  const body = [
    h("div", { class: "laurel" }, (winner === null ? colours : [colours[winner]]).map(emblem)),
    h("p", {}, why),
    (game.online || total > 1.5) &&
      h("ul", { class: "score", "aria-label": "Running score" }, score),
    next &&
      next.name !== faced &&
      button(`Next step: play ${next.title}`, () => openSetup(kit, "computer")),
  ];
  return sheet(title, body, { className: "ending", footer: endingButtons(seated, game) });
}
