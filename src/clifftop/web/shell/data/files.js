/** Hands the reader a file that the page has made. */

import { h } from "../widgets/dom.js";

const KEPT_MS = 60_000;

/** @param {string} name @param {string} text @param {string} type */
export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** @param {string} stem of its name, which also gets today's date @param {unknown} data */
export const saveExport = (stem, data) =>
  saveFile(
    `${stem}-${new Date().toISOString().slice(0, 10)}.json`,
    JSON.stringify(data),
    "application/json",
  );
