/**
 * Answers from the cache that offline.js fills, and else from the host.
 * It is served from the site's root, and has nothing to do with versions.
 */

/** @typedef {Event & { request: Request, respondWith(answer: Promise<Response>): void }} Fetching */

const worker = /** @type {{ skipWaiting(): void, clients: { claim(): void } }} */ (
  /** @type {unknown} */ (globalThis)
);
const ROOT = new URL(".", location.href).href;

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const isPage = request.mode === "navigate" && [ROOT, `${ROOT}index.html`].includes(address);
  const cached = await caches
    .match(isPage ? "index.html" : request.url, { cacheName: `clifftop ${ROOT}` })
    .catch(() => null);
  return cached ?? fetch(request);
}

addEventListener("install", () => worker.skipWaiting());
addEventListener("activate", () => worker.clients.claim());
addEventListener("fetch", (event) => {
  const fetching = /** @type {Fetching} */ (event);
  const { method, url } = fetching.request;
  if (method === "GET" && url.startsWith(ROOT)) fetching.respondWith(answer(fetching.request));
});
