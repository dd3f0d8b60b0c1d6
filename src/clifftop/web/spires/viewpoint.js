/** Where the player looks at the board from, and the buttons, keys and swipe that change it. */

import { isTiltPreferred, preferTilt } from "../shell/stage/tilt.js";
import { h } from "../shell/widgets/dom.js";
import { icon, iconButton } from "../shell/widgets/icons.js";
import { letterOf } from "../shell/widgets/keys.js";
import { msg, term } from "../shell/widgets/messages.js";
import { isMotionReduced } from "../shell/widgets/motion.js";
import { DRIFT, repeatable } from "../shell/widgets/taps.js";
import { Camera } from "./art/camera.js";

const GLIDE_MS = 480;
/** Well past what a tap may drift, so that no gesture is both. */
const SWIPE = 3 * DRIFT;

export class Viewpoint {
  /** Where the camera is, or is on its way to. */
  goal = new Camera(Number(isTiltPreferred()));
  #now = this.goal;
  #frame = 0;
  #switch = h(
    "button",
    {
      type: "button",
      class: "round tilt",
      "aria-label": msg("3D view"),
      onclick: () => this.#tilt(),
    },
    icon("cube"),
    h("span", {}, term("the board’s view", "3D")),
  );
  #turners = [
    repeatable(
      "turn-left",
      iconButton("turn", msg("Turn the board to the left"), () => this.#turn(1)),
    ),
    repeatable(
      "turn-right",
      iconButton("turn", msg("Turn the board to the right"), () => this.#turn(-1)),
    ),
  ];
  element = h("div", { class: "viewpoint" }, this.#turners, this.#switch);

  /** @param {HTMLElement} board @param {(camera: Camera) => void} moved */
  constructor(board, moved) {
    this.moved = moved;
    this.board = board;
    repeatable("tilt", this.#switch);
    this.#showGoal();
    /** @type {Record<string, () => void>} */
    const keys = { v: () => this.#tilt(), l: () => this.#turn(1), r: () => this.#turn(-1) };
    board.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey || event.altKey || event.repeat))
        keys[letterOf(event)]?.();
    });
    this.#followSwipes();
    // The buttons go along whichever side of the board has room to spare.
    new ResizeObserver(([{ contentRect }]) =>
      board.classList.toggle("broad", contentRect.width > contentRect.height),
    ).observe(board);
  }

  get isMoving() {
    return this.#now !== this.goal;
  }

  #tilt() {
    const tilted = !this.goal.tilt;
    preferTilt(tilted);
    // From above, a1 is always at the bottom left.
    this.#glideTo(new Camera(Number(tilted), 4 * Math.round(this.goal.turns / 4)));
  }

  /** @param {number} quarters clockwise, which takes the near edge to the left */
  #turn(quarters) {
    if (this.goal.tilt) this.#glideTo(new Camera(1, this.goal.turns + quarters));
  }

  /** The board turns as if it were pushed where the swipe began. */
  #followSwipes() {
    /** @type {PointerEvent | null} */
    let press = null;
    this.board.addEventListener("pointerdown", (event) => {
      press = event.isPrimary ? event : null;
    });
    this.board.addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
      if (!buttons) press = null;
      if (!press) return;
      const [across, down] = [clientX - press.clientX, clientY - press.clientY];
      if (Math.abs(across) < Math.max(SWIPE, Math.abs(down))) return;
      const { top, height } = this.board.getBoundingClientRect();
      const isFar = press.clientY < top + 0.35 * height;
      press = null;
      this.#turn(across > 0 === isFar ? 1 : -1);
    });
  }

  #showGoal() {
    const isTilted = Boolean(this.goal.tilt);
    this.#switch.setAttribute("aria-pressed", String(isTilted));
    this.board.classList.toggle("tilted", isTilted);
    if (!isTilted && this.#turners.some((turner) => turner === document.activeElement))
      this.#switch.focus();
    for (const turner of this.#turners) turner.hidden = !isTilted;
  }

  /** @param {Camera} goal */
  #glideTo(goal) {
    const [from, began] = [this.#now, performance.now()];
    this.goal = goal;
    this.#showGoal();
    cancelAnimationFrame(this.#frame);
    const step = (/** @type {number} */ time) => {
      const part = isMotionReduced() ? 1 : Math.max(0, time - began) / GLIDE_MS;
      const eased = 1 - (1 - part) ** 2 * (1 + part);
      const toward = (/** @type {"tilt" | "turns"} */ key) =>
        from[key] + (goal[key] - from[key]) * eased;
      this.#now = part < 1 ? new Camera(toward("tilt"), toward("turns"), true) : goal;
      if (this.isMoving) this.#frame = requestAnimationFrame(step);
      this.moved(this.#now);
    };
    step(began);
  }
}
