/** The choice of the page's language. */

import { attempt } from "../data/attempt.js";
import { catalog } from "../data/catalog.js";
import { changeLanguage } from "../data/language.js";
import { preferences } from "../data/storage.js";
import { h } from "../widgets/dom.js";
import { dropdown, labelled } from "../widgets/fields.js";
import { language, msg } from "../widgets/messages.js";

/** In that language, since whoever looks for it may read no other. @param {string} tag */
function ownName(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

export function languageSetting() {
  const menu = dropdown(msg("Language"), [["", msg("Same as the browser")]], "");
  const change = attempt(() =>
    changeLanguage(menu.value).finally(() => {
      menu.value = preferences().language;
    }),
  );
  menu.addEventListener("change", change);
  catalog().then(
    ({ languages }) => {
      menu.append(...languages.map((tag) => h("option", { value: tag, lang: tag }, ownName(tag))));
      if (languages.includes(preferences().language)) menu.value = preferences().language;
    },
    () => {},
  );
  const credit = msg(
    "This language was translated by a language model. To correct it, see docs/translating.md in Clifftop’s source.",
  );
  return h(
    "div",
    {},
    labelled(msg("Language"), menu),
    language() !== "en" && h("p", { class: "note" }, credit),
  );
}
