/** Shows the server's clocks running down between its messages. */

/** @import { Snapshot } from "./types.js" */

const LOW_SECONDS = 20;

/** @param {HTMLElement[]} faces by seat @param {AbortSignal} signal */
export function clockFaces(faces, signal) {
  /** @type {Snapshot | null} */
  let game = null;
  let heardAt = 0;
  const draw = () => {
    for (const [seat, stored] of game?.clock?.left.entries() ?? []) {
      const running = game?.clock?.running && game.to_move === seat;
      const left = Math.ceil(
        Math.max(stored - (running ? (performance.now() - heardAt) / 1000 : 0), 0),
      );
      faces[seat].textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      faces[seat].classList.toggle("low", left < LOW_SECONDS);
    }
  };
  const timer = setInterval(draw, 200);
  signal.addEventListener("abort", () => clearInterval(timer));
  /** Null stops them, for as long as the server cannot be heard. @param {Snapshot | null} latest */
  return (latest) => {
    [game, heardAt] = [latest, performance.now()];
    draw();
  };
}
