/** What a screen reader says of a square. */

/** @import { Picture, Step } from "../shell/types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Fate } from "./marks.js" */
/** @import { Spires } from "./types.js" */

import { marksOn } from "../shell/stage/marks.js";
import { listOf, msg, sentences, term } from "../shell/widgets/messages.js";
import { fatesOf, kindsOf } from "./marks.js";
import { indexOf } from "./squares.js";

/** @param {Step<Spires>} step */
function action(step) {
  const [[kind], { show, label }] = [kindsOf([step]), step];
  if (kind === "select") return term("a piece on the board", "Choose it");
  if (kind === "place") return msg("Place here");
  if (kind === "cap") return msg("Cap here");
  if (show?.denied) return msg("Move here, which does not win");
  if (show?.spends && !show.wins) return msg("Move here, which spends your power");
  if (kind === "move") return show?.wins ? msg("Move here and win") : msg("Move here");
  if (kind === "build") return show?.wins ? msg("Build here and win") : msg("Build here");
  return label;
}

/** @param {Fate} fate */
const outcome = ({ source, to }) =>
  !source
    ? msg("a new builder arrives")
    : to
      ? msg("the builder on {source} goes to {to}", { source, to })
      : msg("the builder on {source} is removed", { source });

/** @param {string} square @param {Layout} layout @param {Picture<Spires>} picture @param {boolean} isThreatened */
export function squareLabel(square, layout, picture, isThreatened) {
  const owner = picture.players[layout.builders.find((one) => one.square === square)?.seat ?? -1];
  const facts = listOf([
    square,
    layout.caps.includes(square)
      ? msg("capped")
      : msg("level {level}", { level: layout.heights[indexOf(square)] }),
    owner && msg("{player}’s builder", { player: owner.name }),
    ...layout.tokens.filter((token) => token.square === square).map(({ label }) => label),
    isThreatened && msg("the rival could win here"),
  ]);
  const steps = picture.offered.filter(({ target }) => target === square);
  const offers = steps.flatMap((step) => [action(step), ...fatesOf(step.show ?? {}).map(outcome)]);
  const more = sentences(marksOn(square, picture), picture.refused[square], listOf(offers));
  return more ? msg("{facts}. {more}", { facts, more }) : facts;
}
