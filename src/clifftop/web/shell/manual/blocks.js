/** The blocks that a manual is made of, as elements. */

/** @import { Figure, PageChapter } from "../models.js" */
/** @import { Child } from "../types.js" */

import { h } from "../widgets/dom.js";

/** Turns `**bold**` and `*italic*` into elements. All else stays text. @param {string} text @returns {Child[]} */
const emphasised = (text) =>
  text.split(/(\*\*[^*]+\*\*|\*[^*]+\*)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return h(part.startsWith("**") ? "b" : "i", {}, part.replaceAll("*", ""));
  });

/** @param {Child[]} items */
export const list = (items, numbered = false) =>
  h(
    numbered ? "ol" : "ul",
    { class: "bullets" },
    items.map((item) => h("li", {}, item)),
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

/**
 * @param {PageChapter["blocks"][number]} block
 * @param {(figure: Omit<Figure, "caption">) => Child} draw
 */
export function drawBlock(block, draw) {
  switch (block.kind) {
    case "paragraph":
      return h("p", {}, emphasised(block.text));
    case "list":
      return list(block.items.map(emphasised), block.numbered);
    case "table":
      return table(
        block.heads,
        block.rows.map((row) => row.map(emphasised)),
      );
    case "gallery":
      return draw(block);
    case "figures":
      return h(
        "div",
        { class: block.figures.length === 3 ? "figures three" : "figures" },
        block.figures.map((figure) =>
          h("figure", {}, draw(figure), h("figcaption", {}, emphasised(figure.caption))),
        ),
      );
  }
}
