/** A row of a ⋯ menu, which closes its sheet and then acts. */

/** @import { IconName } from "../widgets/icons.js" */

import { attempt } from "../data/attempt.js";
import { button } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";

/** @param {IconName} name @param {string} label @param {() => unknown} act */
export function menuItem(name, label, act) {
  const chosen = attempt(async () => {
    item.closest("dialog")?.close();
    await act();
  });
  /** @type {HTMLButtonElement} */
  const item = button([icon(name), label], chosen, "menu-item");
  return item;
}
