/**
 * The service worker that shows what the server pushes, and opens its game at a tap.
 * It answers no requests, so the page loads as it would without it.
 */

/** @typedef {{ title: string, body: string, game: string, screen: "join" | "game" }} Pushed */
/** @typedef {Event & { waitUntil(work: Promise<unknown>): void }} Lasting */
/** @typedef {{ url: string, focus(): Promise<unknown> }} Tab */

const notifier =
  /** @type {{ registration: ServiceWorkerRegistration, skipWaiting(): void, clients: { matchAll(which: object): Promise<Tab[]>, openWindow(url: string): Promise<unknown> } }} */ (
    /** @type {unknown} */ (globalThis)
  );
const PAGE = new URL(".", location.href).href;

/** @param {Pushed} pushed */
function show({ title, body, game, screen }) {
  const options = {
    body,
    // A game's latest takes the place of its earlier ones, and is still heard.
    tag: game,
    renotify: true,
    data: `${PAGE}#/${screen}/${game}`,
  };
  return notifier.registration.showNotification(title, options);
}

/** A tab that shows anything else is left alone: a clock may be running in it. @param {string} url */
async function bringUp(url) {
  const tabs = await notifier.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find((tab) => tab.url === url)?.focus() ?? notifier.clients.openWindow(url);
}

addEventListener("install", () => notifier.skipWaiting());
addEventListener("push", (event) => {
  const push = /** @type {Lasting & { data: { json(): Pushed } }} */ (event);
  push.waitUntil(show(push.data.json()));
});
addEventListener("notificationclick", (event) => {
  const tap = /** @type {Lasting & { notification: Notification }} */ (event);
  tap.notification.close();
  tap.waitUntil(bringUp(tap.notification.data));
});
