/** The board of Rise. */

/** @import { Board, Host, Picture } from "../shell/types.js" */
/** @import { Rise } from "./types.js" */
/** @import { View } from "./models.js" */
/** @import { Grid } from "../shell/stage/hexes.js" */

import { ghost, onCell } from "../shell/hexmap/ground.js";
import { HexBoard } from "../shell/hexmap/hexboard.js";
import { Layer } from "../shell/hexmap/layer.js";
import { neighbours, WIDTH } from "../shell/stage/hexes.js";
import { layered, marksOn, placesTold, targetsOf } from "../shell/stage/marks.js";
import { pause } from "../shell/stage/pace.js";
import { fill, h, path, repaint, s } from "../shell/widgets/dom.js";
import { msg, plural, sentences, term } from "../shell/widgets/messages.js";
import { gapMark, offer, peril, placeMark } from "./art.js";
import { actionsArt, riseSketch } from "./marks.js";
import { Pieces } from "./pieces.js";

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
  #reference;
  #pieces;
  #ghosts = new Layer();
  #under = s("g");
  #told = s("g");
  #signs = new Layer();
  #sketched = s("g");

  /** @param {Host<Rise>} host */
  constructor(host) {
    this.#reference = host.reference;
    this.#pieces = new Pieces(host.reference.layers);
    this.hexes = new HexBoard(msg("The board"), host, WIDTH, 1.15);
    this.hexes.art.classList.add("rise");
    const { tiles, standing } = this.#pieces;
    const ground = [this.#ghosts.element, tiles.element, this.#under];
    fill(this.hexes.art, ground, standing.element, this.#told, this.#signs.element, this.#sketched);
    this.element = this.hexes.element;
    this.above = h("div", { class: "strip panel" });
  }

  /** @param {Picture<Rise>} picture */
  draw(picture) {
    const { view, path: taps, offered } = picture;
    const { tiles: land } = view;
    // The rim counts even when it cannot be tapped, so that the board does not jump about.
    const near = new Set(view.tiles_left ? land.flatMap(neighbours) : []);
    const rim = [...near].filter((cell) => !land.includes(cell));
    const hinted = picture.sketches.flatMap(({ taps }) => targetsOf(taps));
    this.hexes.show({
      extent: { land, rim },
      mover: view.to_move,
      marked: [...placesTold(picture), ...hinted],
      next: taps.length ? targetsOf(offered) : null,
      paint: (grid) => {
        this.#paint(grid, picture, rim);
        return grid.farthestFirst([...land, ...rim]).map((cell) => this.#spot(grid, cell, picture));
      },
    });
    this.#drawStrip(picture);
  }

  perform() {
    return pause(350);
  }

  /** @param {Grid} grid @param {Picture<Rise>} picture @param {string[]} rim */
  #paint(grid, picture, rim) {
    const { view, scene, path: taps, offered, sketches } = picture;
    /** @param {string} cell @param {string} look @param {() => Element} art @returns {[string, () => Element]} */
    const sign = (cell, look, art) => [
      `${cell} ${grid.turn} ${look}`,
      () => onCell(grid, cell, art()),
    ];
    this.#pieces.draw(grid, view, targetsOf(taps, "offer"));
    const free = scene.is_editing ? rim : targetsOf(offered, "tile");
    this.#ghosts.set(free.map((cell) => sign(cell, "free", () => ghost(grid))));
    repaint(
      this.#under,
      scene.gaps.map(({ seat, gap }) => onCell(grid, gap, gapMark(seat))),
      targetsOf(offered, "offer").map((cell) => onCell(grid, cell, offer("offer", grid))),
      targetsOf(taps).map((cell) => path(grid.hexagon(cell, 45), "tapped")),
    );
    // Nearly any worker is two actions from a jump, so that is shown only for the player's own.
    const viewer = picture.players.findIndex(({ isViewer }) => isViewer);
    const seat = viewer < 0 ? view.to_move : viewer;
    const own = seat === null ? [] : view.workers[seat];
    this.#signs.set([
      ...targetsOf(offered, "place").map((cell) => sign(cell, "place", placeMark)),
      ...["move", "jump", "strike", "drop"].flatMap((kind) =>
        targetsOf(offered, kind).map((cell) => sign(cell, kind, () => offer(kind, grid))),
      ),
      ...Object.entries(scene.jumpable)
        .filter(([cell, actions]) => actions === 1 || own.includes(cell))
        .map(([cell, actions]) => sign(cell, String(actions), () => peril(actions))),
    ]);
    repaint(this.#told, actionsArt(grid, picture));
    repaint(this.#sketched, layered(sketches.map((sketch) => riseSketch(grid, sketch))));
  }

  /** @param {Grid} grid @param {string} cell @param {Picture<Rise>} picture */
  #spot(grid, cell, picture) {
    const step = picture.offered.find(({ target }) => target === cell);
    const label = sentences(
      describeCell(cell, picture, this.#reference.layers),
      marksOn(cell, picture),
      step && TAPS[step.kind],
    );
    const [x, y] = grid.centre(cell);
    return { target: cell, x, y, shape: grid.hexagon(cell), label, offered: Boolean(step) };
  }

  /** @param {Picture<Rise>} picture */
  #drawStrip({ view, scene }) {
    const left = view.to_move === null ? 0 : view.actions_left;
    const pips = [0, 1].map((n) => h("i", { class: n < left ? "action-pip full" : "action-pip" }));
    repaint(
      this.above,
      h("b", {}, pips, plural("{count} action left", "{count} actions left", left)),
      h("span", {}, plural("{count} tile left", "{count} tiles left", view.tiles_left)),
      turnCounter(view, scene.deciding_turn, this.#reference.countdown),
    );
  }
}
