/** How to play: a game's own chapters, then what every game has. */

/** @import { Child, Kit, Manual } from "../types.js" */

import { capital, h, link } from "../widgets/dom.js";
import { sheet } from "../widgets/sheets.js";

/** @param {...Child} children */
export const p = (...children) => h("p", {}, children);

/** @param {string} text */
export const b = (text) => h("b", {}, text);

/** @param {...Child} items */
export const list = (...items) =>
  h(
    "ul",
    { class: "bullets" },
    items.map((item) => h("li", {}, item)),
  );

/** @param {...[Child, Child]} pictures each with its caption */
export const figures = (...pictures) =>
  h(
    "div",
    { class: "figures" },
    pictures.map(([picture, caption]) => h("figure", {}, picture, h("figcaption", {}, caption))),
  );

/** @param {[Child, Child][]} rows a picture, and its words */
export const legend = (rows) =>
  h(
    "ul",
    { class: "legend" },
    rows.map(([picture, words]) => h("li", {}, h("span", {}, picture), h("span", {}, words))),
  );

/** @param {Child[]} heads @param {Child[][]} rows */
export const table = (heads, rows) =>
  h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(([first, ...rest]) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, first),
          rest.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );

/** @param {Kit} kit @returns {Child} */
function levels({ facts, reference }) {
  /** @type {{ players: string[], games: number, wins: number, note: string }[]} */
  const matches = reference.measured.levels ?? [];
  const rows = matches.map(({ players: [first, ...rest], games, wins, note }) => [
    `${capital(first)} against ${rest.map(capital).join(", ")}${note ? ` (${note})` : ""}`,
    games,
    `${Math.round((100 * wins) / games)}%`,
  ]);
  return [
    list(
      ...facts.levels
        .filter(({ rung }) => !rung)
        .map(({ title, blurb }) => [b(`${title}. `), blurb]),
    ),
    facts.levels.some(({ rung }) => rung) &&
      p("Between them is a ladder of smaller steps. After each game, the next one is suggested."),
    rows.length > 0 && [
      table(["Match", "Games", "Won"], rows),
      h("p", { class: "note" }, reference.measured.method),
    ],
  ];
}

/** @param {Kit} kit */
export async function openManual(kit) {
  /** @type {Manual} */
  const manual = await kit.ui.manual();
  /** @type {[string, Child][]} */
  const chapters = [
    ...manual.chapters(kit.reference),
    ["Marks on the screen", legend(manual.key())],
    ["The computer", levels(kit)],
    [
      "Keyboard",
      p(
        "Tab reaches the board, the arrow keys move over it, and Enter or Space taps. N goes to the next place that can be tapped, and Escape cancels a half-made move.",
      ),
    ],
  ];
  const body = chapters.map(([title, content]) => h("section", {}, h("h3", {}, title), content));
  sheet(`How to play ${kit.facts.title}`, body, {
    className: "manual",
    footer: link("Learn by playing", `#/learn/${kit.facts.name}`, "primary"),
  });
}
