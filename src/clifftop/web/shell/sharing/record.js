/** A game as text, to copy or download. */

/** @import { Snapshot } from "../types.js" */

import { ask } from "../data/api.js";
import { h } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { msg, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
import { copyButton } from "./links.js";

/** @param {Snapshot} game */
export const openRecord = async ({ id, game }) =>
  showRecord(game, await ask("games/{id}/record", { params: { id } }));

/** @param {string} game @param {string} text */
export function showRecord(game, text) {
  const field = h("textarea", { readonly: true, rows: 12, "aria-label": msg("The record") }, text);
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  const download = `${game}-${new Date().toISOString().slice(0, 10)}.txt`;
  const footer = [
    copyButton(field, ""),
    h("a", { class: "button primary", href, download }, icon("file"), term("a button", "Download")),
  ];
  const dialog = sheet(term("a game as text", "Record"), field, { footer });
  dialog.addEventListener("close", () => URL.revokeObjectURL(href));
}
