/** A study's moves. A move's first child is its main line, and the others are variations. */

/** @import { StudyMove } from "../models.js" */
/** @import { Entry } from "../types.js" */

export class MoveNode {
  /** @type {MoveNode[]} */
  children = [];
  /** How many moves lead here. */
  number = 0;
  comment = "";
  /** @type {Entry | null} */
  entry = null;
  /** After the move, where that is known and tells all that matters. @type {string | null} */
  position = null;
  /** It is a move of the game that is studied, and so cannot be deleted. */
  isPlayed = false;
  /** That game has got this far, so whatever follows is only tried. */
  endsGame = false;

  /** The root has no parent and no move. @param {MoveNode | null} [parent] */
  constructor(parent = null, move = "") {
    this.parent = parent;
    this.move = move;
    this.number = parent ? parent.number + 1 : 0;
    parent?.children.push(this);
  }

  /** The moves that lead here, this one last. */
  get path() {
    const path = [];
    for (let node = /** @type {MoveNode} */ (this); node.parent; node = node.parent)
      path.push(node);
    return path.reverse();
  }

  get isBeyondGame() {
    return this.path.some(({ parent }) => parent?.endsGame);
  }

  /** The main line from here on, without this move. It stops where the game does. */
  get sequel() {
    /** @type {MoveNode[]} */
    const line = [];
    for (let [node] = this.children; node && !line.at(-1)?.endsGame; [node] = node.children)
      line.push(node);
    return line;
  }

  /** Where that line ends. @returns {MoveNode} */
  get last() {
    return this.sequel.at(-1) ?? this;
  }

  /** The last move on the way here that is not its parent's main line. */
  get fork() {
    return this.path.findLast((node) => node !== node.parent?.children[0]);
  }

  /** As the server takes a position: the last that is known, and the moves since. */
  get reached() {
    const since = [];
    let node = /** @type {MoveNode} */ (this);
    for (; node.position === null && node.parent; node = node.parent) since.push(node.move);
    return { position: String(node.position), since: since.reverse() };
  }

  /** @param {string} move */
  child(move) {
    return this.children.find((child) => child.move === move);
  }

  /** Makes the variation that this move is in the main line at its fork. */
  promote() {
    const { fork } = this;
    fork?.remove();
    fork?.parent?.children.unshift(fork);
  }

  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
  }

  /** This node and all below it, each before its children. Studies are stored in this order. */
  get all() {
    /** @type {MoveNode[][]} */
    const [found, waiting] = [[], [this]];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      found.push(node);
      waiting.push(...[...node.children].reverse());
    }
    return found;
  }
}

/** @param {MoveNode} root @returns {StudyMove[]} */
export function flattened(root) {
  const { all } = root;
  const places = new Map(all.map((node, place) => [node, place]));
  return all.slice(1).map(({ parent, move, comment }) => ({
    after: places.get(parent ?? root) ?? 0,
    move,
    ...(comment ? { comment } : {}),
  }));
}

/** Adds whichever of `moves` the tree lacks. @param {MoveNode} root @param {StudyMove[]} moves @returns {MoveNode[]} the node of each */
export function graft(root, moves) {
  const nodes = [root];
  for (const { after, move, comment } of moves) {
    const node = nodes[after].child(move) ?? new MoveNode(nodes[after], move);
    node.comment ||= comment ?? "";
    nodes.push(node);
  }
  return nodes.slice(1);
}
