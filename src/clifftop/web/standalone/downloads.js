/** Fetches the site's files, and keeps them for use with no network. */

/** @import { Own, SiteFile } from "./types.js" */

import { Refused } from "../shell/data/api.js";
import { msg } from "../shell/widgets/messages.js";

export const STALLED_MS = 30_000;

/** @type {Own} */
export const own = JSON.parse(document.getElementById("site")?.textContent ?? "");
export const root = new URL(".", location.href).href;

/** Null over plain HTTP, and where the browser stores nothing. */
export const cache = (async () => caches.open(`clifftop ${root}`))().catch(() => null);

/** The bytes that have come so far, by path. @type {Map<string, number>} */
const received = new Map();
/** Files on their way, or that have come and are not in the cache. @type {Map<string, Promise<Blob>>} */
const held = new Map();
export const progress = new EventTarget();

export const downloadFailed = () =>
  new Refused(503, msg("A download failed. Check your connection, and try again."));

/** From 0 to 1. @param {SiteFile[]} files */
export function shareReceived(files) {
  const sum = (/** @type {(file: SiteFile) => number} */ size) =>
    files.reduce((total, file) => total + size(file), 0);
  return sum(({ path }) => received.get(path) ?? 0) / (sum(({ bytes }) => bytes) || 1);
}

/** @param {SiteFile} file @param {number} bytes */
export function noteReceived({ path }, bytes) {
  received.set(path, bytes);
  progress.dispatchEvent(new Event("change"));
}

/** From the cache, or else from the host. @param {SiteFile} file */
export function obtain(file) {
  const load = async () => {
    const cached = await (await cache)?.match(file.path).catch(() => null);
    const blob = await cached?.blob().catch(() => null);
    if (!blob) return download(file);
    noteReceived(file, file.bytes);
    held.delete(file.path);
    return blob;
  };
  const loading = held.get(file.path) ?? load();
  held.set(file.path, loading);
  loading.catch(() => held.delete(file.path));
  return loading;
}

/** @param {Cache} store @param {SiteFile} file */
export async function keep(store, file) {
  await store.put(file.path, new Response(await obtain(file)));
  held.delete(file.path);
}

/** @param {SiteFile} file @param {RequestCache} [caching] @returns {Promise<Blob>} */
async function download(file, caching = "default") {
  const stalled = new AbortController();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  let [timer, bytes] = [0, 0];
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALLED_MS);
  };
  try {
    expectMore();
    const response = await fetch(file.path, { signal: stalled.signal, cache: caching });
    const reader = /** @type {ReadableStream} */ (response.body).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      bytes += part.value.length;
      noteReceived(file, Math.min(bytes, file.bytes));
      expectMore();
    }
    const blob = new Blob(parts, { type: response.headers.get("Content-Type") ?? "" });
    if (response.ok && (await isWhole(blob, file))) return blob;
    // The browser may have kept a wrong answer, such as a network's sign-in page.
    if (caching === "default") return await download(file, "reload");
  } catch {
    // It is the same failure to a player.
  } finally {
    clearTimeout(timer);
  }
  noteReceived(file, 0);
  throw downloadFailed();
}

/** Over plain HTTP there is no `crypto.subtle`. @param {Blob} blob @param {SiteFile} file */
async function isWhole(blob, { bytes, sha256 }) {
  if (blob.size !== bytes || !isSecureContext) return blob.size === bytes;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return btoa(String.fromCharCode(...digest)) === sha256;
}
