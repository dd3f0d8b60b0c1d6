/** Every talent by family, to browse, search and choose from. */

/** @import { Child } from "../../shell/types.js" */
/** @import { Reference, TalentFacts } from "../types.js" */

import { button, h } from "../../shell/widgets/dom.js";
import { dropdown } from "../../shell/widgets/fields.js";
import { iconButton } from "../../shell/widgets/icons.js";
import { language, msg, plural, term } from "../../shell/widgets/messages.js";
import { sheet } from "../../shell/widgets/sheets.js";
import { badge } from "./badges.js";
import { classicName, openTalent } from "./cards.js";

/**
 * What makes the gallery a chooser. A name of "-" is no talent.
 * @typedef {object} Choosing
 * @property {string} title
 * @property {string} current
 * @property {(name: string) => string | undefined} refusal why it cannot be chosen
 * @property {(name: string) => Child} remark
 * @property {(name: string) => void} choose
 */

export const GALLERY_TITLE = msg("All talents");

const KATAKANA_OFFSET = "ア".charCodeAt(0) - "あ".charCodeAt(0);

/** Without case, accents, ligatures, apostrophes or soft hyphens, in one kind of kana. @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
    .replaceAll("ß", "ss")
    .replaceAll("œ", "oe")
    .replace(/[’']/g, "");

/** An umlaut may be typed as its vowel, with or without an e. @param {string} text */
const spellingsOf = (text) => plain(`${text} ${text.replace(/[äöü]/gi, "$&e")}`);

/** @param {TalentFacts | undefined} talent @param {Child} remark */
const summary = (talent, remark) => [
  badge(talent),
  h(
    "span",
    {},
    h(
      "span",
      {},
      h("b", {}, talent?.title ?? msg("No talent")),
      " ",
      talent && classicName(talent),
    ),
    " ",
    h("span", { class: "power" }, talent?.power ?? msg("Plays by the plain rules.")),
    " ",
    remark,
  ),
];

/** @param {TalentFacts | undefined} talent @param {Reference} reference @param {Choosing} [choosing] */
function row(talent, reference, choosing) {
  const name = talent?.name ?? "-";
  const refusal = choosing?.refusal(name);
  const choose = () => refusal || choosing?.choose(name);
  const explain = () => {
    const more = choosing && !refusal ? button(term("a talent", "Choose it"), choose) : undefined;
    const card = talent && openTalent(talent, reference, more);
    more?.addEventListener("click", () => card?.close());
  };
  const remark = refusal ? h("span", { class: "refusal" }, refusal) : choosing?.remark(name);
  const main = h(
    "button",
    {
      type: "button",
      class: "talent-row",
      "data-talent": name,
      "aria-disabled": refusal && "true",
      "aria-current": choosing?.current === name && "true",
      onclick: choosing ? choose : explain,
    },
    summary(talent, remark),
  );
  const about =
    choosing &&
    talent &&
    iconButton("info", msg("About the {talent}", { talent: talent.title }), explain);
  return h("li", {}, main, about);
}

/** @param {Reference} reference @param {Choosing} [choosing] */
export function openGallery(reference, choosing) {
  const closing = choosing && {
    ...choosing,
    choose(/** @type {string} */ name) {
      dialog.close();
      choosing.choose(name);
    },
  };
  const sorted = [...reference.talents].sort((a, b) => a.title.localeCompare(b.title, language()));
  const families = Object.entries(reference.families).map(([family, title]) => {
    const rows = sorted
      .filter((talent) => talent.family === family)
      .map((talent) => ({
        text: spellingsOf([talent.title, talent.name, talent.classic, talent.power].join(" ")),
        element: row(talent, reference, closing),
      }));
    const list = h(
      "ul",
      {},
      rows.map(({ element }) => element),
    );
    return { family, rows, element: h("section", {}, h("h3", {}, title), list) };
  });
  const none = closing && h("ul", {}, row(undefined, reference, closing));
  const count = h("p", { class: "note", role: "status" });
  const search = h("input", {
    type: "text",
    inputmode: "search",
    "aria-label": msg("Search by name, classic name or power"),
    placeholder: msg("Name or power"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: filter,
  });
  const only = dropdown(
    term("a group of talents", "Family"),
    [["", msg("All families")], ...Object.entries(reference.families)],
    "",
    filter,
  );

  function filter() {
    const words = plain(search.value).split(/\s+/).filter(Boolean);
    let found = 0;
    for (const { family, rows, element } of families) {
      const isWanted = !only.value || only.value === family;
      for (const { text, element } of rows)
        element.hidden = !(isWanted && words.every((word) => text.includes(word)));
      const shown = rows.filter(({ element }) => !element.hidden).length;
      element.hidden = !shown;
      found += shown;
    }
    const isNarrowed = Boolean(words.length || only.value);
    if (none) none.hidden = isNarrowed;
    count.textContent = isNarrowed
      ? plural("{count} talent found.", "{count} talents found.", found)
      : "";
    count.closest(".sheet-body")?.scrollTo(0, 0);
  }

  const dialog = sheet(
    choosing?.title ?? GALLERY_TITLE,
    [count, none, families.map(({ element }) => element)],
    { className: "gallery", header: h("div", { class: "inline" }, search, only) },
  );
}

/** The badge on a player's plate. @param {TalentFacts} talent @param {string | null} status @param {Reference} reference */
export function talentButton(talent, status, reference) {
  const { name, title } = talent;
  const onclick = () =>
    openTalent(
      talent,
      reference,
      button(GALLERY_TITLE, () => openGallery(reference)),
    );
  const label = status
    ? msg("{talent}, {status}: show this talent", { talent: title, status })
    : msg("{talent}: show this talent", { talent: title });
  return h(
    "button",
    { type: "button", class: "talent-button", "aria-label": label, "data-key": name, onclick },
    badge(talent),
    h("small", {}, title),
  );
}
