/** Sets up a position by tapping. The server says whether it is a possible one. */

/** @import { Editor, StudyFrame } from "../shell/types.js" */
/** @import { Tool } from "../shell/stage/editor.js" */
/** @import { Rise } from "./types.js" */
/** @import { Reference } from "./models.js" */

import { editorPanel, flagSwitches, pictured, SIDES, sideToMove } from "../shell/stage/editor.js";
import { neighbours } from "../shell/stage/hexes.js";
import { sideTitle } from "../shell/stage/pieces.js";
import { button, fill, h, ornament } from "../shell/widgets/dom.js";
import { choices, dropdown, labelled } from "../shell/widgets/fields.js";
import { icon } from "../shell/widgets/icons.js";
import { msg, numeral, plural, term } from "../shell/widgets/messages.js";
import { sheet } from "../shell/widgets/sheets.js";
import { tile, tower, worker } from "./art.js";
import { variants } from "./variants.js";

const VARIANT = "variant:";

/** @typedef {Map<string, string>} Cells each tile, with what a position writes after it: "", "e" or "t2" */

/** What a tap puts down. @param {number} height the layers of a finished tower */
function toolChoices(height) {
  const art = (/** @type {Element} */ shape, box = "-42 -44 84 84") => ornament(box, "rise", shape);
  /** @type {Tool[]} */
  const workers = SIDES.map((mark, seat) => {
    const side = sideTitle(seat);
    return [
      mark,
      pictured(art(worker(seat)), msg("{side}’s worker", { side })),
      msg("Tap to add or remove a worker of {side}’s.", { side }),
    ];
  });
  /** @type {Tool[]} */
  const towers = SIDES.map((mark, owner) => {
    const side = sideTitle(owner);
    const shape = tower({ cell: "", owner, layers: height, growing: false }, height);
    return [
      `${mark}1`,
      pictured(art(shape, "-56 -72 112 108"), msg("{side}’s tower", { side })),
      msg("Each tap adds a layer to a tower of {side}’s.", { side }),
    ];
  });
  return choices(
    msg("Piece"),
    [
      [
        "tile",
        pictured(art(tile("0,0"), "-60 -54 120 124"), msg("Tile")),
        msg("Tap a free cell to lay a tile."),
      ],
      ...workers,
      ...towers,
      [
        "erase",
        pictured(icon("close"), msg("Eraser")),
        msg("Tap to remove a piece, and then its tile."),
      ],
    ],
    "tile",
  );
}

/** @param {Cells} cells @param {string} cell @param {string} tool @param {number} height */
function putDown(cells, cell, tool, height) {
  const mark = cells.get(cell) ?? "";
  if (tool === "erase") {
    if (mark) cells.set(cell, "");
    // With no tile at all, there would be no cell to tap.
    else if (cells.size > 1) cells.delete(cell);
  } else if (tool === "tile") cells.set(cell, mark);
  else if (SIDES.includes(tool)) cells.set(cell, mark === tool ? "" : tool);
  else {
    const layers = mark[0] === tool[0] ? Number(mark.slice(1)) : 0;
    cells.set(cell, layers < height ? `${tool[0]}${layers + 1}` : "");
  }
}

/** @param {string} label @param {number} least @param {number} most @param {string} chosen @param {() => void} changed */
function numberField(label, least, most, chosen, changed) {
  const numbers = Array.from({ length: most - least + 1 }, (_, n) => least + n);
  return dropdown(
    label,
    numbers.map((number) => [String(number), numeral(number)]),
    chosen,
    changed,
  );
}

/** All of a position, as cells and as fields that hold the rest. @param {string} position @param {Reference} reference @param {() => void} changed */
function fieldsOf(position, reference, changed) {
  const [listed, startTurn, startActions, progress, jumped, ...rest] = position.split(" ");
  /** @type {Cells} */
  const cells = new Map(
    listed.split("/").map((text) => [text.replace(/[et].*/, ""), text.replace(/^[^et]*/, "")]),
  );
  const sideOf = (/** @type {string} */ turn) => SIDES[(Number(turn) - 1) % 2];
  // The turn's number says whose it is, so each of these fields sets the other.
  const side = sideToMove(sideOf(startTurn), () => {
    turn.value = String(Number(turn.value) + (side.value === SIDES[0] ? -1 : 1));
    changed();
  });
  const turn = numberField(
    term("the number of a turn", "Turn"),
    1,
    reference.last_turn,
    startTurn,
    () => {
      side.value = sideOf(turn.value);
      changed();
    },
  );
  // A drawn game has none left.
  const counts = [...new Set([2, 1, Number(startActions)])];
  const actions = dropdown(
    msg("Actions left"),
    counts.map((count) => [String(count), plural("{count} action", "{count} actions", count)]),
    startActions,
    changed,
  );
  const lost = jumped.split(",").map((count, seat) => {
    const label = msg("{side}’s lost workers", { side: sideTitle(seat) });
    return numberField(label, 0, reference.workers, count, changed);
  });
  const given = rest.find((flag) => flag.startsWith(VARIANT))?.slice(VARIANT.length);
  const variant = choices(msg("Rules"), variants(reference.deciding_turn), given ?? "", changed);
  const flags = flagSwitches(
    rest.filter((flag) => !flag.startsWith(VARIANT)),
    changed,
  );
  // The draw stays as far off as it was, whatever the turn becomes.
  const lastProgress = () => Math.max(Number(turn.value) - Number(startTurn) + Number(progress), 0);
  return { cells, side, turn, actions, lost, variant, flags, lastProgress };
}

