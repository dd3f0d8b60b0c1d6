/** The board of Rise. */

/** @import { Board, Entry, Host, Picture, Step } from "../shell/types.js" */
/** @import { Rise } from "./types.js" */
/** @import { Tower, View } from "./models.js" */

import { HexBoard } from "../shell/stage/hexboard.js";
import { centre, farthestFirst, hexagon, neighbours, WIDTH } from "../shell/stage/hexes.js";
import { layered, marksOn, placesTold } from "../shell/stage/marks.js";
import { pause } from "../shell/stage/pace.js";
import { fill, h, path, s } from "../shell/widgets/dom.js";
import { msg, plural, sentences, term } from "../shell/widgets/messages.js";
import { at, gapMark, ghost, offer, peril, placeMark, tile, tower, worker } from "./art.js";
import { actionsArt, riseSketch } from "./marks.js";

/** What a tap on a cell does, by the kind of its step. @type {Record<string, string>} */
const TAPS = {
  tile: msg("Lay a tile"),
  place: msg("Place a worker"),
  select: term("a piece on the board", "Choose it"),
  move: msg("Move here"),
  jump: msg("Jump here"),
  offer: term("a worker in Rise", "Give it up"),
  strike: term("a rival worker in Rise", "Strike it"),
  drop: msg("Drop a worker here"),
};

/** What stands on a cell, for a screen reader. @param {string} cell @param {Picture<Rise>} picture @param {number} height */
function describeCell(cell, { view, scene, players }, height) {
  const built = view.towers.find((one) => one.cell === cell);
  if (built) {
    const { name } = players[built.owner];
    if (built.layers === height) return msg("{cell}: {name}’s tower, finished.", { cell, name });
    return built.growing
      ? plural(
          "{cell}: {name}’s tower, {count} layer, growing.",
          "{cell}: {name}’s tower, {count} layers, growing.",
          built.layers,
          { cell, name },
        )
      : plural(
          "{cell}: {name}’s tower, {count} layer, stalled.",
          "{cell}: {name}’s tower, {count} layers, stalled.",
          built.layers,
          { cell, name },
        );
  }
  const seat = view.workers.findIndex((cells) => cells.includes(cell));
  if (seat >= 0) {
    const { name } = players[seat];
    return cell in scene.jumpable
      ? msg("{cell}: {name}’s worker, can be jumped.", { cell, name })
      : msg("{cell}: {name}’s worker.", { cell, name });
  }
  return view.tiles.includes(cell)
    ? msg("{cell}: empty.", { cell })
    : msg("{cell}: no tile.", { cell });
}

/** The turn, or a warning that the end is near. @param {View} view @param {number | null} deciding @param {number} countdown */
function turnCounter({ turn, turns_to_draw: toDraw, to_move: toMove }, deciding, countdown) {
  const urgent = (/** @type {string} */ text) => h("b", { class: "urgent" }, text);
  if (toMove !== null && toDraw <= countdown)
    return urgent(plural("A draw in {count} turn", "A draw in {count} turns", toDraw));
  if (toMove === null || deciding === null) return h("span", {}, msg("Turn {turn}", { turn }));
  if (turn >= deciding - 1) return urgent(msg("Most layers wins"));
  const counted = msg("Turn {turn} of {last}", { turn, last: deciding });
  return deciding - turn <= countdown ? urgent(counted) : h("span", {}, counted);
}

