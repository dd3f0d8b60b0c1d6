/** Chooses the page's language: the player's, or else the first of the browser's that we speak. */

import { language, useCatalogue } from "../widgets/messages.js";
import { ask } from "./api.js";
import { prefer, preferences } from "./storage.js";

// A region that starts with X is no place: it marks a pseudo-language, which has a catalogue.
const ENGLISH = /^en(-[^x]|$)/i;
const SECONDS = 10;

/** English is in the source, so it takes no request. @param {string} chosen "" for none */
async function catalogueFor(chosen) {
  const languages = chosen ? [chosen, ...navigator.languages] : navigator.languages;
  if (!languages.length || ENGLISH.test(languages[0])) return null;
  return ask("ui/messages", { languages, seconds: SECONDS });
}

/** A failure leaves the page in English. */
export async function loadLanguage() {
  const catalogue = await catalogueFor(preferences().language).catch(() => null);
  if (catalogue) useCatalogue(catalogue);
  document.documentElement.lang = language();
}

/** Nothing changes unless the catalogue can be had. @param {string} chosen "" for the browser's */
export async function changeLanguage(chosen) {
  await catalogueFor(chosen);
  prefer({ language: chosen });
  // Modules make some of their messages as they load.
  location.reload();
}
