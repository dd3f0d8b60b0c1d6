/** Sets up a position by tapping. The server says whether it is a possible one. */

/** @import { Editor, Json } from "../shell/types.js" */

import { h } from "../shell/dom.js";
import { choices, dropdown } from "../shell/fields.js";
import { emblem } from "../shell/pieces.js";
import { indexOf, SQUARES } from "./art.js";
import { talentOptions } from "./talents.js";

/** @param {Json} start @param {Json} reference @param {() => void} changed @returns {Editor} */
export function createEditor(start, reference, changed) {
  /** @type {{ heights: number[], caps: string[], builders: string[][] }} */
  let { heights, caps, builders } = structuredClone(start);
  const guild = (/** @type {string} */ name) => [
    emblem(name.toLowerCase()),
    h("span", { class: "unseen" }, name),
  ];
  const tool = choices(
    "Piece",
    [
      ["0", "0"],
      ["1", "1"],
      ["2", "2"],
      ["3", "3"],
      ["cap", "Cap"],
      ["ember", guild("Ember")],
      ["tide", guild("Tide")],
    ],
    "1",
  );
  const side = dropdown(
    "Side to move",
    [
      ["e", "Ember first"],
      ["t", "Tide first"],
    ],
    start.to_move === 1 ? "t" : "e",
    changed,
  );
  const talents = ["Ember", "Tide"].map((name, seat) =>
    dropdown(`${name}’s talent`, talentOptions(reference), start.talents[seat] ?? "-", changed),
  );
  const mark = (/** @type {string} */ square) =>
    (caps.includes(square) ? "xyz4" : "0123")[heights[indexOf(square)]];
  return {
    element: h(
      "div",
      { class: "panel editor" },
      tool.element,
      h("div", { class: "inline" }, side, talents),
    ),
    view: () => ({
      heights,
      caps,
      builders,
      offer: [],
      to_move: Number(side.value === "t"),
      talents: talents.map(({ value }) => (value === "-" ? null : value)),
    }),
    tap(square) {
      const others = (/** @type {string[]} */ squares) =>
        squares.filter((other) => other !== square);
      const seat = ["ember", "tide"].indexOf(tool.value);
      if (/\d/.test(tool.value))
        heights = heights.map((height, index) =>
          index === indexOf(square) ? Number(tool.value) : height,
        );
      else
        builders = builders.map((own, n) =>
          n === seat ? [...others(own), square].slice(-2) : others(own),
        );
      caps = tool.value === "cap" && !caps.includes(square) ? [...caps, square] : others(caps);
      changed();
    },
    position() {
      const ranks = SQUARES.map(mark).join("").match(/.{5}/g)?.join("/");
      const guilds = builders.map((own) => own.join(",") || "-");
      return [
        ranks,
        ...guilds,
        side.value,
        talents.map(({ value }) => value).join(","),
        start.box ? "" : "unlimited",
      ].join(" ");
    },
  };
}
