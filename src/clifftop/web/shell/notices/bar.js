/** The bar above every screen that tells of what cannot wait. It has room for one notice. */

/** @import { Child } from "../types.js" */

import { chime } from "../settings/mute.js";
import { fill, h } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { msg } from "../widgets/messages.js";
import { toast } from "../widgets/sheets.js";

/** @typedef {{ key: string, text: string, actions?: Child, mustAnswer?: boolean }} Notice */

export const bar = h("aside", {
  class: "notices",
  "aria-label": msg("Notices"),
  "aria-live": "assertive",
});
/** @type {Notice[]} */
let urgent = [];
/** @type {Set<Notice>} */
const pinned = new Set();
/** @type {Set<string>} */
const dismissed = new Set();
let shown = "";

/** These come before any that are pinned, and call for attention. @param {Notice[]} notices the most urgent first */
export function setUrgentNotices(notices) {
  urgent = notices;
  draw();
}

/** Shows a notice until it is dismissed, or its screen is left. @param {Notice} notice @param {AbortSignal} signal */
export function pinNotice(notice, signal) {
  pinned.add(notice);
  signal.addEventListener("abort", () => {
    pinned.delete(notice);
    draw();
  });
  draw();
}

/** For what a player must not miss, though a sheet may be covering it. @param {string} text */
export function callAttention(text) {
  if (document.querySelector("dialog[open]")) toast(text);
}

function draw() {
  const notice = [...urgent, ...pinned].find(({ key }) => !dismissed.has(key));
  if ((notice?.key ?? "") === shown) return;
  shown = notice?.key ?? "";
  document.body.classList.toggle("with-notice", Boolean(notice));
  if (!notice) return void fill(bar);
  const dismiss = () => {
    dismissed.add(notice.key);
    draw();
  };
  const close = !notice.mustAnswer && iconButton("close", msg("Dismiss"), dismiss);
  fill(bar, h("p", {}, notice.text), notice.actions, close);
  if (pinned.has(notice)) return;
  chime();
  callAttention(notice.text);
}
