/** The buttons in the bar above a game. */

/** @import { Snapshot } from "../types.js" */

import { attempt } from "../data/attempt.js";
import { isYourTurn } from "../data/snapshots.js";
import { muteButton } from "../settings/mute.js";
import { goToReplay } from "../stage/log.js";
import { h } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { msg } from "../widgets/messages.js";
import { marksOf } from "./heading.js";

/**
 * @param {Snapshot} first
 * @param {Record<"undo" | "hint", () => Promise<void>> & Record<"talk" | "menu", () => void>} acts
 * @param {AbortSignal} signal
 */
export function gameTools({ id, online, you }, acts, signal) {
  const marks = h("small", { class: "game-marks" });
  const undo = iconButton("undo", msg("Undo"), attempt(acts.undo));
  const hint = iconButton("hint", msg("Hint"), attempt(acts.hint));
  const study = iconButton("search", msg("Study this game"), () => goToReplay(id, "last"));
  study.classList.add("spare");
  [study.hidden, undo.disabled] = [online, true];
  const forPlayers = online ? iconButton("speech", msg("Say something"), acts.talk) : [undo, hint];
  return {
    elements: [
      marks,
      you.length > 0 && forPlayers,
      study,
      muteButton(signal),
      iconButton("more", msg("Menu"), acts.menu),
    ],
    /** @param {Snapshot} game */
    update(game) {
      marks.textContent = marksOf(game);
      undo.disabled = !game.you.some((seat) => game.ui.movers.includes(seat));
      hint.disabled = !isYourTurn(game);
      study.hidden = game.online && !game.result;
    },
  };
}
