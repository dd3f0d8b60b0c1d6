/** Steps through a tree of moves on a stage, by buttons, keys and a list. */

/** @import { Showing, Stage } from "../stage/stage.js" */
/** @import { Child, Frame, Player } from "../types.js" */
/** @import { MoveNode } from "./tree.js" */

import { attempt } from "../data/attempt.js";
import { h } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { onKeys } from "../widgets/keys.js";
import { msg, sentenceGap, term } from "../widgets/messages.js";
import { repeatable } from "../widgets/taps.js";
import { MoveList } from "./moves.js";

/** The log entries that lead to a position. @param {MoveNode} node */
export const entriesTo = (node) => node.path.flatMap(({ entry }) => entry ?? []);

/** @template {Frame} [F=Frame] */
export class Stepper {
  /** Counts changes of position, so that a slower one can tell that it was overtaken. */
  visit = 0;
  /** Of the position shown. @type {F | null} */
  frame = null;
  /** Gives what else is shown of a position. @type {(node: MoveNode, frame: F) => { words?: Child } & Partial<Showing>} */
  dress = () => ({});
  /** @type {(isPlain: boolean) => void} */
  onGo = () => {};

  /**
   * @param {Stage} stage
   * @param {{ root: MoveNode, players: Player[], frameAt(node: MoveNode): Promise<F> }} source
   * @param {AbortSignal} signal
   */
  constructor(stage, source, signal) {
    this.stage = stage;
    this.source = source;
    this.signal = signal;
    this.at = source.root;
    this.list = new MoveList(source, (node) => this.go(node));
    const keys = {
      ArrowLeft: () => this.#back(),
      ArrowRight: () => this.#on(),
      ArrowUp: () => this.#across(-1),
      ArrowDown: () => this.#across(1),
      Home: () => this.go(source.root),
      End: () => this.#toEnd(),
    };
    onKeys(keys, signal, () => !stage.onTap);
    // The board would otherwise take the focus from a mouse, and the arrow keys with it.
    stage.board.element.addEventListener("mousedown", (event) => event.preventDefault());
    // They have a row of their own, so that they stay under the finger.
    this.toolbar = h("div", { class: "toolbar panel" }, this.#buttons());
    stage.element.classList.add("stepped");
    stage.element.insertBefore(this.toolbar, stage.aside);
  }

  /** @param {MoveNode} node @param {Partial<Showing>} [more] in place of the usual */
  async go(node, more) {
    const visit = ++this.visit;
    const shown = this.at;
    this.at = node;
    await attempt(async () => {
      const frame = await this.source.frameAt(node).catch((error) => {
        if (visit === this.visit) this.at = shown;
        throw error;
      });
      if (visit === this.visit && !this.signal.aborted) this.#show(node, frame, more);
    })();
  }

  /** @param {MoveNode} node @param {F} frame @param {Partial<Showing>} [more] */
  #show(node, frame, more) {
    const { words, ...dressed } = this.dress(node, frame);
    const said = h("span", {}, node.entry && node.entry.text + sentenceGap(), words);
    this.frame = frame;
    this.stage.show({
      frame,
      entries: entriesTo(node),
      // A copy, or a board would take it for the latest of a game, and mark the whole turn.
      told: node.entry ? { ...node.entry } : undefined,
      players: this.source.players,
      lead: this.#place(node, frame),
      say: said.textContent ? said : undefined,
      ...dressed,
      ...more,
    });
    this.list.mark(node);
    this.onGo(!more);
    // So that the next step needs no wait.
    for (const near of [node.children[0], node.parent])
      if (near) this.source.frameAt(near).catch(() => {});
  }

  /** @param {MoveNode} node @param {Frame} frame */
  #place(node, { view, steps }) {
    const total = node.number + (node.endsGame ? 0 : node.sequel.length);
    if (node.fork || node.isBeyondGame)
      return msg("Variation, move {number}.", { number: node.number });
    if (node.parent) return term("moves", "{number} of {total}.", { number: node.number, total });
    return total || !steps || view.to_move === null
      ? msg("The start.")
      : msg("{player} to move.", { player: this.source.players[view.to_move].name });
  }

  #back() {
    return this.go(this.at.parent ?? this.at);
  }

  #on() {
    return this.go(this.at.children[0] ?? this.at);
  }

  #toEnd() {
    return this.go(this.at.last);
  }

  /** To another move from the same position, here or at the last fork. @param {number} way */
  #across(way) {
    const from = this.at.path.findLast(({ parent }) => Number(parent?.children.length) > 1);
    const others = from?.parent?.children ?? [];
    if (from) void this.go(others.at((others.indexOf(from) + way) % others.length) ?? from);
  }

  #buttons() {
    return [
      iconButton("first", msg("To the start"), () => this.go(this.source.root)),
      repeatable(
        "back",
        iconButton("back", msg("One move back"), () => this.#back()),
      ),
      repeatable(
        "next",
        iconButton("next", msg("One move on"), () => this.#on()),
      ),
      iconButton("last", msg("To the end"), () => this.#toEnd()),
    ];
  }
}
