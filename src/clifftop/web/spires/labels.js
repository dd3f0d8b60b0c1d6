/** What a screen reader says of a square. */

/** @import { Picture, Step } from "../shell/types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Spires } from "./types.js" */

import { marksOn } from "../shell/stage/marks.js";
import { listOf, msg, sentences } from "../shell/widgets/messages.js";
import { indexOf } from "./art.js";
import { offerOn } from "./layout.js";

/** @param {Step<Spires>} step */
function action({ kind, show, label }) {
  if (kind === "select") return msg("Choose it");
  if (kind === "place") return msg("Place here");
  if (kind === "cap") return msg("Cap here");
  if (kind === "move") return show?.wins ? msg("Move here and win") : msg("Move here");
  if (kind === "build") return show?.wins ? msg("Build here and win") : msg("Build here");
  return label;
}

/** @param {string} square @param {Layout} layout @param {Picture<Spires>} picture @param {boolean} isThreatened */
export function squareLabel(square, layout, picture, isThreatened) {
  const owner = picture.players[layout.builders.findIndex((guild) => guild.includes(square))];
  const facts = listOf([
    square,
    layout.caps.includes(square)
      ? msg("capped")
      : msg("level {level}", { level: layout.heights[indexOf(square)] }),
    owner && msg("{player}’s builder", { player: owner.name }),
    ...layout.tokens.filter((token) => token.square === square).map(({ label }) => label),
    isThreatened && msg("the rival could win here"),
  ]);
  const step = offerOn(square, picture.offered);
  const more = sentences(marksOn(square, picture), step && action(step));
  return more ? msg("{facts}. {more}", { facts, more }) : facts;
}
