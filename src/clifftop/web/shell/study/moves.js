/** The tree as a list: each variation is indented below the move that it replaces. */

/** @import { Entry, Player } from "../types.js" */
/** @import { MoveNode } from "./tree.js" */

import { logLine, logOf, scrollLog } from "../stage/log.js";
import { roleSign } from "../stage/marks.js";
import { h, readAs, refill } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";

/** Deeper variations are indented no further. */
const DEEPEST = 4;

/** In the order of a printed game. @param {MoveNode} root @returns {[MoveNode, number][]} each with its depth */
function inReadingOrder(root) {
  /** @type {[MoveNode, number][][]} */
  const [rows, waiting] = [
    [],
    root.children.slice(0, 1).map((node) => [node, Number(root.endsGame)]),
  ];
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    const [node, depth] = row;
    const [main, ...others] = node.parent?.children ?? [];
    rows.push(row);
    if (node.children.length) waiting.push([node.children[0], depth + Number(node.endsGame)]);
    if (node === main) for (const other of others.reverse()) waiting.push([other, depth + 1]);
  }
  return rows;
}

/** @param {string} text */
export const commentOf = (text) => text && h("q", { class: "comment", dir: "auto" }, text);

export class MoveList {
  element = h("div", { class: "move-list" });
  /** @type {MoveNode[]} */
  #mistakes = [];
  /** @type {Map<MoveNode, HTMLElement>} */
  #lines = new Map();
  /** @type {MoveNode | null} */
  #current = null;

  /** @param {{ root: MoveNode, players: Player[] }} source @param {(node: MoveNode) => void} go */
  constructor(source, go) {
    this.source = source;
    this.go = go;
    this.draw();
  }

  draw() {
    const { root } = this.source;
    this.#lines = new Map(
      inReadingOrder(root).map(([node, depth]) => [node, this.#line(node, depth)]),
    );
    const preface = root.comment && h("li", {}, commentOf(root.comment));
    refill(this.element, logOf([...(preface ? [preface] : []), ...this.#lines.values()]));
    if (this.#current) this.mark(this.#current);
  }

  /** @param {MoveNode[]} nodes */
  markMistakes(nodes) {
    const before = this.#mistakes;
    this.#mistakes = nodes;
    if (nodes.length !== before.length || nodes.some((node, n) => node !== before[n])) this.draw();
  }

  /** @param {MoveNode} node the one that is on the board */
  mark(node) {
    this.#current = node;
    this.element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.#lines.get(node)?.querySelector("button")?.setAttribute("aria-current", "step");
    scrollLog(this.element, "first");
  }

  /** @param {MoveNode} node @param {number} depth */
  #line(node, depth) {
    const line = logLine(
      { .../** @type {Entry} */ (node.entry), number: node.number },
      this.source.players,
      () => this.go(node),
      this.#mistakes.includes(node) && readAs(msg("Mistake"), roleSign("played")),
    );
    line.append(commentOf(node.comment));
    line.setAttribute("aria-level", String(depth + 1));
    line.dataset.depth = String(Math.min(depth, DEEPEST));
    line.classList.toggle("fork", node !== node.parent?.children[0] || node.parent.endsGame);
    return line;
  }
}
