/** The analysis board: any position, the engine's best lines, and a link to it. */

/** @import { Editor, Entry, Kit, Step, StudyFrame } from "../types.js" */

import { ask, kitOf, prepare, Refused } from "../data/api.js";
import { copyButton, shareable } from "../online/sharing.js";
import { plainPlayers, whyItEnded } from "../play/words.js";
import { logList } from "../stage/log.js";
import { Stage } from "../stage/stage.js";
import { readdress } from "../widgets/address.js";
import { button, fill, h } from "../widgets/dom.js";
import { labelled } from "../widgets/fields.js";
import { icon, iconButton } from "../widgets/icons.js";
import { attempt, sheet } from "../widgets/sheets.js";
import { repeatable } from "../widgets/taps.js";
import { takeMoves } from "./study.js";

/** @typedef {{ move: string, score: number, line: string[], ends_in: number | null, taps: Step[] }} Line */

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [name = "", ...position], signal) {
  const kit = await kitOf(name);
  if (!kit.ui.analysis) throw new Refused(404, `${kit.facts.title} has no analysis board.`);
  await new Analysis(screen, kit, signal).load(position.join("/") || kit.ui.analysis.start);
}

class Analysis {
  /** The position set up, and one after each move since. @type {StudyFrame[]} */
  #frames = [];
  /** While a position is being set up. @type {Editor | null} */
  #editor = null;

  /** @param {HTMLElement} screen @param {Kit} kit @param {AbortSignal} signal */
  constructor(screen, kit, signal) {
    this.kit = kit;
    this.signal = signal;
    this.players = plainPlayers(kit.facts, null);
    const share = async () => {
      const fragment = this.#fragment(await this.#onTheBoard());
      sheet("Share this position", await shareable("Link to this position", fragment));
    };
    this.stage = new Stage(screen, kit, {
      title: "Analysis",
      tools: iconButton("share", "Share this position", attempt(share)),
      signal,
    });
    takeMoves(this.stage, (move) => this.#play(move));
  }

  /** @param {string} position */
  async load(position) {
    const frame = await this.#ask("study", { position });
    // The moves that led to a position are kept as long as it is.
    if (frame.position !== this.#frame?.position) this.#frames = [frame];
    this.#show();
  }

  get #frame() {
    return this.#frames[this.#frames.length - 1];
  }

  /** @param {StudyFrame} frame */
  #fragment({ position }) {
    return `analysis/${this.kit.facts.name}/${encodeURIComponent(position)}`;
  }

  /** It is refused if what has been set up so far is no possible position. @returns {Promise<StudyFrame>} */
  async #onTheBoard() {
    return this.#editor ? this.#ask("study", { position: this.#editor.position() }) : this.#frame;
  }

  /** @param {string} route @param {object} body */
  #ask(route, body) {
    return ask(`ui/catalog/${this.kit.facts.name}/${route}`, { body });
  }

  /** @param {string} move */
  async #play(move) {
    const from = this.#frame;
    const next = await this.#ask("study", { position: from.position, move });
    if (from !== this.#frame) return;
    this.#frames.push(next);
    this.#show();
  }

  /** @param {number} moves */
  #backTo(moves) {
    this.#frames.length = Math.max(moves, 0) + 1;
    this.#show();
  }

  #show() {
    if (this.signal.aborted) return;
    const { stage, players } = this;
    const frame = this.#frame;
    /** @type {Entry[]} */
    const entries = this.#frames.slice(1).map(({ entry }, n) => ({ ...entry, number: n + 1 }));
    const back = iconButton("undo", "Take back a move", () => this.#backTo(entries.length - 1));
    back.disabled = !entries.length;
    const buttons = [
      repeatable(back),
      button([icon("edit"), "Set up"], () => this.#edit()),
      button([icon("file"), "As text"], () => this.#paste()),
    ];
    const say = frame.result
      ? whyItEnded(
          this.kit,
          frame.result,
          players.map(({ name }) => name),
        )
      : undefined;
    [this.#editor, stage.onTap] = [null, null];
    stage.show({
      frame,
      players,
      entries,
      buttons,
      say,
      lead: frame.result ? "The game is over." : `${players[frame.view.to_move].name} to move.`,
    });
    fill(
      stage.aside,
      h("h2", {}, "Moves"),
      logList(entries, players, (number) => this.#backTo(number)),
    );
    readdress(`#/${this.#fragment(frame)}`, this.signal);
    void this.#search(frame);
  }

  /** @param {StudyFrame} frame */
  async #search(frame) {
    const { position } = frame;
    const panel = h("div", { class: "panel lines" });
    const note = (/** @type {string} */ text, className = "") =>
      fill(panel, h("p", { class: `note ${className}` }, text));
    fill(this.stage.shelf, panel);
    if (frame.result) return note("There is nothing left to search.");
    note("Searching", "busy");
    if (!(await prepare(this.kit.facts.name, { position })))
      note("The engine is getting ready", "busy");
    if (!panel.isConnected) return;
    try {
      /** @type {Line[]} */
      const lines = await this.#ask("analysis", { position });
      if (!panel.isConnected) return;
      this.stage.update({ hint: lines[0].taps });
      fill(
        panel,
        lines.map((line) =>
          h(
            "button",
            { type: "button", onclick: attempt(() => this.#play(line.move)) },
            h("b", { class: "tag" }, verdict(line)),
            h("span", {}, h("b", {}, line.move), " ", line.line.slice(1).join("  ")),
          ),
        ),
      );
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      note(error.message);
    }
  }

  async #edit() {
    const { stage, kit } = this;
    const draw = () =>
      stage.show({
        frame: { view: editor.view(), scene: {} },
        players: this.players,
        lead: "Set up.",
        say: "Choose a piece, then tap squares.",
        buttons,
      });
    const changed = async () => {
      draw();
      const position = editor.position();
      const frame = await this.#onTheBoard().catch(() => null);
      if (frame && position === this.#editor?.position())
        readdress(`#/${this.#fragment(frame)}`, this.signal);
    };
    const buttons = [
      button("Cancel", () => this.#show(), "quiet"),
      button(
        "Done",
        attempt(() => this.load(editor.position())),
        "primary",
      ),
    ];
    const editor = /** @type {Editor} */ (
      await kit.ui.analysis?.editor(this.#frame, kit.reference, changed)
    );
    [this.#editor, stage.onTap] = [editor, editor.tap];
    fill(stage.shelf, editor.element);
    draw();
  }

  #paste() {
    const field = h("textarea", { rows: 3, spellcheck: "false" }, this.#frame.position);
    const load = attempt(async () => {
      await this.load(field.value);
      dialog.close();
    });
    const dialog = sheet(
      "The position as text",
      labelled("Copy this one, or paste another", field),
      { footer: [copyButton(field, ""), button("Load", load, "primary")] },
    );
  }
}

/** For the side to move. @param {Line} line */
function verdict({ score, ends_in: plies }) {
  if (plies === null) return `${Math.min(Math.max(Math.round(50 + 50 * score), 1), 99)}%`;
  return score > 0
    ? `Wins in ${Math.ceil(plies / 2)}`
    : `Loses in ${Math.max(Math.floor(plies / 2), 1)}`;
}
