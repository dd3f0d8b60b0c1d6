/** Talks to the back end. Paths are relative, so the page works under a proxy's subfolder. */

/** @import { Answer, Asking, Params, Route } from "./routes.js" */

import { language, msg } from "../widgets/messages.js";
import { showDoor } from "./door.js";
import { standalone } from "./standalone.js";

/** Its message is for the player. */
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

const unreachable = () => msg("The server cannot be reached just now.");

/** @param {Route} route @param {Params} params */
function pathOf(route, params = {}) {
  const path = route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name] ?? ""));
  const query = Object.entries(params)
    .filter(([name, value]) => value !== undefined && !route.includes(`{${name}}`))
    .map(([name, value]) => [name, String(value)]);
  return query.length ? `api/${path}?${new URLSearchParams(query)}` : `api/${path}`;
}

/**
 * @template {Route} R
 * @param {R} route
 * @param {Asking<R>} asking
 * @returns {Promise<Answer<R>>}
 */
export async function ask(route, { params, body, token, seconds = 120, languages = [language()] }) {
  const path = pathOf(route, params);
  const [status, answer] = await (standalone
    ? standalone.request(route, { path, params, body, languages })
    : overHttp(path, { body, token, seconds, languages }));
  if (status < 300) return /** @type {Answer<R>} */ (answer);
  if (status === 401) showDoor();
  if (status === 403 && token) dispatchEvent(new Event("tokenrefused"));
  const { detail } = /** @type {{ detail?: string }} */ (answer);
  throw new Refused(status, detail ?? unreachable());
}

/**
 * @param {string} path
 * @param {{ body: unknown, token?: string | null, seconds: number, languages: readonly string[] }} asked
 * @returns {Promise<[number, unknown]>}
 */
async function overHttp(path, { body, token, seconds, languages }) {
  const raw = body instanceof Blob;
  try {
    const response = await fetch(path, {
      method: body === undefined ? "GET" : "POST",
      headers: {
        "Accept-Language": languages.join(","),
        "Content-Type": raw ? "text/plain" : "application/json",
        ...(token ? { Authorization: `Bearer ${token}` } : {}),
      },
      body: raw ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(seconds * 1000),
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return [response.status, await (isJson ? response.json() : response.text())];
  } catch {
    throw new Refused(0, unreachable());
  }
}
