/**
 * Whole messages, put into the reader's language.
 * `msg`, `plural`, `term` and `rich` mark text for the catalogue, so their text is always a literal.
 */

/** @import { Child } from "../types.js" */

/** A number is written as the language writes it. @typedef {Record<string, string | number>} Blanks */

const locale = "en-GB";

/** @param {string} text */
const translated = (text) => text;

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const numeral = (value, options) => value.toLocaleString(locale, options);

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
  filled(translated(count === 1 ? one : many), { count, ...blanks }).join("");

/**
 * A short message that a translator could mistake without its `context`.
 * @param {string} _context @param {string} text @param {Blanks} [blanks]
 */
export const term = (_context, text, blanks = {}) => filled(translated(text), blanks).join("");

/** A message with elements in its blanks. @param {string} text @param {Record<string, Child>} blanks @returns {Child[]} */
export const rich = (text, blanks) => filled(translated(text), blanks);

/** Names or nouns for a blank: "a, b and c". @param {string[]} items */
export const allOf = (items) => new Intl.ListFormat(locale).format(items);

/** Names or nouns for a blank: "a, b or c". @param {string[]} items */
export const oneOf = (items) => new Intl.ListFormat(locale, { type: "disjunction" }).format(items);

/** @typedef {string | false | null | undefined} Maybe left out unless it has some text */

/** @param {Maybe[]} items */
const given = (items) => items.flatMap((item) => item || []);

/** Labels that each stand alone: "level 2, capped". @param {Maybe[]} items */
export const listOf = (items) =>
  new Intl.ListFormat(locale, { type: "unit", style: "short" }).format(given(items));

/** Whole sentences, one after another. @param {...Maybe} items */
export const sentences = (...items) => given(items).join(" ");
