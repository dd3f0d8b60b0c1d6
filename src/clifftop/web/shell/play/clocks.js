/** Shows the server's clocks running down between its messages, however long those take. */

/** @import { Snapshot } from "../types.js" */

import { h } from "../widgets/dom.js";
import { msg, numeral, plural } from "../widgets/messages.js";

const LOW_SECONDS = 20;
const [HOUR, DAY] = [3600, 24 * 3600];

/** Whether the mover's time presses. With days for a move, only the last hour does. @param {Snapshot} game */
export const isPressing = ({ clock, to_move, ui }) =>
  clock !== null &&
  to_move !== null &&
  (!clock.days || (ui.cancelled_in ?? clock.left[to_move]) < HOUR);

/** @param {HTMLElement[]} faces by seat @param {AbortSignal} signal */
export function clockFaces(faces, signal) {
  /** How long a seat whose clock has not started has left to move. */
  const countdown = h("span", { class: "clock" });
  /** @type {Snapshot | null} */
  let game = null;
  let heardAt = 0;
  const draw = () => {
    if (!game?.clock) return;
    const show = game.clock.days ? showDays : showMinutes;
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
function showDays(face, seconds) {
  if (seconds < HOUR) showMinutes(face, seconds);
  else {
    // Rounded up, so that a clock which has just started still shows its whole days.
    const left = Math.ceil(seconds / HOUR) * HOUR;
    const [days, hours] = [Math.floor(left / DAY), (left % DAY) / HOUR];
    if (!days) face.textContent = msg("{hours} h", { hours });
    else if (hours) face.textContent = msg("{days} d {hours} h", { days, hours });
    else face.textContent = plural("{count} day", "{count} days", days);
  }
  face.classList.toggle("low", seconds < HOUR);
}

/** @param {HTMLElement} face @param {number} seconds */
function showMinutes(face, seconds) {
  const left = Math.ceil(Math.max(seconds, 0));
  face.textContent = `${numeral(Math.floor(left / 60))}:${numeral(left % 60, { minimumIntegerDigits: 2 })}`;
  face.classList.toggle("low", left < LOW_SECONDS);
}
