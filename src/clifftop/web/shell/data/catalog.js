/** The games that the server offers, and what it takes to show one. */

/** @import { GameUi, Kit, Prepare } from "../types.js" */

import { h } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";
import { ask, Refused } from "./api.js";

/**
 * Keeps each answer, unless it is a failure.
 * @template {(string | number)[]} A @template T
 * @param {(...key: A) => Promise<T>} load
 */
export function cached(load) {
  /** @type {Map<string, Promise<T>>} */
  const loaded = new Map();
  return (/** @type {A} */ ...key) => {
    const loading = loaded.get(String(key)) ?? load(...key);
    loaded.set(String(key), loading);
    loading.catch(() => loaded.delete(String(key)));
    return loading;
  };
}

export const catalog = cached(() => ask("ui/catalog", {}));

/** @param {string} game */
export async function factsOf(game) {
  const facts = (await catalog()).games.find(({ name }) => name === game);
  if (!facts) throw new Refused(404, msg("There is no such game."));
  return facts;
}

const referenceOf = cached((/** @type {string} */ game, /** @type {number} */ rules) =>
  ask("ui/catalog/{game}", { params: { game, rules } }),
);

/** @param {string} game @param {string} file in its folder */
const loadStyle = (game, file) =>
  new Promise((onload) => {
    const { href } = new URL(`../../${game}/${file}`, import.meta.url);
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror: onload }));
  });

const uiOf = cached(async (/** @type {string} */ game) => {
  const styled = loadStyle(game, "style.css");
  /** @type {{ default: GameUi }} */
  const { default: ui } = await import(`../../${game}/index.js`);
  await Promise.all([styled, ...(ui.styles ?? []).map((file) => loadStyle(game, file))]);
  return ui;
});

/**
 * A game's facts, its folder of the page, and the reference of one ruleset.
 * @param {string} game
 * @param {number} [wanted] the ruleset's number; left out, the newest
 * @returns {Promise<Kit>}
 */
export async function kitOf(game, wanted) {
  const facts = await factsOf(game);
  const rules = wanted ?? facts.rules;
  const [ui, reference] = await Promise.all([uiOf(game), referenceOf(game, rules)]);
  return { facts, ui, rules, reference, place: (await catalog()).games.indexOf(facts) };
}

/**
 * Starts an engine compiling, and says whether it is ready.
 * @param {string} game @param {Prepare} body
 */
export const prepare = (game, body) =>
  ask("ui/catalog/{game}/prepare", { params: { game }, body }).then(
    (answer) => answer.ready,
    () => false,
  );
