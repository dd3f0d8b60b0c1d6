/** Answers the page as a server would, from Python in two workers: the table's and the engines'. */

/** @import { Standalone } from "../shell/data/standalone.js" */
/** @import { Snapshot } from "../shell/types.js" */
/** @import { Row } from "./types.js" */

import { ask, Refused } from "../shell/data/api.js";
import { cached } from "../shell/data/catalog.js";
import { keepSeat, keptGame } from "../shell/data/storage.js";
import { msg, sentences } from "../shell/widgets/messages.js";
import { obtain, own } from "./downloads.js";
import { unpack } from "./packs.js";
import { Python, pythonFailed } from "./python.js";
import { showingProgress } from "./status.js";
import { allIds, readRows, writeRows } from "./store.js";

/** Every person's seat is played with it. */
const TOKEN = "this-device";
const RUNTIME = ["pyodide", "python", "clifftop"];
const FOR_ENGINES = ["extras", "numpy", "engines"];
/** The routes that need a library which no game does. */
const NEED_EXTRAS = ["records", "ui/qr", "ui/studies/read", "ui/studies/unpack"];
const RETRY_MS = 2000;

/** Tells of each change to a game, by its id, in this tab and in the others. */
const news = new EventTarget();
const otherTabs = new BroadcastChannel("clifftop");
/** @param {string} id "" for every game @param {string} [trouble] */
const tell = (id, trouble) =>
  news.dispatchEvent(new CustomEvent("news", { detail: [id, trouble] }));
otherTabs.onmessage = ({ data }) => tell(data);

/** The URL of each job that is still wanted, by its number. @type {Map<number, string>} */
const jobs = new Map();
const engines = new Python([...RUNTIME, ...FOR_ENGINES], {});

/** What the table's worker may ask for. */
export const services = {
  /** @param {...string} ids */
  read: async (...ids) => JSON.stringify(await readRows(ids)),
  /** @param {string} text */
  async write(text) {
    /** @type {[number, Row][]} */
    const changes = JSON.parse(text);
    if (!(await writeRows(changes))) return false;
    for (const [revision, { id }] of changes) {
      if (!revision) adopt(id);
      otherTabs.postMessage(id);
      // After Python has heard, or it would replay the game to show it.
      setTimeout(() => tell(id));
    }
    if (changes.some(([revision]) => !revision)) askToPersist();
    return true;
  },
  /** @param {number} number @param {string} pack @param {Uint8Array} job @param {number} replaced a job to abandon */
  async think(number, pack, job, replaced) {
    services.abandon(replaced);
    const url = URL.createObjectURL(new Blob());
    jobs.set(number, url);
    try {
      await showingProgress([...FOR_ENGINES, pack], engines.ready(pack));
      return await engines.call("think", job, url);
    } finally {
      URL.revokeObjectURL(url);
      jobs.delete(number);
    }
  },
  /** @param {number} number */
  abandon: (number) => URL.revokeObjectURL(jobs.get(number) ?? ""),
  redraw: () => void tell(""),
  /** The computer could not move, and will try again. @param {string} id @param {string} why */
  stall: (id, why) => void tell(id, why || pythonFailed().message),
};

export const table = new Python(RUNTIME, services, ["openTable", own.build]);
// Looking at a game starts it again, and with it any move that the computer owes.
table.onCrash = () => setTimeout(() => tell(""), RETRY_MS);

let hasAsked = false;

/** Otherwise a browser that runs short of space may clear the games away. */
function askToPersist() {
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}

/** The page lists the games whose seats it has kept, and a crash can lose that note. @param {string} id */
const adopt = (id) => keptGame(id).token || keepSeat(id, TOKEN);

const adopted = allIds().then(
  (ids) => ids.map(adopt),
  () => [],
);

const answersIn = cached((/** @type {string} */ language) =>
  obtain(own.packs[`answers-${language}`]).then(unpack),
);

/** The answers that never change are files, so the home screen needs no Python. @param {string} name @param {readonly string[]} wanted */
async function fixedAnswer(name, wanted) {
  const tags = wanted.flatMap((tag) => [tag.toLowerCase(), tag.toLowerCase().split("-")[0]]);
  const language = tags.find((tag) => own.languages.includes(tag)) ?? own.languages[0];
  const files = await answersIn(language);
  return files.has(name) ? JSON.parse(new TextDecoder().decode(files.get(name))) : undefined;
}

/** @type {Standalone["request"]} */
export async function request(route, { path, params = {}, body, languages }) {
  if (!("DecompressionStream" in globalThis))
    throw new Refused(500, msg("This browser is too old to play without a server. Update it."));
  await adopted;
  const fixed = body === undefined ? await fixedAnswer(path, languages) : undefined;
  if (fixed !== undefined) return [200, fixed];
  // English has no catalogue.
  const more = [`catalogue-${languages[0]}`].filter((name) => name in own.packs);
  if (NEED_EXTRAS.includes(route)) more.push("extras");
  await showingProgress([...RUNTIME, ...more], table.ready(...more));
  const [method, upload] = [body === undefined ? "GET" : "POST", body instanceof Blob];
  const asked = JSON.stringify({ method, route, params, body, languages: languages.join(",") });
  return JSON.parse(String(await table.call("answer", asked, upload ? body : undefined)));
}

/** @type {Standalone["follow"]} */
export function follow(id, { seat }, listener, signal) {
  let [looking, stalledAt, revision] = [Promise.resolve(), 0, 0];
  const look = () => {
    looking = looking.then(async () => {
      if (signal.aborted) return;
      try {
        /** @type {Snapshot} */
        const game = await ask("games/{id}", { params: { id, ui: "", seat: seat ?? undefined } });
        revision = game.revision;
        if (revision !== stalledAt) listener.trouble("");
        listener.game(game);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        listener.trouble(error.message);
        setTimeout(look, RETRY_MS);
      }
    });
  };
  const heard = (/** @type {Event} */ event) => {
    const [about, trouble] = /** @type {CustomEvent} */ (event).detail;
    if (about && about !== id) return;
    if (!trouble) return look();
    stalledAt = revision;
    listener.trouble(sentences(trouble, msg("The computer will keep trying to make its move.")));
  };
  news.addEventListener("news", heard, { signal });
  // A tab that was frozen has missed what the others said.
  document.addEventListener("visibilitychange", () => document.hidden || look(), { signal });
  look();
}
