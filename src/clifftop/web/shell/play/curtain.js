/** Hides a hand while one device is passed round. */

/** @import { Seated } from "../seats/seated.js" */
/** @import { Snapshot } from "../types.js" */

import { attempt } from "../data/attempt.js";
import { isYourTurn } from "../data/snapshots.js";
import { button, h } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { msg, term } from "../widgets/messages.js";

/** Null where there is nothing to hide. @param {Seated} seated @param {Snapshot} game @param {(seat: number) => Promise<void>} lift */
export function curtainFor(seated, game, lift) {
  const seat = game.to_move;
  if (!seated.curtained || seat === null || !isYourTurn(game) || game.ui.viewer !== null)
    return null;
  if (!game.view || !seated.kit.ui.hides?.(game.view)) return null;
  return h(
    "div",
    { class: "curtain" },
    h("b", {}, term("hand the device over", "Pass to {player}", { player: game.seats[seat].name })),
    button(
      [icon("eye"), msg("Show my cards")],
      attempt(() => lift(seat)),
    ),
  );
}
