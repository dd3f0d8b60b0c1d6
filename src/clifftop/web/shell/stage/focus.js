/** Keeps a keyboard on the stage when the control that had the focus is gone. */

/** What can be tapped next, the likeliest first. */
const NEXT = [
  "button.offered",
  ".spots .offered[tabindex='0']",
  ".dock button",
  ".spots [tabindex='0']",
];

/** @param {HTMLElement} stage */
export function refocus(stage) {
  const found = NEXT.map(
    (selector) => /** @type {HTMLElement | null} */ (stage.querySelector(selector)),
  );
  found.find(Boolean)?.focus({ preventScroll: true });
}
