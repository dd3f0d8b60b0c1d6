/** Sets up a position by tapping. The server says whether it is a possible one. */

/** @import { Editor, Json, StudyFrame } from "../shell/types.js" */

import { emblem } from "../shell/stage/pieces.js";
import { h } from "../shell/widgets/dom.js";
import { choices, dropdown, toggle } from "../shell/widgets/fields.js";
import { indexOf, SQUARES } from "./art.js";
import { talentOptions } from "./talents.js";

/** What a position's flags say beyond its pieces. Any other flag is part of the game's ending. @type {Record<string, string>} */
const FLAGS = {
  noclimb: "No moving up",
  unlimited: "No limit on pieces",
  offer: "Drafting talents",
};

/** A switch for each thing that the flags say, and for those that any position may have. @param {string[]} given @param {() => void} changed */
function flagSwitches(given, changed) {
  const flags = [...new Set(["noclimb", "unlimited", ...given])];
  const meaning = (/** @type {string} */ flag) => FLAGS[flag.split(":")[0]] ?? "Game over";
  const switches = new Map(
    flags.map((flag) => [meaning(flag), toggle(meaning(flag), given.includes(flag), changed)]),
  );
  return {
    element: h(
      "div",
      { class: "inline" },
      [...switches.values()].map(({ element }) => element),
    ),
    kept: () => flags.filter((flag) => switches.get(meaning(flag))?.input.checked),
  };
}

/** @param {StudyFrame} frame @param {Json} reference @param {() => void} changed @returns {Editor} */
export function createEditor({ view: start, position }, reference, changed) {
  const [first, , ...startFlags] = position.split(" ").slice(3);
  const flags = flagSwitches(startFlags, changed);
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
    first,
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
      flags.element,
    ),
    view: () => ({
      heights,
      caps,
      builders,
      offer: [],
      no_climb: flags.kept().includes("noclimb"),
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
        ...flags.kept(),
      ].join(" ");
    },
  };
}
