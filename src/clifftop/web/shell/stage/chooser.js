/** Walks the server's steps, tap by tap, until they spell a move. It knows no rule. */

/** @import { Choice, Step } from "../types.js" */

import { term } from "../widgets/messages.js";

/** The `then` of a step whose choice was not sent, because there are too many. */
const LATER = -1;

export class Chooser {
  /** @type {Step[]} */
  path = [];
  /** Steps that share the target just tapped, until the player says which. @type {Step[] | null} */
  rivals = null;

  /** Where a step leads, if that was fetched after the first choices. @type {Map<Step, number>} */
  #fetched = new Map();
  /** Those that have been asked about. @type {Set<Step>} */
  #asked = new Set();

  /** @param {Choice[]} choices */
  constructor(choices) {
    this.choices = [...choices];
  }

  /** Whether the path has run ahead of the choices that have come. */
  get isWaiting() {
    return this.path.length > 0 && this.#then(this.path[this.path.length - 1]) === LATER;
  }

  get isComplete() {
    return this.path.length > 0 && this.path[this.path.length - 1].then === undefined;
  }

  get move() {
    return this.path.map(({ text }) => text ?? "").join("");
  }

  get prompt() {
    return this.rivals
      ? term("several choices fit the tap", "Which one?")
      : (this.#choiceAfter(this.path)?.prompt ?? "");
  }

  get offered() {
    return this.#offeredAfter(this.path);
  }

  /** Why each of some targets is not on offer. One that could change the last tap counts too. */
  get refused() {
    const last = this.path.at(-1);
    const paths = last?.target && !last.show ? [this.path.slice(0, -1), this.path] : [this.path];
    const groups = paths.flatMap((path) => this.#choiceAfter(path)?.refusals ?? []);
    const reasons = groups.flatMap(({ targets, why }) => targets.map((target) => [target, why]));
    const isOffered = (/** @type {string} */ at) =>
      this.offered.some(({ target }) => target === at);
    return Object.fromEntries(reasons.filter(([target]) => !isOffered(target)));
  }

  /** @param {Step} step */
  take(step) {
    // A loop is left out, so that a move's text cannot grow for ever.
    const loop = this.path.findIndex((earlier) => this.#then(earlier) === this.#then(step));
    this.path = loop < 0 ? [...this.path, step] : this.path.slice(0, loop + 1);
    this.rivals = null;
  }

  /**
   * Fetches what follows the steps on offer, a tap before it is needed.
   * @param {(taps: number[]) => Promise<Choice[]>} fetchAfter is given each step's place in its choice
   * @returns {Promise<boolean>} whether anything came
   */
  async lookAhead(fetchAfter) {
    const { path, isWaiting } = this;
    const next = isWaiting ? path.slice(-1) : this.offered;
    const wanted = next.filter((step) => this.#then(step) === LATER && !this.#asked.has(step));
    if (!wanted.length) return false;
    const places = path.map((step, n) => this.#offeredAfter(path.slice(0, n)).indexOf(step));
    for (const step of wanted) this.#asked.add(step);
    try {
      const first = this.#append(await fetchAfter(places));
      for (const step of wanted.filter((step) => !this.#fetched.has(step))) {
        const then = isWaiting ? first : this.#then(this.choices[first].steps[next.indexOf(step)]);
        this.#fetched.set(step, then ?? LATER);
      }
      return true;
    } finally {
      for (const step of wanted) this.#asked.delete(step);
    }
  }

  takeBack() {
    if (!this.rivals) this.path = this.path.slice(0, -1);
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
      this.path = this.path.slice(0, -1);
      if (last.target === target) return true;
    }
    if (steps.length === 1) this.take(steps[0]);
    else if (steps.length) this.rivals = steps;
    return steps.length > 0;
  }

  /** @param {Choice[]} more @returns {number} the index that the first of them gets */
  #append(more) {
    const first = this.choices.length;
    for (const step of more.flatMap(({ steps }) => steps))
      if (step.then !== undefined && step.then !== LATER)
        this.#fetched.set(step, first + step.then);
    this.choices.push(...more);
    return first;
  }

  /** @param {Step} step */
  #then(step) {
    return this.#fetched.get(step) ?? step.then;
  }

  /** @param {Step[]} path */
  #choiceAfter(path) {
    const index = path.length ? this.#then(path[path.length - 1]) : 0;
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
