/** The review of a study's main line: it fills in move by move, and leads with the plainest mistakes. */

/** @import { Judgement, Mistake } from "../types.js" */
/** @import { StudyBoard } from "./board.js" */
/** @import { MoveNode } from "./tree.js" */

import { ask, Refused } from "../data/api.js";
import { whyItEnded } from "../stage/captions.js";
import { keyed } from "../stage/marks.js";
import { readingTime, sleep } from "../stage/pace.js";
import { emblem } from "../stage/pieces.js";
import { namesOf } from "../stage/players.js";
import { button, h, refill } from "../widgets/dom.js";
import { msg, percent, sentences } from "../widgets/messages.js";
import { chancesGraph } from "./chances.js";
import { entriesTo } from "./stepper.js";

/** What this tab knows of a move, and of those after it. @typedef {{ judgement?: Judgement | null, next: Map<string, Known> }} Known */

const MISTAKES_SHOWN = 3;
const RETRY_MS = 2000;
/** By a study's start and players, so that a review which is opened again is there at once. @type {Known} */
const known = { next: new Map() };

/** @param {Known} before @param {string} key */
function after({ next }, key) {
  const found = next.get(key) ?? { next: new Map() };
  next.set(key, found);
  return found;
}

export class Review {
  element = h("div", { class: "review" });
  isRunning = false;
  #isStarted = false;
  #trouble = "";

  /** @param {StudyBoard} board @param {number[]} you whose mistakes to list; with none, everybody's */
  constructor(board, you) {
    this.board = board;
    this.you = you;
  }

  /** The main line's moves, each with what is known of it. @returns {[MoveNode, Known][]} */
  get #line() {
    const { root, players } = this.board.study;
    let memory = after(known, JSON.stringify([root.position, namesOf(players)]));
    return root.sequel.map((node) => {
      memory = after(memory, node.move);
      return [node, memory];
    });
  }

  /** @param {boolean} [leads] whether to open the first mistake when all are known */
  async start(leads = false) {
    const { stepper, signal } = this.board;
    const { visit } = stepper;
    this.#isStarted = true;
    await this.follow();
    const [first] = this.#mistakes();
    if (leads && first && visit === stepper.visit && !signal.aborted) await this.#explain(...first);
  }

  /** Keeps up with the board, and judges whatever is new for as long as the review is shown. */
  async follow() {
    this.#draw();
    if (this.isRunning || !this.#isStarted) return;
    this.isRunning = true;
    try {
      while (this.element.isConnected && (await this.#judgeNext())) this.#draw();
    } finally {
      this.isRunning = false;
    }
    this.#draw();
  }

  /** @returns {Promise<boolean>} whether to go on */
  async #judgeNext() {
    const [node, memory] = this.#line.find(([, { judgement }]) => judgement === undefined) ?? [];
    if (!node?.parent || !memory) return false;
    const { params, body } = this.board.study.about(node.parent);
    try {
      const asked = { params, body: { ...body, move: node.move } };
      memory.judgement = (await ask("ui/catalog/{game}/review", asked)).judgement;
      this.#trouble = "";
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#trouble = error.message;
      this.#draw();
      if (!error.passing) return false;
      await sleep(RETRY_MS);
    }
    return true;
  }

  /** Shows the first mistake after the position on the board, or else the first of all. */
  nextMistake() {
    const { subject } = this.board;
    const all = this.#mistakes();
    const next = all.find(([{ number }]) => number > subject.number) ?? all[0];
    if (next) void this.#explain(...next);
  }

  #mistakes() {
    const loss = (/** @type {Judgement} */ { chance, chance_after }) => chance - chance_after;
    // A plain mistake always comes with its explanation.
    const plain = /** @type {[MoveNode, Mistake][]} */ (
      this.#line.flatMap(([node, { judgement }]) => (judgement?.plain ? [[node, judgement]] : []))
    );
    return plain
      .filter(([, { seat }]) => !this.you.length || this.you.includes(seat))
      .sort(([, a], [, b]) => loss(b) - loss(a))
      .filter(([, { decisive }], rank) => decisive || rank < MISTAKES_SHOWN)
      .sort(([a], [b]) => a.number - b.number);
  }

  #draw() {
    const [{ at, study, stepper, explained }, line] = [this.board, this.#line];
    if (!line.length)
      return refill(
        this.element,
        h("p", { class: "note" }, msg("Play some moves, and they can be reviewed here.")),
      );
    if (!this.#isStarted)
      return refill(
        this.element,
        button(msg("Review the main line"), () => this.start()),
      );
    if (this.#trouble) return refill(this.element, h("p", { class: "caution" }, this.#trouble));
    const judged = line.flatMap(([, { judgement }], index) =>
      judgement ? [/** @type {const} */ ([index, judgement])] : [],
    );
    const graph = chancesGraph(new Map(judged), {
      moves: line.findLastIndex(([, { judgement }]) => judgement !== null) + 1,
      at: at.path.filter((node, index) => node === line[index]?.[0]).length,
      players: study.players,
      divided: !study.kit.facts.has_secrets,
      go: (number) => stepper.go(line[Math.min(number, line.length) - 1]?.[0] ?? study.root),
    });
    const mistakes = this.#mistakes();
    stepper.list.markMistakes(mistakes.map(([node]) => node));
    const chips = mistakes.map(([node, judgement]) =>
      button(
        [
          emblem(study.players[judgement.seat].colour),
          msg("Move {number}", { number: node.number }),
        ],
        () => this.#explain(node, judgement),
        `mistake ${node === explained ? "primary" : ""}`,
      ),
    );
    const done = line.filter(([, { judgement }]) => judgement !== undefined).length / line.length;
    const dots =
      graph.querySelector(".turning-point") && msg("The dots on the chart are turning points.");
    const found = chips.length ? msg("Mistakes") : sentences(msg("No clear mistakes."), dots);
    const status =
      done < 1
        ? h("span", { class: "note busy" }, msg("Reviewing {percent}", { percent: percent(done) }))
        : h("span", { class: "note" }, found);
    refill(this.element, graph, h("div", { class: "mistakes" }, status, chips));
    return this.element
      .querySelector(".mistake.primary")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** Shows the position before a mistake, with it, its reply and the better move drawn. @param {MoveNode} node @param {Mistake} judged */
  async #explain(node, judged) {
    const { board } = this;
    const buttons = [
      button(msg("Play it out"), () => this.#punish(node, judged)),
      button(msg("Try it again"), () => board.playFrom(judged.seat), "primary"),
    ];
    const say = keyed(judged.sketches);
    await board.explain(node, {
      sketches: judged.sketches,
      told: undefined,
      lead: "",
      say,
      buttons,
    });
  }

  /** @param {MoveNode} node @param {Mistake} judged */
  async #punish(node, judged) {
    const { stepper, stage, study } = this.board;
    const { players } = study;
    const visit = ++stepper.visit;
    const entries = entriesTo(node).slice(0, -1);
    for (const frame of judged.punishment) {
      entries.push(frame.entry);
      await stage.perform(frame.entry, { frame, entries: [...entries], players });
      await sleep(readingTime(frame.entry.text));
      if (visit !== stepper.visit) return;
    }
    const { entry, result, view } = judged.punishment[judged.punishment.length - 1];
    stage.update({
      lead: msg("This is how it could go."),
      say: sentences(entry.text, result && whyItEnded(study.kit, result, namesOf(players), view)),
      buttons: button(msg("Back to the mistake"), () => this.#explain(node, judged), "primary"),
    });
  }
}
