/** Shows what is loading, and on the home screen, how the site's copy in this browser stands. */

/** @import { SiteFile } from "./types.js" */

import { button, h } from "../shell/widgets/dom.js";
import { msg, numeral, term } from "../shell/widgets/messages.js";
import { own, progress, shareReceived } from "./downloads.js";
import { offline, update } from "./offline.js";

const PATIENCE_MS = 500;
const READY_MS = 3000;

const [words, bar] = [h("span"), h("progress")];
const loading = h("aside", { class: "loading" }, h("label", {}, words, bar));
/** What a player is waiting for. @type {Set<SiteFile[]>} */
const awaited = new Set();
let [isHome, readyUntil, wasSaving] = [false, 0, false];

/** @param {string[]} packs @param {Promise<unknown>} work which needs them */
export async function showingProgress(packs, work) {
  const files = packs.map((name) => own.packs[name]);
  const timer = setTimeout(() => {
    awaited.add(files);
    draw();
  }, PATIENCE_MS);
  try {
    await work;
  } finally {
    clearTimeout(timer);
    if (awaited.delete(files)) draw();
  }
}

/** @param {number} share */
const inPercent = (share) => numeral(Math.floor(100 * share) / 100, { style: "percent" });

/** The words, and the share that is done if that is known. @param {boolean} isAwaited @returns {[string, number?] | null} */
function reading(isAwaited) {
  if (isAwaited) {
    const share = shareReceived([...new Set([...awaited].flat())]);
    return share < 1
      ? [msg("Downloading: {share}", { share: inPercent(share) }), share]
      : [msg("Starting up")];
  }
  if (!isHome) return null;
  if (Date.now() < readyUntil) return [msg("Ready to play offline"), 1];
  if (!offline.files.length || offline.isReady) return null;
  const share = shareReceived(offline.files);
  return [msg("Saving for offline play: {share}", { share: inPercent(share) }), share];
}

function draw() {
  if (wasSaving && offline.isReady) {
    readyUntil = Date.now() + READY_MS;
    setTimeout(draw, READY_MS + 50);
  }
  wasSaving = offline.files.length > 0 && !offline.isReady;
  const dialog = awaited.size ? [...document.querySelectorAll("dialog[open]")].at(-1) : null;
  // The home screen's list of games says for itself that it waits.
  const isAwaited = awaited.size > 0 && (!isHome || Boolean(dialog));
  const [text, share] = reading(isAwaited) ?? [];
  if (!text) return loading.remove();
  if (loading.parentElement !== (dialog ?? document.body))
    (dialog ?? document.body).append(loading);
  loading.classList.toggle("awaited", isAwaited);
  if (words.textContent !== text) words.textContent = text;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}
progress.addEventListener("change", draw);

/** Only the home screen tells of an update or of its failure, so neither interrupts a game. @param {AbortSignal} signal */
export async function showStatus(signal) {
  const { pinNotice } = await import("../shell/notices/bar.js");
  if (signal.aborted) return;
  let [shown, pinned] = ["", new AbortController()];
  const tell = () => {
    const text = offline.trouble || (offline.newer && msg("A new version of Clifftop is ready."));
    if (text === shown) return;
    pinned.abort();
    [shown, pinned] = [text, new AbortController()];
    const actions = offline.trouble
      ? button(msg("Try again"), update, "primary")
      : button(term("a button", "Update"), () => location.reload(), "primary");
    if (text) pinNotice({ key: `${text} ${offline.newer}`, text, actions }, pinned.signal);
  };
  progress.addEventListener("change", tell, { signal });
  signal.addEventListener("abort", () => {
    pinned.abort();
    isHome = false;
    draw();
  });
  isHome = true;
  tell();
  draw();
}
