/** The games that the server offers, and what it takes to show one. */

/** @import { Cover, Face, GameUi, Kit, Prepare } from "../types.js" */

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

/** @param {string} game @param {string[]} files */
const loadStyles = (game, files = []) => Promise.all(files.map((file) => loadStyle(game, file)));

const coverOf = cached(async (/** @type {string} */ game) => {
  const styled = loadStyle(game, "style.css");
  /** @type {{ default: Cover }} */
  const { default: cover } = await import(`../../${game}/cover.js`);
  await Promise.all([styled, loadStyles(game, cover.styles)]);
  return cover;
});

const uiOf = cached(async (/** @type {string} */ game) => {
  // Its styles always follow the cover's.
  /** @type {[{ default: GameUi }, Cover]} */
  const [{ default: ui }] = await Promise.all([import(`../../${game}/index.js`), coverOf(game)]);
  await loadStyles(game, ui.styles);
  return ui;
});

/** @param {string} game @returns {Promise<Face>} */
async function faceOf(game) {
  const facts = await factsOf(game);
  return { facts, place: (await catalog()).games.indexOf(facts), cover: await coverOf(game) };
}

export const allFaces = async () =>
  Promise.all((await catalog()).games.map(({ name }) => faceOf(name)));

/**
 * A game's face, its folder of the page, and the reference of one ruleset.
 * @param {string} game
 * @param {number} [wanted] the ruleset's number; left out, the newest
 * @returns {Promise<Kit>}
 */
export async function kitOf(game, wanted) {
  const facts = await factsOf(game);
  const rules = wanted ?? facts.rules;
  const [face, ui, reference] = await Promise.all([
    faceOf(game),
    uiOf(game),
    referenceOf(game, rules),
  ]);
  return { ...face, ui, rules, reference };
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
