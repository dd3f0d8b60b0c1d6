/**
 * The page's address and history. Each open sheet has an entry of its own, so that Back closes it.
 * Those entries are left before the address changes, so that none stays behind.
 */

/** Whether the browser has yet to finish a step back that the page asked for. */
let returning = false;
/** What is done as soon as the history is back at the screen's own entry. @type {(() => void)[]} */
const waiting = [];

const openSheets = () =>
  /** @type {HTMLDialogElement[]} */ ([...document.querySelectorAll("dialog[open]")]);

/** @returns {number} how many sheets the current entry stands for */
const entered = () => history.state?.sheets ?? 0;

/** @param {number} [kept] how many stay open, from the bottom */
export function closeSheets(kept = 0) {
  for (const dialog of openSheets().slice(kept).reverse()) dialog.close();
}

/** Adds or leaves entries until there is one for each open sheet. */
export function matchHistory() {
  if (returning) return;
  const open = openSheets().length;
  returning = entered() > open;
  if (returning) return history.go(open - entered());
  if (!entered()) for (const change of waiting.splice(0)) change();
  while (entered() < open) history.pushState({ ...history.state, sheets: entered() + 1 }, "");
}

/** Goes to another screen. @param {string} hash @param {{ replace?: boolean }} [options] */
export function goTo(hash, { replace = false } = {}) {
  closeSheets();
  waiting.push(() => (replace ? location.replace(hash) : location.assign(hash)));
  matchHistory();
}

/** Gives the screen that is shown a new address. @param {string} hash @param {AbortSignal} signal the screen's */
export function readdress(hash, signal) {
  waiting.push(() => signal.aborted || history.replaceState(history.state, "", hash));
  matchHistory();
}

/** Keeps something with the screen's own entry, which outlasts a reload. @param {object} values @param {AbortSignal} signal the screen's */
export function noteInHistory(values, signal) {
  waiting.push(() => signal.aborted || history.replaceState({ ...history.state, ...values }, ""));
  matchHistory();
}

/** Where something is tried. The way back to a game that is open goes along. @param {string} game @param {string} name */
export function trialAddress(game, name) {
  const open = location.hash.match(/^#\/(?:game|try\/\w+\/\w+)(\/[\w-]+)$/);
  return `#/try/${game}/${name}${open?.[1] ?? ""}`;
}

addEventListener("popstate", () => {
  if (!returning) closeSheets(entered());
  returning = false;
  matchHistory();
});
// A reload keeps the entries, but not their sheets.
matchHistory();
