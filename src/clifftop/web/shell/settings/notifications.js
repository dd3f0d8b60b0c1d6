/** The switch for Web Push, which tells a player of their turn while the page is closed. */

import { ask, Refused } from "../data/api.js";
import { player } from "../data/player.js";
import { standalone } from "../data/standalone.js";
import { recall, remember } from "../data/storage.js";
import { h } from "../widgets/dom.js";
import { toggle } from "../widgets/fields.js";
import { language, msg } from "../widgets/messages.js";

/** Safari on an iPhone has it only on the home screen. @type {typeof Notification | undefined} */
const notifications = globalThis.Notification;

/** Null for a guest, whose turns the server cannot tell from anybody's. @returns {HTMLElement | null} */
export function notificationSetting() {
  const own = player();
  if (standalone || !own) return null;
  const note = h("p", { class: "note", role: "status" }, obstacle());
  const { element, input } = toggle(msg("Notify me on this device"), false, (wanted) =>
    settle(async () => {
      await (wanted ? subscribe(own.token) : unsubscribe(own.token));
      return wanted;
    }, !wanted),
  );
  let busy = false;
  // Disabling the switch meanwhile would take the keyboard's focus from it.
  input.addEventListener("click", (event) => busy && event.preventDefault());
  /** @param {() => Promise<boolean>} work gives whether they are on @param {boolean} otherwise */
  async function settle(work, otherwise) {
    busy = true;
    try {
      input.checked = await work();
      note.textContent = msg(
        "You hear of your turns, challenges and tournament rounds, even with this page closed.",
      );
    } catch (error) {
      input.checked = otherwise;
      note.textContent =
        error instanceof Refused
          ? error.message
          : obstacle() || msg("This browser could not reach its notification service.");
    } finally {
      busy = false;
    }
  }
  input.disabled = Boolean(obstacle());
  if (!input.disabled) void settle(() => isSubscribed(own.id, own.token), false);
  return h("div", {}, element, note);
}

/** Why this browser cannot be notified; "" if it can. */
function obstacle() {
  if (!isSecureContext)
    return msg("Notifications need an https address, and this server’s is plain http.");
  // Only Safari on an iPhone or iPad has `standalone`, which is true on the home screen.
  if (!(notifications && globalThis.PushManager && navigator.serviceWorker))
    return "standalone" in navigator && !navigator.standalone
      ? msg("On an iPhone or iPad, first tap Share and Add to Home Screen, then open it there.")
      : msg("This browser cannot show notifications.");
  return notifications.permission === "denied"
    ? msg("Notifications are blocked for this site. Allow them in the browser’s settings.")
    : "";
}

const currentSubscription = async () =>
  (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();

/** Either side may have dropped it. @param {string} id @param {string} token */
async function isSubscribed(id, token) {
  if (!(await currentSubscription())) return false;
  const { devices } = await ask("players/{id}/devices", { params: { id }, token });
  return devices.some(({ current, notified }) => current && notified);
}

/** @param {string} token */
async function subscribe(token) {
  // First, as Safari asks only in the course of a tap.
  if ((await notifications?.requestPermission()) !== "granted")
    throw new Refused(403, obstacle() || msg("The browser needs your permission to notify you."));
  const [{ key }] = await Promise.all([
    ask("ui/push/key", { token }),
    navigator.serviceWorker.register("notifications.js"),
  ]);
  // An old one may be for another key, or another player.
  await (await currentSubscription())?.unsubscribe();
  const { pushManager } = await navigator.serviceWorker.ready;
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await register(made, token);
}

/** The server notes the page's language with it. @param {PushSubscription} made @param {string} token */
async function register(made, token) {
  const { p256dh = "", auth = "" } = made.toJSON().keys ?? {};
  const subscription = { endpoint: made.endpoint, keys: { p256dh, auth } };
  await ask("ui/push", { body: { subscription }, token });
  remember("notifiedIn", language());
}

/** Has notifications follow the page, if its language has changed since they were asked for. */
export async function updateNotificationLanguage() {
  const own = player();
  if (!own || obstacle() || recall("notifiedIn", "en") === language()) return;
  const made = await currentSubscription();
  if (made && (await isSubscribed(own.id, own.token))) await register(made, own.token);
}

/** @param {string} token */
async function unsubscribe(token) {
  await ask("ui/push", { body: { subscription: null }, token });
  await (await currentSubscription())?.unsubscribe();
}
