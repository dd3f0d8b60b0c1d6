/** Setting up a position by tapping. What is set up starts a study of its own. */

/** @import { Editor } from "../types.js" */
/** @import { StudyBoard } from "./board.js" */

import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { positionAddress } from "../data/studies.js";
import { goTo, readdress } from "../widgets/address.js";
import { button } from "../widgets/dom.js";
import { msg, term } from "../widgets/messages.js";

/** It has only a position, so nothing is lost when another takes its address. @param {StudyBoard} board */
const isBare = ({ game, study }) => !game && !study.key && !study.root.children.length;

/** So that a reload keeps what has been set up. @param {StudyBoard} board @param {string} position */
const address = ({ study, signal }, position) =>
  readdress(positionAddress(study.game, position), signal);

export class SettingUp {
  /** @type {Editor | null} */
  editor = null;

  /** @param {StudyBoard} board */
  constructor(board) {
    this.board = board;
  }

  async begin() {
    const { board } = this;
    const { stage, study, frame } = board;
    const { ui, reference } = study.kit;
    if (this.editor || !frame || !ui.analysis) return;
    const done = attempt(async () => openPosition(board, await this.position()));
    const buttons = [
      button(msg("Cancel"), () => board.go(board.at), "quiet"),
      button(msg("Done"), done, "primary"),
    ];
    const draw = () =>
      stage.show({
        frame: { view: editor.view(), scene: editor.scene() },
        players: study.players,
        lead: term("a position", "Set up."),
        say: msg("Choose a piece, then tap the board."),
        buttons,
      });
    const changed = async () => {
      draw();
      const edited = editor.position();
      const position = isBare(board) && (await this.position().catch(() => null));
      if (position && edited === this.editor?.position()) address(board, position);
    };
    const editor = await ui.analysis.editor(frame, reference, changed);
    board.stepper.visit++;
    [this.editor, stage.onTap] = [editor, editor.tap];
    board.panels.cover(editor.element);
    stage.element.classList.add("editing");
    [stage.aside.inert, board.playButton.disabled] = [true, true];
    draw();
  }

  end() {
    const { stage, panels } = this.board;
    if (!this.editor) return;
    [this.editor, stage.onTap] = [null, null];
    stage.element.classList.remove("editing");
    stage.aside.inert = false;
    if (isBare(this.board)) address(this.board, String(this.board.study.root.position));
    panels.choose(panels.chosen);
  }

  /** What is on the board. It is refused if what has been set up so far is no possible position. */
  async position() {
    const { study, frame } = this.board;
    return checked(study.game, this.editor?.position() ?? String(frame?.position));
  }
}

/** As the rules write it. @param {string} game @param {string} position */
export const checked = async (game, position) =>
  (await ask("ui/catalog/{game}/position", { params: { game }, body: { position } })).position;

/** The moves that led to a position are kept as long as it is. @param {StudyBoard} board @param {string} position */
export function openPosition(board, position) {
  if (position === board.frame?.position) return board.go(board.at);
  // The address may have it already, and then going there would do nothing.
  if (isBare(board)) address(board, String(board.study.root.position));
  return goTo(positionAddress(board.study.game, position), { replace: isBare(board) });
}
