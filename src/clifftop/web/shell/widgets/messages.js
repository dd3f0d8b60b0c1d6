/**
 * Whole messages, put into the reader's language.
 * `msg`, `plural`, `term` and `rich` mark text for the catalogue, so their text is always a literal.
 */

/** @import { Child, Messages } from "../types.js" */

/** A number is written as the language writes it. @typedef {Record<string, string | number>} Blanks */

/** @type {Messages} */
let catalogue = { language: "en", messages: {}, plural_forms: [] };

/** Nothing may make a message before this, unless the page stays in English. @param {Messages} loaded */
export function useCatalogue(loaded) {
  catalogue = loaded;
}

/** The tag of the language that the page is in. */
export const language = () => catalogue.language;

/** The reader's own variety of that language, for dates and numbers. */
const locale = () =>
  navigator.languages.find((tag) => tag.toLowerCase().startsWith(`${language()}-`)) ?? language();

/** @param {string} key @param {string} english */
const translated = (key, english = key, form = 0) => catalogue.messages[key]?.[form] ?? english;

/** Past 99, every language's forms repeat by the hundred. @param {number} count */
const formFor = (count) => catalogue.plural_forms[count < 200 ? count : 100 + (count % 100)];

/** Making one is slow, and a board asks for a number on every square. @type {Map<string, Intl.NumberFormat>} */
const numberFormats = new Map();

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export function numeral(value, options) {
  const key = language() + (options ? JSON.stringify(options) : "");
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale(), options);
  numberFormats.set(key, format);
  return format.format(value);
}

/** @param {Date} date @param {Intl.DateTimeFormatOptions} options */
export const dated = (date, options) => new Intl.DateTimeFormat(locale(), options).format(date);

/** @param {number} share from 0 to 1 */
export const percent = (share) => numeral(share, { style: "percent" });

/** @template T @param {string} template @param {Record<string, T>} blanks @returns {(string | T)[]} */
const filled = (template, blanks) =>
  template.split(/\{(\w+)\}/).map((part, index) => {
    const value = index % 2 ? blanks[part] : part;
    return typeof value === "number" ? numeral(value) : value;
  });

/** A sentence or label with named blanks. @param {string} text @param {Blanks} [blanks] */
export const msg = (text, blanks = {}) => filled(translated(text), blanks).join("");

/**
 * A message whose form depends on a number, which fills the blank `{count}`.
 * @param {string} one @param {string} many @param {number} count @param {Blanks} [blanks]
 */
export const plural = (one, many, count, blanks = {}) =>
  filled(translated(one, count === 1 ? one : many, formFor(count)), { count, ...blanks }).join("");

/**
 * A short message that a translator could mistake without its `context`.
 * @param {string} context @param {string} text @param {Blanks} [blanks]
 */
export const term = (context, text, blanks = {}) =>
  filled(translated(`${context}\x04${text}`, text), blanks).join("");

/** A message with elements in its blanks. @param {string} text @param {Record<string, Child>} blanks @returns {Child[]} */
export const rich = (text, blanks) => filled(translated(text), blanks);

/** Making one is slow, and a board asks for a list on every square. @type {Map<string, Intl.ListFormat>} */
const listFormats = new Map();

/** Our English has no comma before "and". @param {string[]} items @param {Intl.ListFormatOptions} options */
function listed(items, options) {
  const tag = language() === "en" ? "en-GB" : language();
  const key = JSON.stringify([tag, options]);
  const format = listFormats.get(key) ?? new Intl.ListFormat(tag, options);
  listFormats.set(key, format);
  return format.format(items);
}

/** Names or nouns for a blank: "a, b and c". @param {string[]} items */
export const allOf = (items) => listed(items, { type: "conjunction" });

/** A list that names nothing twice: "Ward ×2 and Flood". @param {string[]} names */
export const tallyOf = (names) =>
  allOf(
    [...new Set(names)].map((name) => {
      const count = names.filter((other) => other === name).length;
      return count > 1
        ? term("several of a kind, in a list", "{name} ×{count}", { name, count })
        : name;
    }),
  );

/** @typedef {string | false | null | undefined} Maybe left out unless it has some text */

/** @param {Maybe[]} items */
const given = (items) => items.flatMap((item) => item || []);

/** Labels that each stand alone: "level 2, capped". @param {Maybe[]} items */
export const listOf = (items) => listed(given(items), { type: "unit", style: "short" });

/** Labels on one line: "3 players · Standard". @param {...Maybe} items */
export const sideBySide = (...items) => given(items).join(" · ");

/** Whole sentences, one after another. @param {...Maybe} items */
export function sentences(...items) {
  const [opening = "", ...rest] = given(items);
  return rest.reduce(
    (first, second) => term("between sentences", "{first} {second}", { first, second }),
    opening,
  );
}

/** What parts two sentences when one is an element: a space, or nothing in Japanese. */
export const sentenceGap = () => (sentences("a", "b").includes(" ") ? " " : "");
