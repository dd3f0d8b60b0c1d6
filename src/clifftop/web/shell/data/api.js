/** Talks to the server. Paths are relative, so the page works under a proxy's subfolder. */

/** @import { Catalog, Json, Kit } from "../types.js" */

import { h } from "../widgets/dom.js";

export class Refused extends Error {
  /** @param {number} status 0 if the server could not be reached @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }

  /** Whether the same request may work later. */
  get passing() {
    return this.status === 0 || this.status > 500;
  }
}

const UNREACHABLE = "The server cannot be reached just now.";

/**
 * With a `body` it is a POST.
 * @param {string} path
 * @param {{ body?: Json, token?: string | null, seconds?: number }} [options]
 * @returns {Promise<Json>}
 */
export async function ask(path, { body, token, seconds = 120 } = {}) {
  const raw = body instanceof Blob;
  let response;
  let answer;
  try {
    response = await fetch(`api/${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: {
        "Content-Type": raw ? "text/plain" : "application/json",
        ...(token ? { Authorization: `Bearer ${token}` } : {}),
      },
      body: raw ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(seconds * 1000),
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    answer = await (isJson ? response.json() : response.text());
  } catch {
    throw new Refused(0, UNREACHABLE);
  }
  if (!response.ok) throw new Refused(response.status, answer.detail ?? UNREACHABLE);
  return answer;
}

/** @type {Map<string, Promise<Json>>} */
const loaded = new Map();

/** @template T @param {string} key @param {() => Promise<T>} load @returns {Promise<T>} */
function once(key, load) {
  const loading = loaded.get(key) ?? load();
  loaded.set(key, loading);
  loading.catch(() => loaded.delete(key));
  return loading;
}

/** @returns {Promise<Catalog>} */
export const catalog = () => once("", () => ask("ui/catalog"));

/** A game's facts, its folder of the page, and its reference. @param {string} name @returns {Promise<Kit>} */
export const kitOf = (name) =>
  once(`kit ${name}`, async () => {
    const facts = (await catalog()).games.find((game) => game.name === name);
    if (!facts) throw new Refused(404, "There is no such game.");
    const [module, reference] = await Promise.all([
      import(`../../${name}/index.js`),
      ask(`ui/catalog/${name}`),
      new Promise((onload) => {
        const href = new URL(`../../${name}/style.css`, import.meta.url).href;
        document.head.append(h("link", { rel: "stylesheet", href, onload, onerror: onload }));
      }),
    ]);
    return { facts, ui: module.default, reference };
  });

/** Starts an engine compiling. @param {string} game @param {Json} body @returns {Promise<boolean>} whether it is ready */
export const prepare = (game, body) =>
  ask(`ui/catalog/${game}/prepare`, { body }).then(
    (answer) => answer.ready,
    () => false,
  );
