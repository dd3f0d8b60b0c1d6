/** The games, in IndexedDB. The database "clifftop", version 1, is a stored format. */

/** @import { Row } from "./types.js" */

import { Refused } from "../shell/data/api.js";
import { msg } from "../shell/widgets/messages.js";

const GAMES = "games";

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/** @param {unknown} error */
export const notStored = (error) =>
  new Refused(
    507,
    /** @type {Error} */ (error)?.name === "QuotaExceededError"
      ? msg("This device’s storage is full. Free some space, and try again.")
      : msg("This browser is not letting Clifftop store anything. Allow that, and try again."),
  );

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("clifftop", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(GAMES, { keyPath: "id" });
  const database = await resultOf(request);
  // A later version must be able to upgrade it while this tab is open.
  database.onversionchange = database.onclose = () => {
    database.close();
    opened = null;
  };
  return database;
}

/**
 * Its answer comes once all that it wrote is on the disk.
 * @template T @param {IDBTransactionMode} mode @param {(games: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  try {
    opened ??= open();
    const transaction = (await opened).transaction(GAMES, mode, { durability: "strict" });
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work(transaction.objectStore(GAMES));
    // A write that throws must take back those before it.
    working.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([working, done]))[0];
  } catch (error) {
    // Safari can drop a connection without saying so.
    opened?.then((database) => database.close()).catch(() => {});
    opened = null;
    throw notStored(error);
  }
}

/** @param {IDBObjectStore} games @param {string[]} ids @returns {Promise<(Row | undefined)[]>} */
const rowsIn = (games, ids) => Promise.all(ids.map((id) => resultOf(games.get(id))));

/** Those that exist. @param {string[]} ids */
export const readRows = async (ids) =>
  (await transact("readonly", (games) => rowsIn(games, ids))).filter(Boolean);

/** @returns {Promise<Row[]>} */
export const allRows = () => transact("readonly", (games) => resultOf(games.getAll()));

export const allIds = async () =>
  (await transact("readonly", (games) => resultOf(games.getAllKeys()))).map(String);

/**
 * Stores all the rows, unless another tab got there first.
 * @param {[revision: number, row: Row][]} changes each with the revision that it replaces, or 0
 */
export const writeRows = (changes) =>
  transact("readwrite", async (games) => {
    const ids = changes.map(([, { id }]) => id);
    const found = await rowsIn(games, ids);
    if (changes.some(([revision], at) => (found[at]?.revision ?? 0) !== revision)) return false;
    for (const [, row] of changes) games.put(row);
    return true;
  });
