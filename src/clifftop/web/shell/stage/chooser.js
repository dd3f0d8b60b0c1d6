/** Walks the server's steps, tap by tap, until they spell a move. It knows no rule. */

/** @import { Choice, Step } from "../types.js" */

export class Chooser {
  /** @type {Step[]} */
  path = [];
  /** Steps that share the target just tapped, until the player says which. @type {Step[] | null} */
  rivals = null;

  /** @param {Choice[]} choices */
  constructor(choices) {
    this.choices = choices;
  }

  get isComplete() {
    return this.path.length > 0 && this.path[this.path.length - 1].then === undefined;
  }

  get move() {
    return this.path.map(({ text }) => text ?? "").join("");
  }

  get prompt() {
    return this.rivals ? "Which one?" : (this.#choiceAfter(this.path)?.prompt ?? "");
  }

  get offered() {
    return this.#offeredAfter(this.path);
  }

  /** @param {Step} step */
  take(step) {
    this.path.push(step);
    this.rivals = null;
  }

  cancel() {
    this.path = [];
    this.rivals = null;
  }

  /**
   * A tap on something that is not on offer may change the player's mind about the last tap, if
   * that only pointed at something and moved nothing.
   * @param {string} target
   * @returns {boolean} whether anything changed
   */
  tap(target) {
    const matching = (/** @type {Step[]} */ path) =>
      this.#offeredAfter(path).filter((step) => step.target === target);
    const last = this.path.at(-1);
    let steps = matching(this.path);
    if (!steps.length && last?.target && (!last.show || this.isComplete)) {
      steps = matching(this.path.slice(0, -1));
      // Changing one's mind must not itself make a move.
      if (!steps.length || (!this.isComplete && steps.some((step) => step.then === undefined)))
        return false;
      this.path.pop();
      if (last.target === target) return true;
    }
    if (steps.length === 1) this.take(steps[0]);
    else if (steps.length) this.rivals = steps;
    return steps.length > 0;
  }

  /** @param {Step[]} path */
  #choiceAfter(path) {
    const index = path.length ? path[path.length - 1].then : 0;
    return index === undefined ? undefined : this.choices[index];
  }

  /** @param {Step[]} path */
  #offeredAfter(path) {
    const choice = this.#choiceAfter(path);
    return (
      choice?.steps.filter(
        (step) => !choice.distinct || path.every(({ target }) => target !== step.target),
      ) ?? []
    );
  }
}
