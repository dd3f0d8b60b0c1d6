/** Makes each tap exactly one action, everywhere on the page. */

import { keyOf } from "./dom.js";

/** How far a finger may drift, in pixels, and still be tapping. */
export const DRIFT = 16;

/** A tap that begins this soon after the last one ended, and this near, is part of it. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 32;
const CONTROLS = "a, button, [role=button], [type=checkbox], .toggle";

/** @typedef {{ on: Element, x: number, y: number, ended: number }} Tap */

/**
 * Marks a button that is meant to be tapped many times quickly.
 * @param {string} name by which it is known after it is drawn again
 * @param {HTMLButtonElement} button
 */
export function repeatable(name, button) {
  button.dataset.repeatable = name;
  return button;
}

/** @param {EventTarget | null} target */
function controlOf(target) {
  const element = /** @type {Element} */ (target);
  return element.closest(CONTROLS) ?? element;
}

/** @param {Tap} last @param {PointerEvent} press */
function continues(last, press) {
  if (press.timeStamp - last.ended > DOUBLE_TAP_MS) return false;
  const on = controlOf(press.target);
  const [name, lastName] = [on, last.on].map((one) => one.getAttribute("data-repeatable"));
  // Text keeps its own double click, which selects a word.
  if ((name && name === lastName) || (on === last.on && !on.matches(CONTROLS))) return false;
  // Where nothing has moved, a neighbour can be aimed at, however small it is.
  const isNeighbour = on !== last.on && last.on.contains(document.elementFromPoint(last.x, last.y));
  const distance = Math.hypot(press.clientX - last.x, press.clientY - last.y);
  return distance <= (isNeighbour ? DRIFT : DOUBLE_TAP_PIXELS);
}

/**
 * A second tap's `pointerdown` arrives with its default prevented, and its `click` never does.
 * This goes by place and time, because the first tap often puts something else under the finger.
 */
export function mergeDoubleTaps() {
  /** @type {Tap | null} */
  let last = null;
  let isSecond = false;
  const first = { capture: true };
  // Not on the window, where a tool that drives the page may swallow a press and try it again.
  document.addEventListener(
    "pointerdown",
    (event) => {
      if (!event.isPrimary) return;
      isSecond = last !== null && continues(last, event);
      if (isSecond) event.preventDefault();
      else {
        const { target, clientX: x, clientY: y } = event;
        last = { on: controlOf(target), x, y, ended: Number.NEGATIVE_INFINITY };
      }
    },
    first,
  );
  document.addEventListener(
    "pointerup",
    ({ timeStamp }) => {
      if (last) last.ended = timeStamp;
    },
    first,
  );
  document.addEventListener(
    "click",
    (event) => {
      // A keyboard or screen reader clicks with no pointer.
      if (!isSecond || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    },
    first,
  );
}

/**
 * A browser drops a mouse's click if the button was drawn again while it was held down, which
 * news from the server can cause at any moment. A finger's click goes to the new button unaided.
 */
export function keepClicksThroughRedraws() {
  /** @type {Element | null} */
  let held = null;
  addEventListener("pointerdown", ({ pointerType, button, defaultPrevented, target }) => {
    held = pointerType === "mouse" && button === 0 && !defaultPrevented ? controlOf(target) : null;
  });
  addEventListener("pointerup", ({ target }) => {
    const [pressed, released] = [held, controlOf(target)];
    held = null;
    if (!pressed?.matches(CONTROLS) || pressed.isConnected) return;
    if (released instanceof HTMLElement && keyOf(released) === keyOf(pressed)) released.click();
  });
}