/** @implements {Board<Rise>} */
export class RiseBoard {
  /** @type {Map<string, SVGGElement>} */
  #tiles = new Map();
  /** @type {{ seat: number, cell: string, element: SVGGElement }[]} */
  #workers = [];
  #reference;
  #towersDrawn = "";
  /** @type {Tower[] | null} */
  #towersBefore = null;
  #layers = {
    ghosts: s("g"),
    tiles: s("g"),
    under: s("g"),
    workers: s("g"),
    towers: s("g"),
    over: s("g"),
  };

  /** @param {Host<Rise>} host */
  constructor(host) {
    this.#reference = host.reference;
    this.hexes = new HexBoard(msg("The board"), host, WIDTH, 1.15);
    this.hexes.art.classList.add("rise");
    fill(this.hexes.art, Object.values(this.#layers));
    this.element = this.hexes.element;
    this.above = h("div", { class: "strip panel" });
  }

  /** @param {Picture<Rise>} picture */
  draw(picture) {
    const { view, scene, entries, path: taps, offered, sketches } = picture;
    const { tiles } = view;
    this.#drawTiles(tiles);
    this.#drawWorkers(view.workers, entries.at(-1), taps);
    this.#drawTowers(view.towers);
    const of = (/** @type {Step<Rise>[]} */ steps, /** @type {string[]} */ ...kinds) =>
      steps
        .filter(({ kind }) => kinds.includes(kind))
        .map((step) => ({ kind: step.kind, cell: String(step.target) }));
    // The rim is kept in view even when it cannot be tapped, so that the board does not jump about.
    const cells = [...new Set([...tiles, ...(view.tiles_left ? tiles.flatMap(neighbours) : [])])];
    const free = scene.is_editing
      ? cells.slice(tiles.length)
      : of(offered, "tile").map(({ cell }) => cell);
    fill(
      this.#layers.ghosts,
      free.map((cell) => at(cell, ghost())),
    );
    fill(
      this.#layers.under,
      scene.gaps.map(({ seat, gap }) => at(gap, gapMark(seat))),
      of(offered, "offer").map(({ cell }) => at(cell, offer("offer"))),
      taps
        .filter(({ target }) => target)
        .map(({ target }) => path(hexagon(String(target), 45), "tapped")),
    );
    // Nearly any worker is two actions from a jump, so that is shown only for the player's own.
    const viewer = picture.players.findIndex(({ isViewer }) => isViewer);
    const seat = viewer < 0 ? view.to_move : viewer;
    const own = seat === null ? [] : view.workers[seat];
    fill(
      this.#layers.over,
      actionsArt(picture),
      of(offered, "place").map(({ cell }) => at(cell, placeMark())),
      of(offered, "move", "jump", "strike", "drop").map(({ kind, cell }) => at(cell, offer(kind))),
      Object.entries(scene.jumpable)
        .filter(([cell, actions]) => actions === 1 || own.includes(cell))
        .map(([cell, actions]) => at(cell, peril(actions))),
      layered(sketches.map(riseSketch)),
    );
    this.hexes.show(
      cells,
      cells.sort(farthestFirst).map((cell) => this.#spot(cell, picture)),
      placesTold(picture),
    );
    this.#drawStrip(picture);
  }

  perform() {
    return pause(350);
  }

  /** @param {string} cell @param {Picture<Rise>} picture */
  #spot(cell, picture) {
    const step = picture.offered.find(({ target }) => target === cell);
    const label = sentences(
      describeCell(cell, picture, this.#reference.layers),
      marksOn(cell, picture),
      step && TAPS[step.kind],
    );
    const [x, y] = centre(cell);
    return { target: cell, x, y, shape: hexagon(cell), label, offered: Boolean(step) };
  }

  /** @param {string[]} cells */
  #drawTiles(cells) {
    const known = this.#tiles;
    if (cells.length === known.size && cells.every((cell) => known.has(cell))) return;
    this.#tiles = new Map(
      [...cells]
        .sort(farthestFirst)
        .map((cell) => [cell, tile(cell, known.size > 0 && !known.has(cell))]),
    );
    fill(this.#layers.tiles, [...this.#tiles.values()]);
  }

  /** @param {string[][]} sides @param {Entry<Rise> | undefined} entry @param {Step<Rise>[]} taps */
  #drawWorkers(sides, entry, taps) {
    const before = this.#workers;
    const [from, to] = entry?.ui.cells?.length === 2 ? entry.ui.cells : [];
    const find = (/** @type {number} */ seat, /** @type {string} */ cell) =>
      before.find((one) => one.seat === seat && one.cell === cell)?.element;
    this.#workers = sides.flatMap((cells, seat) =>
      cells.map((cell) => {
        const glided = cell === to && !cells.includes(from) ? find(seat, from) : undefined;
        const element =
          find(seat, cell) ??
          glided ??
          this.#layers.workers.appendChild(
            s("g", { class: "worker" }, s("g", { class: "fresh" }, worker(seat))),
          );
        element.style.transform = `translate(${centre(cell)[0]}px, ${centre(cell)[1]}px)`;
        element.classList.toggle(
          "given-up",
          taps.some(({ kind, target }) => kind === "offer" && target === cell),
        );
        return { seat, cell, element };
      }),
    );
    for (const { element } of before.filter((old) =>
      this.#workers.every((one) => one.element !== old.element),
    )) {
      element.classList.add("leaving");
      setTimeout(() => element.remove(), 400);
    }
  }

  /** @param {Tower[]} towers */
  #drawTowers(towers) {
    if (JSON.stringify(towers) === this.#towersDrawn) return;
    const before = this.#towersBefore;
    [this.#towersDrawn, this.#towersBefore] = [JSON.stringify(towers), towers];
    const layersBefore = (/** @type {Tower} */ { cell }) =>
      before ? (before.find((old) => old.cell === cell)?.layers ?? 0) : undefined;
    fill(
      this.#layers.towers,
      [...towers]
        .sort((a, b) => farthestFirst(a.cell, b.cell))
        .map((one) => at(one.cell, tower(one, this.#reference.layers, layersBefore(one)))),
    );
  }

  /** @param {Picture<Rise>} picture */
  #drawStrip({ view, scene }) {
    const left = view.to_move === null ? 0 : view.actions_left;
    const pips = [0, 1].map((n) => h("i", { class: n < left ? "action-pip full" : "action-pip" }));
    fill(
      this.above,
      h("b", {}, pips, plural("{count} action left", "{count} actions left", left)),
      h("span", {}, plural("{count} tile left", "{count} tiles left", view.tiles_left)),
      turnCounter(view, scene.deciding_turn, this.#reference.countdown),
    );
  }
}
