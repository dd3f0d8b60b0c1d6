/** Exports all that this browser keeps as one file, and imports such a file. */

/** @import { KeptStudy, Stored } from "../shell/data/stored.js" */

import { ask, Refused } from "../shell/data/api.js";
import { attempt } from "../shell/data/attempt.js";
import { saveExport } from "../shell/data/files.js";
import { keepGame, keptKeys, preferences, recall, remember } from "../shell/data/storage.js";
import { applyTheme } from "../shell/settings/settings.js";
import { button, h } from "../shell/widgets/dom.js";
import { msg, plural, sentences, term } from "../shell/widgets/messages.js";
import { offline } from "./offline.js";
import { allRows } from "./store.js";

const LARGEST_MB = 20;
const LISTS = /^(finished|puzzles|daily)\./;
const STUDIES = /^study\./;
const OBJECTS = /^(preferences$|(setup|results|game)\.)/;

/** @param {string} key */
const stored = (key) => /** @type {keyof Stored} */ (key);

async function exportAll() {
  const keys = keptKeys().filter((key) => [LISTS, STUDIES, OBJECTS].some((kind) => kind.test(key)));
  const kept = Object.fromEntries(keys.map((key) => [key, recall(stored(key), {})]));
  saveExport("clifftop", { clifftop_export: 1, games: await allRows(), kept });
}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isObject = (value) => value?.constructor === Object;

/** Enough to list it. The rest is checked when it is opened. @param {unknown} value @returns {value is KeptStudy} */
const isStudy = (value) =>
  isObject(value) &&
  isObject(value.study) &&
  Number.isInteger(value.changed) &&
  [value.study.names, value.study.moves].every(Array.isArray);

/** The entries of an imported object that the page can use. @param {string} key @param {object} value */
function usable(key, value) {
  const now = /** @type {Record<string, unknown>} */ (preferences());
  return Object.entries(value).filter(([name, entry]) =>
    key.startsWith("results.")
      ? isObject(entry)
      : typeof entry === (key === "preferences" ? typeof now[name] : "string"),
  );
}

/** What this browser has already wins. @param {Record<string, unknown>} kept @param {string[]} known its keys before the import */
function takeIn(kept, known) {
  for (const [key, value] of Object.entries(kept)) {
    const here = recall(stored(key), LISTS.test(key) ? [] : {});
    if (LISTS.test(key) && Array.isArray(value) && Array.isArray(here))
      remember(stored(key), [...new Set([...here, ...value])]);
    if (STUDIES.test(key) && isStudy(value) && !known.includes(key)) remember(stored(key), value);
    if (!OBJECTS.test(key) || !isObject(value)) continue;
    if (!key.startsWith("game."))
      remember(stored(key), Object.assign(Object.fromEntries(usable(key, value)), here));
    // An import can bring a game back to the home screen, and never takes one off it.
    else if (!value.removed || !known.includes(key))
      keepGame(key.slice("game.".length), { removed: Boolean(value.removed) });
  }
  applyTheme();
}

/** @param {Blob} body @returns {Promise<string>} what came of it */
async function importAll(body) {
  if (body.size > LARGEST_MB * 1e6)
    throw new Refused(413, msg("An export is {size} MB at most.", { size: LARGEST_MB }));
  const before = keptKeys();
  const { added, known, unreadable, kept } = await ask("ui/import", { body });
  takeIn(kept, before);
  dispatchEvent(new Event("gameschange"));
  return sentences(
    plural("{count} game was imported.", "{count} games were imported.", added),
    known
      ? plural("{count} game was here already.", "{count} games were here already.", known)
      : "",
    unreadable
      ? plural("{count} game could not be read.", "{count} games could not be read.", unreadable)
      : "",
  );
}

/** The part of the settings that only the static site has. */
export function storageSettings() {
  const [safety, outcome] = [h("p", { class: "note" }), h("p", { role: "status" })];
  void Promise.resolve(navigator.storage?.persisted()).then((isPersistent) => {
    safety.textContent = sentences(
      isPersistent
        ? msg("Your games are stored in this browser only.")
        : msg("Your games are stored in this browser only, and it may clear them to make room."),
      msg(
        "An export is a file with your games, studies, progress and settings, which any device can import.",
      ),
    );
  });
  const file = h("input", { type: "file", hidden: true });
  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    try {
      outcome.className = "";
      outcome.textContent = msg("Importing…");
      outcome.textContent = await importAll(chosen);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      [outcome.className, outcome.textContent] = ["caution", error.message];
    }
    file.value = "";
  });
  const copy = offline.isReady
    ? msg("Clifftop works offline here. To install it, add it to your home screen.")
    : isSecureContext
      ? msg("Clifftop is not yet saved for offline play.")
      : msg("Offline play needs an address that starts with https.");
  return h(
    "section",
    { class: "storage" },
    h("h3", {}, msg("Your games")),
    safety,
    h(
      "div",
      { class: "actions" },
      button(msg("Export everything"), attempt(exportAll)),
      button(term("a button", "Import"), () => file.click()),
    ),
    outcome,
    file,
    h("p", { class: "note" }, copy),
    h("a", { class: "button quiet", href: "licences.txt", target: "_blank" }, msg("Licences")),
  );
}
