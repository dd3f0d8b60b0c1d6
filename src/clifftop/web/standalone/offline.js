/**
 * Keeps the newest version of the site in the browser.
 * Each version's files have paths of their own. Its page is stored last, in one step, so a tab
 * opens either the old version whole or the new, and a tab that is open is never touched.
 */

/** @import { SiteFile, Version } from "./types.js" */

import { Refused } from "../shell/data/api.js";
import { language } from "../shell/widgets/messages.js";
import {
  cache,
  downloadFailed,
  keep,
  noteReceived,
  own,
  progress,
  root,
  STALLED_MS,
} from "./downloads.js";
import { collectGarbage } from "./packs.js";
import { notStored } from "./store.js";

const PAGE = "index.html";
const TAB_LOCK = `clifftop tab ${root}`;
const CHECK_EVERY_MS = 3_600_000;
// Small files come several at a time, and a large one alone, so that a wanted one can overtake.
const [SMALL_BYTES, SMALL_AT_ONCE] = [100_000, 8];

export const offline = {
  /** The site opens with no network. */
  isReady: false,
  /** What is being downloaded. @type {SiteFile[]} */
  files: [],
  /** The build that a reload would open, if it is not this one. */
  newer: "",
  trouble: "",
};
let [isBusy, checkedAt] = [false, 0];

/** @param {Partial<typeof offline>} changes */
function report(changes) {
  Object.assign(offline, changes);
  progress.dispatchEvent(new Event("change"));
}

/** Whether the pack is not another language's. @param {string} name */
const isWanted = (name) =>
  own.languages.slice(1).every((tag) => tag === language() || !name.endsWith(`-${tag}`));

/** @param {Promise<unknown>} first what a game needs, which gets the line to itself */
export async function keepSiteOffline(first) {
  void navigator.locks?.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {}));
  const store = await cache;
  if (store && navigator.serviceWorker && !(await store.match(PAGE).catch(() => null)))
    report({
      files: Object.keys(own.packs)
        .filter(isWanted)
        .map((name) => own.packs[name]),
    });
  // If that fails, so does the rest, which reports it.
  await first.catch(() => {});
  addEventListener("online", update);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - checkedAt > CHECK_EVERY_MS) void update();
  });
  void update();
}

export async function update() {
  const store = await cache;
  if (isBusy || !store || !navigator.serviceWorker) return;
  [isBusy, checkedAt] = [true, Date.now()];
  try {
    report({ trouble: "", isReady: Boolean(await store.match(PAGE)) });
    const version = await newest();
    if (version) await install(store, version);
    else if (!offline.isReady) throw downloadFailed();
  } catch (error) {
    report({ trouble: (error instanceof Refused ? error : notStored(error)).message });
  } finally {
    isBusy = false;
    report({ files: [] });
  }
}

/** @returns {RequestInit} */
const afresh = () => ({ cache: "no-store", signal: AbortSignal.timeout(STALLED_MS) });

/** @returns {Promise<Version | null>} */
const newest = () =>
  fetch("site.json", afresh())
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);

/** @param {Cache} store @param {Version} version */
async function install(store, version) {
  const stored = new Set((await store.keys()).map(({ url }) => url.slice(root.length)));
  const { languages = {} } = version;
  const files = [...(languages[language()] ?? []), ...version.files];
  const missing = files.filter(({ path }) => !stored.has(path));
  for (const file of files) if (stored.has(file.path)) noteReceived(file, file.bytes);
  report({ files });
  for (const some of inBatches(missing)) await Promise.all(some.map((file) => keep(store, file)));
  if (missing.length) collectGarbage();
  await navigator.serviceWorker.register("service-worker.js").catch(() => {
    throw downloadFailed();
  });
  if (!(await (await store.match(PAGE))?.text())?.includes(version.build))
    await putFront(store, version);
  await navigator.serviceWorker.ready;
  report({ isReady: true, newer: version.build === own.build ? "" : version.build });
  const tabs = (await navigator.locks?.query())?.held?.filter(({ name }) => name === TAB_LOCK);
  if (offline.newer || tabs?.length !== 1) return;
  // No other tab is open, so nothing needs the files of older versions.
  const current = [...version.files, ...Object.values(languages).flat()];
  for (const path of [...version.front, ...current.map(({ path }) => path)]) stored.delete(path);
  for (const path of stored) await store.delete(path);
}

/** @param {SiteFile[]} files */
function* inBatches(files) {
  for (const left = [...files]; left.length; ) {
    const large = left.findIndex(({ bytes }, at) => bytes > SMALL_BYTES || at === SMALL_AT_ONCE);
    yield left.splice(0, large < 0 ? left.length : large || 1);
  }
}

/** @param {Cache} store @param {Version} version */
async function putFront(store, { front, build }) {
  for (const path of front) {
    const blob = await fetch(`${path}?${build}`, afresh())
      .then((response) => (response.ok ? response.blob() : null))
      .catch(() => null);
    // A host that is half way through an upload may still have the page of another version.
    if (!blob || (path === PAGE && !(await blob.text()).includes(build))) throw downloadFailed();
    await store.put(path, new Response(blob));
  }
}
