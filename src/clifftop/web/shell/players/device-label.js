/** What this device is called in its player's list. */

import { msg } from "../widgets/messages.js";

// The first match wins, since most browsers also claim to be the later ones.
const BROWSERS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

export const isInstalledApp = () => matchMedia("(display-mode: standalone)").matches;

/** @param {Record<string, RegExp>} names */
const detected = (names) =>
  Object.keys(names).find((name) => names[name].test(navigator.userAgent));

/** Empty if nothing is known. */
export function deviceLabel() {
  const [browser, claimed] = [detected(BROWSERS), detected(SYSTEMS)];
  const system =
    SYSTEMS.Mac.test(navigator.userAgent) && navigator.maxTouchPoints ? "iPad" : claimed;
  if (system && isInstalledApp()) return msg("App on {system}", { system });
  if (system && browser) return msg("{browser} on {system}", { browser, system });
  return system ?? browser ?? "";
}
