/** Shows the server's clocks running down between its messages, however long those take. */

/** @import { Snapshot } from "../types.js" */

import { h } from "../widgets/dom.js";
import { numeral } from "../widgets/messages.js";

const LOW_SECONDS = 20;

/** @param {HTMLElement[]} faces by seat @param {AbortSignal} signal */
export function clockFaces(faces, signal) {
  /** How long a seat whose clock has not started has left to move. */
  const countdown = h("span", { class: "clock" });
  /** @type {Snapshot | null} */
  let game = null;
  let heardAt = 0;
  const draw = () => {
    if (!game?.clock) return;
    const passed = (performance.now() - heardAt) / 1000;
    for (const [seat, left] of game.clock.left.entries())
      show(faces[seat], game.clock.running && game.to_move === seat ? left - passed : left);
    if (game.ui.cancelled_in !== null) show(countdown, game.ui.cancelled_in - passed);
  };
  const timer = setInterval(draw, 200);
  signal.addEventListener("abort", () => clearInterval(timer));
  return {
    countdown,
    /** @param {Snapshot} latest */
    set(latest) {
      [game, heardAt] = [latest, performance.now()];
      draw();
    },
  };
}

/** @param {HTMLElement} face @param {number} seconds */
function show(face, seconds) {
  const left = Math.ceil(Math.max(seconds, 0));
  face.textContent = `${numeral(Math.floor(left / 60))}:${numeral(left % 60, { minimumIntegerDigits: 2 })}`;
  face.classList.toggle("low", left < LOW_SECONDS);
}
