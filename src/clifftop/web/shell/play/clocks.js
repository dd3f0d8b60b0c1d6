/** Shows the server's clocks running down between its messages, however long those take. */

/** @import { Snapshot } from "../types.js" */

import { isYourTurn } from "../data/snapshots.js";
import { announce, h } from "../widgets/dom.js";
import { msg, numeral, plural } from "../widgets/messages.js";
import { sound } from "../widgets/sounds.js";

const LOW_SECONDS = 20;
/** Of "30:00". What is longer needs smaller type to fit a plate. */
const SHORT_TEXT = 5;
const [HOUR, DAY] = [3600, 24 * 3600];

/** Whether the mover's time presses. With days for a move, only the last hour does. @param {Snapshot} game */
export const isPressing = ({ clock, to_move, ui }) =>
  clock !== null &&
  to_move !== null &&
  (!clock.days || (ui.cancelled_in ?? clock.left[to_move]) < HOUR);

/** @param {number} seconds */
const isLow = (seconds) => Math.ceil(seconds) < LOW_SECONDS;

/** @param {HTMLElement[]} faces by seat @param {AbortSignal} signal */
export function clockFaces(faces, signal) {
  /** How long a seat whose clock has not started has left to move. */
  const countdown = h("span", { class: "clock" });
  /** @type {Snapshot | null} */
  let game = null;
  let heardAt = 0;
  let hasWarned = false;
  /** Once, until the clock has been above the mark again. @param {number} seconds your own */
  const warnOf = (seconds) => {
    if (isLow(seconds) && !hasWarned) {
      sound("low-time");
      announce(msg("Your time is nearly up."));
    }
    hasWarned = isLow(seconds);
  };
  const draw = () => {
    if (!game?.clock) return;
    const show = game.clock.days ? showSlow : showQuick;
    const passed = (performance.now() - heardAt) / 1000;
    for (const [seat, left] of game.clock.left.entries())
      show(faces[seat], game.clock.running && game.to_move === seat ? left - passed : left);
    if (game.ui.cancelled_in !== null) show(countdown, game.ui.cancelled_in - passed);
    const running = game.clock.running ? game.clock.left[game.to_move ?? 0] : null;
    const yours = isYourTurn(game) ? (game.ui.cancelled_in ?? running) : null;
    if (yours !== null) warnOf(yours - passed);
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
function showQuick(face, seconds) {
  const text = inMinutes(seconds);
  write(face, text, isLow(seconds), text.length > SHORT_TEXT);
}

/** @param {HTMLElement} face @param {number} seconds */
function showSlow(face, seconds) {
  write(face, seconds < HOUR ? inMinutes(seconds) : inDays(seconds), seconds < HOUR, true);
}

/** @param {HTMLElement} face @param {string} text @param {boolean} low @param {boolean} long */
function write(face, text, low, long) {
  if (face.textContent !== text) face.textContent = text;
  face.classList.toggle("low", low);
  face.classList.toggle("long", long);
}

/** @param {number} seconds */
function inDays(seconds) {
  // Rounded up, so that a clock which has just started still shows its whole days.
  const left = Math.ceil(seconds / HOUR) * HOUR;
  const [days, hours] = [Math.floor(left / DAY), (left % DAY) / HOUR];
  if (!days) return msg("{hours} h", { hours });
  return hours
    ? msg("{days} d {hours} h", { days, hours })
    : plural("{count} day", "{count} days", days);
}

/** @param {number} seconds */
function inMinutes(seconds) {
  const left = Math.ceil(Math.max(seconds, 0));
  return `${numeral(Math.floor(left / 60))}:${numeral(left % 60, { minimumIntegerDigits: 2 })}`;
}
