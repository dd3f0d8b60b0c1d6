/** Dialogs and passing messages. */

/** @import { Child } from "../types.js" */

import { goTo, matchHistory } from "./address.js";
import { announce, button, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { msg } from "./messages.js";

/**
 * Opens a dialog: a sheet from the bottom of a phone, a panel in the middle of a desktop.
 * @param {string} title
 * @param {Child} body
 * @param {{ header?: Child, footer?: Child, className?: string }} [options]
 */
export function sheet(title, body, { header, footer, className = "" } = {}) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: `sheet ${className}`, "aria-label": title },
    h(
      "div",
      { class: "sheet-head" },
      h("h2", {}, title),
      iconButton("close", msg("Close"), () => dialog.close()),
    ),
    header ? h("div", { class: "sheet-tools" }, header) : null,
    h(
      "div",
      { class: "sheet-body", tabindex: 0, autofocus: true, role: "group", "aria-label": title },
      body,
    ),
    footer ? h("div", { class: "sheet-foot" }, footer) : null,
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Selecting text may end outside the sheet, so it is the press that must be outside.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[href^='#']");
    if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      goTo(String(link.getAttribute("href")));
    } else if (pressedOutside && event.target === dialog) dialog.close();
  });
  // The "close" event comes a frame late, and by then the page may have moved on.
  new MutationObserver(matchHistory).observe(dialog, { attributeFilter: ["open"] });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} title @param {Child} body @param {string} yes @param {string} [no]
 * @returns {Promise<boolean>}
 */
export function confirmed(title, body, yes, no = msg("Cancel")) {
  return new Promise((resolve) => {
    const footer = [
      button(no, () => dialog.close()),
      button(yes, () => dialog.close("yes"), "primary"),
    ];
    const dialog = sheet(title, body, { footer });
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const note = h(
    "p",
    { class: "toast", role: dialog && "alert", "aria-hidden": !dialog && "true" },
    text,
  );
  (dialog ?? document.body).append(note);
  if (!dialog) announce(text);
  setTimeout(() => note.remove(), 2500 + 45 * text.length);
}
