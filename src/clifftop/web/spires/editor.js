/** Sets up a position by tapping. The server says whether it is a possible one. */

/** @import { Editor, StudyFrame } from "../shell/types.js" */
/** @import { Tool } from "../shell/stage/editor.js" */
/** @import { Reference, Spires, Token } from "./types.js" */

import { editorPanel, flagSwitches, pictured, sideToMove } from "../shell/stage/editor.js";
import { emblem, SIDE_COLOURS, sideTitle } from "../shell/stage/pieces.js";
import { fill, h } from "../shell/widgets/dom.js";
import { choices, dropdown } from "../shell/widgets/fields.js";
import { msg, term } from "../shell/widgets/messages.js";
import { indexOf, SQUARES } from "./squares.js";
import { talentOf } from "./talents/badges.js";

/** What a position's flags say beyond its pieces. */
const FLAGS = {
  noclimb: msg("No moving up"),
  unlimited: msg("No limit on pieces"),
  offer: msg("Drafting talents"),
};

/** What a tap puts down. */
function toolChoices() {
  /** @type {Tool[]} */
  const levels = ["0", "1", "2", "3"].map((level) => [
    level,
    level,
    msg("Tap a square to make it level {level}.", { level }),
  ]);
  /** @type {Tool[]} */
  const builders = SIDE_COLOURS.slice(0, 2).map((colour, seat) => [
    colour,
    pictured(emblem(colour), sideTitle(seat)),
    msg("Tap to put down a builder of {side}’s.", { side: sideTitle(seat) }),
  ]);
  return choices(
    msg("Piece"),
    [
      ...levels,
      ["cap", term("the piece that tops a spire", "Cap"), msg("Tap to add or remove a cap.")],
      ...builders,
    ],
    "1",
  );
}

/** By title, as there are many. @param {Reference} reference @returns {[string, string][]} */
const talentOptions = ({ talents }) => [
  ["-", msg("No talent")],
  ...[...talents]
    .sort((a, b) => a.title.localeCompare(b.title))
    .map(({ name, title }) => /** @type {[string, string]} */ ([name, title])),
];

/**
 * A seat's talent, and what it keeps: a state from a list, and tokens that are put down by tapping.
 * @param {StudyFrame<Spires>["view"]} view @param {number} seat @param {Reference} reference
 * @param {string} tools the name of the radio buttons that say what a tap puts down
 * @param {() => void} changed
 */
function talentFields(view, seat, reference, tools, changed) {
  const label = msg("{side}’s talent", { side: sideTitle(seat) });
  const pick = dropdown(label, talentOptions(reference), view.talents[seat] ?? "-", () => {
    reset("");
    changed();
  });
  pick.classList.add("talent-pick", SIDE_COLOURS[seat]);
  const keeps = () => talentOf(pick.value, reference)?.keeps;
  const field = h("div", { class: "inline segments" });
  const tool = h("input", { type: "radio", name: tools });
  let [state, squares] = [dropdown("", [], ""), /** @type {string[]} */ ([])];

  /** @param {string} text as in the brackets of a position */
  function reset(text) {
    const { title = "", states = [], squares: most = 0 } = keeps() ?? {};
    squares = text.match(/[a-e][1-5]/g) ?? [];
    const given = states.length ? text.split(":")[0] : "";
    const isListed = !given || states.some(([value]) => value === given);
    const name = msg("{side}: {memory}", { side: sideTitle(seat), memory: title });
    state = dropdown(name, isListed ? states : [...states, [given, given]], given, changed);
    tool.setAttribute("aria-label", name);
    tool.checked = false;
    field.hidden = !keeps();
    fill(field, states.length > 0 && state, most > 0 && h("label", {}, tool, h("span", {}, title)));
  }

  reset(view.memories[seat]);
  return {
    pick,
    field,
    tool,
    /** Past this many, a new builder takes the place of the oldest. */
    mostBuilders: () => (pick.value === "-" ? 2 : talentOf(pick.value, reference)?.builders),
    /** @param {string} square */
    toggle(square) {
      const others = squares.filter((other) => other !== square);
      squares =
        others.length < squares.length
          ? others
          : [...others, square].slice(-(keeps()?.squares ?? 0));
      // A token that is put down has left the hand.
      if (state.length) state.selectedIndex = Math.max(state.selectedIndex, squares.length);
    },
    /** @returns {Token[]} */
    tokens() {
      const { title: label = "", look = "badge" } = keeps() ?? {};
      return squares.map((square) => ({
        talent: pick.value,
        seat,
        square,
        label,
        figure: null,
        look,
      }));
    },
    text() {
      const kept = [state.value, squares.join("+")].filter(Boolean).join(":");
      return kept ? `${pick.value}[${kept}]` : pick.value;
    },
  };
}

/** @param {StudyFrame<Spires>} frame @param {Reference} reference @param {() => void} changed @returns {Editor<Spires>} */
export function createEditor({ view: start, position }, reference, changed) {
  const [first, , ...startFlags] = position.split(" ").slice(3);
  const flags = flagSwitches(startFlags, changed, FLAGS, ["noclimb", "unlimited"]);
  let { heights, caps, builders } = structuredClone(start);
  const tool = toolChoices();
  const side = sideToMove(first, changed);
  const talents = [0, 1].map((seat) => talentFields(start, seat, reference, tool.name, edited));
  const mark = (/** @type {string} */ square) =>
    (caps.includes(square) ? "xyz4" : "0123")[heights[indexOf(square)]];

  function edited() {
    builders = builders.map((own, seat) => own.slice(-(talents[seat].mostBuilders() ?? 0)));
    changed();
  }

  return {
    element: editorPanel(
      tool.element,
      h(
        "div",
        { class: "inline sides" },
        talents.map(({ pick }) => pick),
        side,
      ),
      h(
        "div",
        { class: "inline memories" },
        talents.map(({ field }) => field),
      ),
      flags.element,
    ),
    view: () => ({
      ...start,
      heights,
      caps,
      builders,
      offer: [],
      no_climb: flags.kept().includes("noclimb"),
      to_move: Number(side.value === "t"),
      talents: talents.map(({ pick }) => (pick.value === "-" ? null : pick.value)),
    }),
    scene: () => ({ tokens: talents.flatMap(({ tokens }) => tokens()) }),
    tap(square) {
      const keeper = talents.find(({ tool }) => tool.checked);
      keeper?.toggle(square);
      if (keeper || !tool.value) return changed();
      const others = (/** @type {string[]} */ squares) =>
        squares.filter((other) => other !== square);
      const seat = SIDE_COLOURS.indexOf(tool.value);
      if (/\d/.test(tool.value))
        heights = heights.map((height, index) =>
          index === indexOf(square) ? Number(tool.value) : height,
        );
      else
        builders = builders.map((own, n) => (n === seat ? [...others(own), square] : others(own)));
      caps = tool.value === "cap" && !caps.includes(square) ? [...caps, square] : others(caps);
      edited();
    },
    position() {
      const ranks = SQUARES.map(mark).join("").match(/.{5}/g)?.join("/");
      const guilds = builders.map((own) => own.join(",") || "-");
      const pair = talents.map(({ text }) => text()).join(",");
      return [ranks, ...guilds, side.value, pair, ...flags.kept()].join(" ");
    },
  };
}
