/** The product's name, which no language changes, and the tab's title. */

import { sideBySide } from "./messages.js";

export const BRAND = "Clifftop";

/** @param {...(string | false)} labels the most urgent first */
export function setTitle(...labels) {
  document.title = sideBySide(...labels, BRAND);
}
