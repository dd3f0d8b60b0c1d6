/** The board of Rise. */

/** @import { Board, Entry, Host, Picture, Step } from "../shell/types.js" */
/** @import { Tower } from "./art.js" */

import { HexBoard } from "../shell/stage/hexboard.js";
import { centre, farthestFirst, hexagon, neighbours, WIDTH } from "../shell/stage/hexes.js";
import { layered, marksOn, placesTold } from "../shell/stage/marks.js";
import { pause } from "../shell/stage/pace.js";
import { counted, fill, h, path, s } from "../shell/widgets/dom.js";
import { at, gapMark, ghost, LAYERS, offer, peril, placeMark, tile, tower, worker } from "./art.js";
import { actionsArt, riseSketch } from "./marks.js";

const COUNTDOWN_FROM = 10;
/** @type {Record<string, string>} */
const ACTIONS = {
  tile: "Lay a tile",
  place: "Place a worker",
  select: "Choose it",
  move: "Move here",
  jump: "Jump here",
  offer: "Give it up",
  strike: "Strike it",
  drop: "Drop a worker here",
};

/** @implements {Board} */
export class RiseBoard {
  /** @type {Map<string, SVGGElement>} */
  #tiles = new Map();
  /** @type {{ seat: number, cell: string, element: SVGGElement }[]} */
  #workers = [];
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

  /** @param {Host} host */
  constructor(host) {
    this.hexes = new HexBoard("The board", host, WIDTH, 1.15);
    this.hexes.art.classList.add("rise");
    fill(this.hexes.art, Object.values(this.#layers));
    this.element = this.hexes.element;
    this.above = h("div", { class: "strip panel" });
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { view, scene, entries, path: taps, offered, sketches } = picture;
    /** @type {string[]} */
    const tiles = view.tiles;
    this.#drawTiles(tiles);
    this.#drawWorkers(view.workers, entries.at(-1), taps);
    this.#drawTowers(view.towers);
    const of = (/** @type {Step[]} */ steps, /** @type {string[]} */ ...kinds) =>
      steps
        .filter(({ kind }) => kinds.includes(kind))
        .map((step) => ({ kind: step.kind, cell: String(step.target) }));
    fill(
      this.#layers.ghosts,
      of(offered, "tile").map(({ cell }) => at(cell, ghost())),
    );
    fill(
      this.#layers.under,
      scene.gaps.map((/** @type {{ seat: number, gap: string }} */ { seat, gap }) =>
        at(gap, gapMark(seat)),
      ),
      of(offered, "offer").map(({ cell }) => at(cell, offer("offer"))),
      taps
        .filter(({ target }) => target)
        .map(({ target }) => path(hexagon(String(target), 45), "tapped")),
    );
    // Nearly any worker is two actions from a jump, so that is shown only for the player's own.
    const you = picture.players.findIndex(({ role }) => role === "You");
    const own = view.workers[you < 0 ? view.to_move : you] ?? [];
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
    // The rim is kept in view even when it cannot be tapped, so that the board does not jump about.
    const cells = [...new Set([...tiles, ...(view.tiles_left ? tiles.flatMap(neighbours) : [])])];
    this.hexes.show(
      cells,
      cells.sort(farthestFirst).map((cell) => this.#spot(cell, picture)),
      placesTold(picture),
    );
    this.#drawStrip(view);
  }

  perform() {
    return pause(350);
  }

  /** @param {string} cell @param {Picture} picture */
  #spot(cell, picture) {
    const { view, scene, players, offered } = picture;
    const step = offered.find(({ target }) => target === cell);
    const owner =
      players[view.workers.findIndex((/** @type {string[]} */ cells) => cells.includes(cell))];
    /** @type {Tower | undefined} */
    const built = view.towers.find((/** @type {Tower} */ one) => one.cell === cell);
    const state =
      built &&
      (built.layers === LAYERS
        ? "finished"
        : `${counted(built.layers, "layer")}, ${built.growing ? "growing" : "stalled"}`);
    const content = built
      ? `${players[built.owner].name}’s tower, ${state}`
      : owner
        ? `${owner.name}’s worker`
        : view.tiles.includes(cell)
          ? "empty"
          : "no tile";
    const label = `${cell}: ${content}${cell in scene.jumpable ? ", can be jumped" : ""}${marksOn(cell, picture)}${step ? `. ${ACTIONS[step.kind]}` : ""}`;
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

  /** @param {string[][]} sides @param {Entry | undefined} entry @param {Step[]} taps */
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
      before ? (before.find((old) => old.cell === cell)?.layers ?? 0) : LAYERS;
    fill(
      this.#layers.towers,
      [...towers]
        .sort((a, b) => farthestFirst(a.cell, b.cell))
        .map((one) => at(one.cell, tower(one, layersBefore(one)))),
    );
  }

  /** @param {import("../shell/types.js").Json} view */
  #drawStrip({
    actions_left: actions,
    tiles_left: tiles,
    turns_to_draw: turns,
    turn,
    to_move: toMove,
  }) {
    const left = toMove === null ? 0 : actions;
    const pips = [0, 1].map((n) => h("i", { class: n < left ? "action-pip full" : "action-pip" }));
    const time =
      turns <= COUNTDOWN_FROM && toMove !== null
        ? h("b", { class: "urgent" }, `Draw in ${counted(turns, "turn")}`)
        : h("span", {}, `Turn ${turn}`);
    fill(
      this.above,
      h("b", {}, pips, `${counted(left, "action")} left`),
      h("span", {}, `${counted(tiles, "tile")} left`),
      time,
    );
  }
}
