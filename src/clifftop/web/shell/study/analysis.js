/** The analysis board: any position, the engine's best lines, and a link to it. */

/** @import { Editor, Kit, AnalysisLine, PlayedFrame, StudyFrame } from "../types.js" */

import { ask, Refused } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { kitOf, prepare } from "../data/catalog.js";
import { copyButton, shareable } from "../sharing/links.js";
import { whyItEnded } from "../stage/captions.js";
import { logList } from "../stage/log.js";
import { namesOf, plainPlayers } from "../stage/players.js";
import { Stage } from "../stage/stage.js";
import { goTo, readdress } from "../widgets/address.js";
import { button, fill, h } from "../widgets/dom.js";
import { labelled } from "../widgets/fields.js";
import { icon, iconButton } from "../widgets/icons.js";
import { msg, percent, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
import { repeatable } from "../widgets/taps.js";
import { takeMoves } from "./tries.js";

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [name = "", ...written], signal) {
  const { facts, ui } = await kitOf(name);
  if (!ui.analysis)
    throw new Refused(404, msg("{game} has no analysis board.", { game: facts.title }));
  const frame = await study(name, written.join("/") || ui.analysis.start);
  new Analysis(screen, await kitOf(name, frame.rules), signal).open(frame);
}

/** A position, or the one after a move in it. @param {string} game @param {string} position @param {string} [move] */
const study = (game, position, move) =>
  ask("ui/catalog/{game}/study", { params: { game }, body: { position, move } });

class Analysis {
  /** The position set up, and one after each move since. @type {(StudyFrame | PlayedFrame)[]} */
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
      sheet(msg("Share this position"), await shareable(msg("Link to this position"), fragment));
    };
    this.stage = new Stage(screen, kit, {
      title: msg("Analysis"),
      tools: iconButton("share", msg("Share this position"), attempt(share)),
      signal,
    });
    takeMoves(this.stage, (move) => this.#play(move));
  }

  /** @param {StudyFrame} frame */
  open(frame) {
    // A board is made for one ruleset, so another needs a new screen.
    if (frame.rules !== this.kit.rules)
      return goTo(`#/${this.#fragment(frame)}`, { replace: true });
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
    return this.#editor ? study(this.kit.facts.name, this.#editor.position()) : this.#frame;
  }

  /** @param {string} position */
  async #load(position) {
    this.open(await study(this.kit.facts.name, position));
  }

  /** @param {string} move */
  async #play(move) {
    const from = this.#frame;
    const next = await study(this.kit.facts.name, from.position, move);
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
    const entries = this.#frames.flatMap((each, number) =>
      "entry" in each ? { ...each.entry, number } : [],
    );
    const back = iconButton("undo", msg("Take back a move"), () =>
      this.#backTo(entries.length - 1),
    );
    back.disabled = !entries.length;
    const buttons = [
      repeatable("take-back", back),
      button([icon("edit"), term("a position", "Set up")], () => this.#edit()),
      button([icon("file"), msg("As text")], () => this.#paste()),
    ];
    const say = frame.result
      ? whyItEnded(this.kit, frame.result, namesOf(players), frame.view)
      : undefined;
    [this.#editor, stage.onTap] = [null, null];
    stage.show({
      frame,
      players,
      entries,
      buttons,
      say,
      lead: frame.result
        ? msg("The game is over.")
        : msg("{player} to move.", { player: players[frame.view.to_move ?? 0].name }),
    });
    fill(
      stage.aside,
      h("h2", {}, msg("Moves")),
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
    if (frame.result) return note(msg("There is nothing left to search."));
    note(msg("Searching"), "busy");
    if (!(await prepare(this.kit.facts.name, { position })))
      note(msg("The engine is getting ready"), "busy");
    if (!panel.isConnected) return;
    try {
      const lines = await ask("ui/catalog/{game}/analysis", {
        params: { game: this.kit.facts.name },
        body: { position },
      });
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
        frame: { view: editor.view(), scene: editor.scene() },
        players: this.players,
        lead: term("a position", "Set up."),
        say: msg("Choose a piece, then tap squares."),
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
      button(msg("Cancel"), () => this.#show(), "quiet"),
      button(
        msg("Done"),
        attempt(() => this.#load(editor.position())),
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
      await this.#load(field.value);
      dialog.close();
    });
    const dialog = sheet(
      msg("The position as text"),
      labelled(msg("Copy this one, or paste another"), field),
      { footer: [copyButton(field, ""), button(term("a position", "Load"), load, "primary")] },
    );
  }
}

/** For the side to move. @param {AnalysisLine} line */
function verdict({ score, ends_in: plies }) {
  if (plies === null) return percent(Math.min(Math.max((1 + score) / 2, 0.01), 0.99));
  return score > 0
    ? msg("Wins in {turns}", { turns: Math.ceil(plies / 2) })
    : msg("Loses in {turns}", { turns: Math.max(Math.floor(plies / 2), 1) });
}
