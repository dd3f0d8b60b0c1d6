/** A study: its tree of moves, the positions that they lead to, and its keeping in the browser. */

/** @import { Study as Written } from "../models.js" */
/** @import { BoardFrame, Kit, Player } from "../types.js" */

import { ask, Refused } from "../data/api.js";
import { kitOf } from "../data/catalog.js";
import { keepStudy, keptStudy, newStudyKey } from "../data/studies.js";
import { namesOf, plainPlayers } from "../stage/players.js";
import { msg } from "../widgets/messages.js";
import { toast } from "../widgets/sheets.js";
import { flattened, graft, MoveNode } from "./tree.js";

/** As many as the server opens. */
const MOST_MOVES = 5000;

/** @param {Written} written */
export function treeOf({ comment, moves }) {
  const root = new MoveNode();
  root.comment = comment;
  graft(root, moves);
  return root;
}

export class Study {
  /** In a game with secrets, whose knowledge is shown and used. Null is whoever is to move. @type {number | null} */
  seat = null;
  /** Under which it is kept, once it has been changed. */
  key = "";
  /** Told when the tree has changed. */
  onChange = () => {};
  /** @type {WeakMap<MoveNode, Map<number | null, Promise<BoardFrame>>>} */
  #frames = new WeakMap();
  #changed = 0;
  #isSafe = true;

  /** @param {Kit} kit @param {Written} heading @param {MoveNode} root @param {Player[]} players @param {MoveNode} end where the heading's result stands */
  constructor(kit, heading, root, players, end) {
    this.kit = kit;
    this.heading = heading;
    this.root = root;
    this.players = players;
    this.end = end;
  }

  /**
   * Has the server check the moves, and tell them in words.
   * @param {Written} heading @param {{ root?: MoveNode, key?: string, players?: Player[], end?: MoveNode }} [known]
   */
  static async open(heading, { root = treeOf(heading), key = "", players, end } = {}) {
    const names = players ? namesOf(players) : heading.names;
    // Without its comments, so that no amount of them keeps it from opening.
    const moves = flattened(root).map(({ after, move }) => ({ after, move }));
    const body = { ...heading, names, comment: "", moves };
    const told = await ask("ui/studies/tell", { body });
    const kit = await kitOf(heading.game, told.rules);
    for (const [place, node] of root.all.entries()) Object.assign(node, told.nodes[place]);
    players ??= plainPlayers(kit.facts, null, told.names);
    const study = new Study(kit, heading, root, players, end ?? root.last);
    [study.key, study.#changed] = [key, keptStudy(key)?.changed ?? 0];
    return study;
  }

  get game() {
    return this.kit.facts.name;
  }

  /** Another tab has changed it since. */
  get isStale() {
    return (keptStudy(this.key)?.changed ?? this.#changed) !== this.#changed;
  }

  /** An ending that the rules know nothing of, such as an agreed draw. @param {MoveNode} node */
  verdictAt(node) {
    return node === this.end ? this.heading.verdict : null;
  }

  /** @returns {Written} */
  get written() {
    const { root } = this;
    const verdict = this.verdictAt(root.last);
    return { ...this.heading, verdict, comment: root.comment, moves: flattened(root) };
  }

  /** What the server is asked about a position with. @param {MoveNode} node */
  about(node) {
    const body = { ...node.reached, names: namesOf(this.players), seat: this.seat };
    return { params: { game: this.game }, body };
  }

  /** @param {MoveNode} node @param {BoardFrame} [known] */
  frameAt(node, known) {
    const [frames, { seat }] = [this.#frames.get(node) ?? new Map(), this];
    /** @type {Promise<BoardFrame>} */
    const frame = Promise.resolve(
      known ?? frames.get(seat) ?? ask("ui/catalog/{game}/position", this.about(node)),
    );
    this.#frames.set(node, frames.set(seat, frame));
    frame.then(
      ({ position, is_whole: isWhole }) => {
        if (isWhole) node.position = position;
      },
      () => frames.delete(seat),
    );
    return frame;
  }

  /** The node that a move leads to, which is added unless it is there. @param {MoveNode} from @param {string} move */
  async play(from, move) {
    const known = from.child(move);
    if (known) return known;
    if (this.root.all.length > MOST_MOVES)
      throw new Refused(422, msg("This study is full. Delete a variation to make room."));
    const { params, body } = this.about(from);
    const frame = await ask("ui/catalog/{game}/move", { params, body: { ...body, move } });
    // A move can be spelt in several ways.
    for (const child of from.children)
      if ((await this.frameAt(child)).position === frame.position) return child;
    const node = Object.assign(new MoveNode(from, move), { entry: frame.entry });
    if (body.seat === this.seat) void this.frameAt(node, frame);
    this.save(node);
    return node;
  }

  /** @param {MoveNode} at where it is to open again */
  save(at) {
    this.key ||= newStudyKey();
    this.#changed = Date.now();
    const kept = { study: this.written, at: this.root.all.indexOf(at), changed: this.#changed };
    const [wasSafe, isSafe] = [this.#isSafe, keepStudy(this.key, kept)];
    this.#isSafe = isSafe;
    if (wasSafe && !isSafe)
      toast(msg("This browser will not keep the study once this tab closes. Save its record."));
    this.onChange();
  }

  /** Notes where it is to open again, if it is kept at all. @param {MoveNode} at */
  bookmark(at) {
    const kept = keptStudy(this.key);
    if (kept && !this.isStale) keepStudy(this.key, { ...kept, at: this.root.all.indexOf(at) });
  }
}