/** @param {Cells} cells @param {number} height */
function piecesOn(cells, height) {
  const marked = [...cells];
  return {
    tiles: [...cells.keys()],
    workers: SIDES.map((side) => marked.filter(([, mark]) => mark === side).map(([cell]) => cell)),
    towers: marked
      .filter(([, mark]) => mark.length > 1)
      .map(([cell, [side, layers]]) => ({
        cell,
        owner: SIDES.indexOf(side),
        layers: Number(layers),
        growing: Number(layers) < height && neighbours(cell).every((n) => cells.get(n) === side),
      })),
  };
}

/** @param {StudyFrame<Rise>} frame @param {Reference} reference @param {() => void} changed @returns {Editor<Rise>} */
export function createEditor({ view: start, position }, reference, changed) {
  let fields = fieldsOf(position, reference, changed);
  const tool = toolChoices(reference.layers);
  const more = button(msg("More"), openMore);
  const row = h("div", { class: "inline" }, fields.side, fields.actions, more);
  const isVaried = () => fields.variant.value !== "classic";

  /** @param {string} first */
  function startAgain(first) {
    const variant = fields.variant.value;
    fields = fieldsOf(first, reference, changed);
    fields.variant.value = variant;
    fill(row, fields.side, fields.actions, more);
  }

  function clear() {
    for (const cell of fields.cells.keys()) fields.cells.set(cell, "");
  }

  function openMore() {
    const titled = (/** @type {HTMLElement} */ field) =>
      labelled(String(field.getAttribute("aria-label")), field);
    const closing = (/** @type {string} */ label, /** @type {() => void} */ change) =>
      button(label, () => {
        change();
        dialog.close();
        changed();
      });
    const dialog = sheet(
      term("a position", "More to set up"),
      [
        h("div", { class: "pair" }, [...fields.lost, fields.turn].map(titled)),
        fields.variant.element,
        fields.flags.element,
        h(
          "fieldset",
          {},
          h("legend", {}, term("from a starting position", "Start again")),
          h(
            "div",
            { class: "pair" },
            reference.starts.map((one) => closing(one.title, () => startAgain(one.position))),
          ),
        ),
        h("div", { class: "pair" }, closing(msg("Clear the pieces"), clear)),
      ],
      { className: "rise-more" },
    );
  }

  return {
    element: editorPanel(tool.element, row),
    view() {
      const [pieces, turn] = [piecesOn(fields.cells, reference.layers), Number(fields.turn.value)];
      const drawn = Math.min(reference.last_turn, fields.lastProgress() + reference.quiet_turns);
      return {
        ...start,
        ...pieces,
        turn,
        to_move: SIDES.indexOf(fields.side.value),
        actions_left: Number(fields.actions.value),
        turns_to_draw: drawn - turn + 1,
        tiles_left: reference.tiles - pieces.tiles.length,
        supply: pieces.workers.map(({ length }, seat) =>
          Math.max(reference.workers - length - Number(fields.lost[seat].value), 0),
        ),
      };
    },
    scene: () => ({
      jumpable: {},
      gaps: [],
      deciding_turn: isVaried() ? reference.deciding_turn : null,
      is_editing: true,
    }),
    tap(cell) {
      putDown(fields.cells, cell, tool.value, reference.layers);
      changed();
    },
    position() {
      const { cells, turn, actions, lost, variant, flags, lastProgress } = fields;
      return [
        [...cells].map((parts) => parts.join("")).join("/"),
        turn.value,
        actions.value,
        lastProgress(),
        lost.map(({ value }) => value).join(","),
        ...flags.kept(),
        ...(isVaried() ? [VARIANT + variant.value] : []),
      ].join(" ");
    },
  };
}
