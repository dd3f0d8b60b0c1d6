/** Chooses the page's language: the first of the browser's that the server has a catalogue for. */

import { language, useCatalogue } from "../widgets/messages.js";
import { ask } from "./api.js";

// A region that starts with X is no place: it marks a pseudo-language, which has a catalogue.
const ENGLISH = /^en(-[^x]|$)/i;
const SECONDS = 10;

/** English is in the source, so it takes no request, and is what a failed one leaves. */
export async function loadLanguage() {
  const { languages } = navigator;
  if (!languages.length || ENGLISH.test(languages[0])) return;
  await ask("ui/messages", { languages, seconds: SECONDS }).then(useCatalogue, () => {});
  document.documentElement.lang = language();
}
