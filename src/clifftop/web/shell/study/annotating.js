/** What can be done to the move on the board: comment on it, promote its variation, or delete it. */

/** @import { IconName } from "../widgets/icons.js" */
/** @import { StudyBoard } from "./board.js" */

import { button, h, refill } from "../widgets/dom.js";
import { toolButton } from "../widgets/icons.js";
import { msg, plural, term } from "../widgets/messages.js";
import { confirmed, sheet, toast } from "../widgets/sheets.js";

const LONGEST_COMMENT = 2000;

export class Annotating {
  element = h("div", { class: "beside" });

  /** @param {StudyBoard} board */
  constructor(board) {
    this.board = board;
  }

  get #mayRemove() {
    const { parent, isPlayed } = this.board.subject;
    return Boolean(parent) && !isPlayed;
  }

  draw() {
    /** @type {[IconName, string, () => unknown, boolean][]} */
    const tools = [
      ["speech", term("on a move", "Comment"), () => this.comment(), true],
      [
        "up",
        term("a variation", "Promote"),
        () => this.promote(),
        Boolean(this.board.subject.fork),
      ],
      ["bin", term("a move", "Delete"), () => this.remove(), this.#mayRemove],
    ];
    const buttons = tools.map(([sign, label, act, isOpen]) =>
      Object.assign(toolButton(sign, label, act), { disabled: !isOpen }),
    );
    if (refill(this.element, buttons)) buttons[0].focus();
  }

  /** It is kept as it is typed, so no way of closing the sheet loses it. */
  comment() {
    const { subject: at, study } = this.board;
    const title = at.parent
      ? msg("Comment on move {number}", { number: at.number })
      : msg("Comment on the start");
    const attributes = { rows: 4, maxlength: LONGEST_COMMENT, dir: "auto", "aria-label": title };
    const field = h("textarea", { ...attributes, class: "prose" }, at.comment);
    field.addEventListener("input", () => {
      at.comment = field.value.trim();
      study.save(at);
    });
    const dialog = sheet(title, [at.entry && h("p", { class: "note" }, at.entry.text), field], {
      footer: button(msg("Done"), () => dialog.close(), "primary"),
    });
    dialog.addEventListener("close", () => this.board.go(at));
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  }

  promote() {
    const { subject: at, study } = this.board;
    if (!at.fork) return;
    at.promote();
    study.save(at);
    toast(at.fork ? msg("The variation has moved up.") : msg("This is now the main line."));
    void this.board.go(at);
  }

  async remove() {
    const { subject: at, study } = this.board;
    if (!this.#mayRemove || !at.parent) return;
    const { length } = at.all;
    const words = plural(
      "This deletes {count} move, and any comment on it.",
      "This deletes {count} moves, and any comments on them.",
      length,
    );
    const isSlight = length === 1 && !at.comment;
    const yes = term("a move", "Delete");
    if (!isSlight && !(await confirmed(msg("Delete from here?"), h("p", {}, words), yes))) return;
    at.remove();
    study.save(at.parent);
    await this.board.go(at.parent);
  }
}
