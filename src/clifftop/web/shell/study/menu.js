/** The study board's sheets: its menu, its link, and its position and record as text. */

/** @import { StudyBoard } from "./board.js" */

import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { positionAddress } from "../data/studies.js";
import { table } from "../manual/blocks.js";
import { openManual } from "../manual/manual.js";
import { menuItem } from "../play/menu-item.js";
import { openStudies } from "../setup/studies.js";
import { copyButton, shareable } from "../sharing/links.js";
import { showRecord } from "../sharing/record.js";
import { button, h } from "../widgets/dom.js";
import { choices, labelled } from "../widgets/fields.js";
import { msg, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
import { checked, openPosition } from "./setting-up.js";

const LONGEST_DETAIL = 100;

/** @param {StudyBoard} board */
export function openMenu(board) {
  const { study } = board;
  const record = async () =>
    showRecord(study.game, (await ask("ui/studies/write", { body: study.written })).record);
  const items = [
    !board.playButton.disabled && menuItem("swords", msg("Play from here"), () => board.playFrom()),
    menuItem("copy", msg("Position as text"), () => openAsText(board)),
    !board.settingUp.editor && menuItem("file", term("a game as text", "Record"), record),
    menuItem("info", msg("Title and date"), () => openDetails(board)),
    menuItem("list", msg("Your studies"), openStudies),
    menuItem("book", msg("How to play"), () => openManual(study.kit)),
    menuItem("keys", msg("Keyboard"), openKeys),
  ];
  sheet(msg("Menu"), h("div", { class: "menu" }, items));
}

/** The link holds all of the study, so it needs nothing on a server. @param {StudyBoard} board */
export async function share({ study, at, settingUp }) {
  const { root, game } = study;
  if (settingUp.editor || (!root.children.length && !root.comment)) {
    const fragment = positionAddress(game, await settingUp.position()).slice("#/".length);
    sheet(msg("Share this position"), await shareable(msg("Link to this position"), fragment));
    return;
  }
  const { packed } = await ask("ui/studies/write", { body: study.written });
  sheet(msg("Share this study"), [
    h("p", {}, msg("The link holds a copy of every move and comment, and opens at this move.")),
    await shareable(msg("Link to this study"), `shared/${packed}/${root.all.indexOf(at)}`),
  ]);
}

/** @param {StudyBoard} board */
export function chooseSeat(board) {
  const { study } = board;
  /** @type {[string, string][]} */
  const seats = study.players.map(({ name }, seat) => [String(seat), name]);
  const chosen = () => {
    study.seat = field.value ? Number(field.value) : null;
    void board.go(board.at);
  };
  const field = choices(
    msg("The board shows, and the engine uses, only what this player could know."),
    [["", msg("Whoever is to move")], ...seats],
    String(study.seat ?? ""),
    chosen,
    "rows",
  );
  const dialog = sheet(msg("Whose cards to see"), field.element, {
    footer: button(msg("Done"), () => dialog.close(), "primary"),
  });
}

/** @param {StudyBoard} board */
async function openAsText(board) {
  const { game } = board.study;
  const position = await board.settingUp.position();
  const forms = await ask("ui/catalog/{game}/forms", { params: { game }, body: { position } });
  const field = h("textarea", { rows: 3, spellcheck: "false" }, position);
  const problem = h("p", { class: "caution", role: "alert" });
  const showForm = () => {
    const { text, refusal } = forms[Number(form.value)];
    [field.value, problem.textContent] = [text, refusal];
  };
  const titles = forms.map(({ title }, n) => /** @type {[string, string]} */ ([String(n), title]));
  const form = choices(msg("Notation"), titles, "0", showForm);
  const load = attempt(async () => {
    await openPosition(board, await checked(game, field.value));
    dialog.close();
  });
  const dialog = sheet(
    msg("Position as text"),
    [
      forms.length > 1 && form.element,
      labelled(msg("Copy this one, or paste another"), field),
      problem,
    ],
    { footer: [copyButton(field, ""), button(term("a position", "Load"), load, "primary")] },
  );
}

/** @param {StudyBoard} board */
function openDetails({ study, at, stage, game }) {
  /** @param {"event" | "date"} name @param {string} label */
  const field = (name, label) => {
    const input = h("input", {
      type: "text",
      value: study.heading[name],
      maxlength: LONGEST_DETAIL,
    });
    input.addEventListener("input", () => {
      study.heading[name] = input.value.trim();
      study.save(at);
      if (!game && study.heading.event) stage.heading.textContent = study.heading.event;
    });
    return labelled(label, input);
  };
  const dialog = sheet(
    msg("Title and date"),
    [field("event", msg("Title, or event")), field("date", msg("Date"))],
    { footer: button(msg("Done"), () => dialog.close(), "primary") },
  );
}

function openKeys() {
  sheet(
    msg("Keyboard"),
    table(
      [msg("To do this"), term("on a keyboard", "Press")],
      [
        [msg("Go one move back or on"), "← →"],
        [msg("Go to another variation"), "↑ ↓"],
        [msg("Go to the start or the end"), term("keys", "Home, End")],
        [msg("Play one of the engine’s moves"), "1 2 3"],
        [msg("Start or stop the engine"), "E"],
        [msg("Show the next mistake"), "M"],
        [msg("Comment on the move"), "C"],
        [msg("Promote the variation"), "P"],
        [msg("Delete from the move on"), term("a key", "Delete")],
        [msg("Reach the board, where the arrows and Enter make a move"), term("a key", "Tab")],
      ],
    ),
  );
}
