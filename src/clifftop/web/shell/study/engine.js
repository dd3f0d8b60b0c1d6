/** The engine's best lines for the position on the board. They deepen for as long as they are shown. */

/** @import { AnalysisLine, Sketch } from "../types.js" */
/** @import { StudyBoard } from "./board.js" */
/** @import { MoveNode } from "./tree.js" */

import { ask, Refused } from "../data/api.js";
import { prepare } from "../data/catalog.js";
import { notation } from "../data/notation.js";
import { roleSign } from "../stage/marks.js";
import { sleep } from "../stage/pace.js";
import { emblem } from "../stage/pieces.js";
import { button, h, refill } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { msg, percent, term } from "../widgets/messages.js";

/** @typedef {{ lines: AnalysisLine[], turns: number, isDone: boolean, trouble: string }} Search */

/** @type {Sketch["role"][]} */
const RANKS = ["first", "second", "third"];
const [RETRY_MS, REST_MS] = [2000, 250];

/** For the side to move. @param {AnalysisLine} line */
function verdict({ score, is_proved: isProved, turns }) {
  if (!isProved) return percent(Math.min(Math.max((1 + score) / 2, 0.01), 0.99));
  if (!score) return msg("A draw");
  if (score > 0) return turns ? msg("Wins in {turns}", { turns }) : term("a move", "Wins");
  return turns ? msg("Loses in {turns}", { turns }) : term("a move", "Loses");
}

export class Engine {
  element = h("div", { class: "engine" });
  /** By the seat whose knowledge they use. @type {WeakMap<MoveNode, Map<number | null, Search>>} */
  #searches = new WeakMap();
  #isRunning = false;
  #isReady = true;

  /** @param {StudyBoard} board @param {boolean} isOn */
  constructor(board, isOn) {
    this.board = board;
    this.isOn = isOn;
    document.addEventListener("visibilitychange", () => this.follow(), { signal: board.signal });
  }

  get #search() {
    const { at, study } = this.board;
    const searches = this.#searches.get(at) ?? new Map();
    /** @type {Search} */
    const search = searches.get(study.seat) ?? { lines: [], turns: 0, isDone: false, trouble: "" };
    this.#searches.set(at, searches.set(study.seat, search));
    return search;
  }

  get #isWanted() {
    const isOver = this.board.frame?.view.to_move === null;
    return (
      this.isOn && this.element.isConnected && !document.hidden && !isOver && !this.#search.isDone
    );
  }

  /** @returns {Sketch[]} */
  get sketches() {
    const lines = this.element.isConnected ? this.#search.lines : [];
    // The best lies on top.
    return lines.map(({ taps }, rank) => ({ role: RANKS[rank], taps, words: "" })).reverse();
  }

  /** @param {boolean} isOn */
  switch(isOn) {
    this.isOn = isOn;
    this.follow();
  }

  /** @param {number} rank */
  play(rank) {
    const line = this.element.isConnected && this.board.frame?.steps && this.#search.lines[rank];
    if (line) this.board.stage.onMove(line.move);
  }

  /** Keeps up with the board. One request is out at a time, however quickly it is stepped through. */
  async follow() {
    this.#draw();
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (this.#isWanted) await this.#deepen(this.#search);
    } finally {
      this.#isRunning = false;
    }
  }

  /** @param {Search} search */
  async #deepen(search) {
    const { board } = this;
    // A review needs the same processor, and comes to an end.
    if (search.lines.length && board.review.isRunning) return sleep(REST_MS);
    const { params, body } = board.study.about(board.at);
    const [drawn, rested] = [search.lines.map(({ move }) => move).join(), sleep(REST_MS)];
    if (!search.turns) {
      this.#isReady = await prepare(params.game, { position: body.position });
      this.#draw();
    }
    try {
      const asked = { params, body: { ...body, turn: search.turns } };
      const lines = await ask("ui/catalog/{game}/analysis", asked);
      const gain = lines[0].nodes - (search.lines[0]?.nodes ?? -1);
      // Another of the server's processes may have searched it less.
      if (gain > 0) search.lines = lines;
      search.isDone = !gain || search.lines.every((line) => line.is_proved);
      [search.turns, search.trouble, this.#isReady] = [search.turns + 1, "", true];
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      [search.trouble, search.isDone] = [error.message, !error.passing];
    }
    if (search !== this.#search) return;
    this.#draw();
    if (
      this.element.isConnected &&
      !board.explained &&
      drawn !== search.lines.map(({ move }) => move).join()
    )
      board.stage.update({ sketches: this.sketches });
    await (search.trouble ? sleep(RETRY_MS) : search.turns > 1 && rested);
  }

  #draw() {
    const [{ lines, trouble, isDone }, mover] = [this.#search, this.board.frame?.view.to_move];
    const note = (/** @type {string} */ text, className = "") =>
      refill(this.element, h("p", { class: `note ${className}` }, text));
    if (mover === null || mover === undefined) return note(msg("The game ends here."));
    if (trouble) return note(trouble);
    if (!lines.length && !this.isOn)
      return refill(
        this.element,
        button(msg("Show the best moves"), () => this.switch(true)),
      );
    if (!lines.length)
      return note(
        this.#isReady ? msg("Looking for the best moves") : msg("The engine is getting ready"),
        "busy",
      );
    const { name, colour } = this.board.study.players[mover];
    const control = this.isOn
      ? iconButton("pause", msg("Stop the engine"), () => this.switch(false))
      : iconButton("play", msg("Start the engine"), () => this.switch(true));
    control.dataset.key = "engine";
    return refill(
      this.element,
      h(
        "div",
        {
          class: "lines",
          role: "group",
          "aria-label": msg("The best moves for {player}, with their chances", { player: name }),
        },
        lines.map((line, rank) => this.#row(line, rank)),
      ),
      h(
        "div",
        { class: "beside" },
        emblem(colour),
        h("small", { class: "depth" }, msg("Depth {depth}", { depth: lines[0].depth })),
        !isDone && control,
      ),
    );
  }

  /** @param {AnalysisLine} line @param {number} rank */
  #row(line, rank) {
    const isSaid = this.#search.lines.slice(0, rank).some(({ reason }) => reason === line.reason);
    // What a move achieves would read as praise beside the news that it loses.
    const isLost = line.is_proved && line.score < 0;
    return h(
      "button",
      {
        type: "button",
        "data-key": RANKS[rank],
        disabled: !this.board.frame?.steps,
        onclick: () => this.play(rank),
      },
      roleSign(RANKS[rank]),
      h(
        "span",
        {},
        h("b", {}, `${line.name} `),
        !(isSaid || isLost) && h("small", { class: "reason" }, line.reason),
        !rank && line.reply && h("small", { class: "reply" }, line.reply),
        notation(line.line.join(" · ")),
      ),
      h("b", { class: "tag" }, verdict(line)),
    );
  }
}
