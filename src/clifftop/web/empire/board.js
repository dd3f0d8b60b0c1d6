/** The board of Empire. */

/** @import { Board, Entry, Host, Picture, Step } from "../shell/types.js" */
/** @import { Space, Tile } from "./land.js" */
/** @import { TowerView } from "./models.js" */
/** @import { Empire } from "./types.js" */

import { HexBoard } from "../shell/stage/hexboard.js";
import { centre, farthestFirst, hexagon, outline } from "../shell/stage/hexes.js";
import { layered, marksOn, placesTold } from "../shell/stage/marks.js";
import { pause } from "../shell/stage/pace.js";
import { announce, button, fill, h, path, s } from "../shell/widgets/dom.js";
import { icon } from "../shell/widgets/icons.js";
import { listOf, msg, sentences, term } from "../shell/widgets/messages.js";
import { repeatable } from "../shell/widgets/taps.js";
import { cardFace, cardFacts } from "./cards.js";
import { bridges, bridgesOf, spacesOf, tileArt, towerArt } from "./land.js";
import { cellOf, empireSketch, movesArt } from "./marks.js";
import { drawStrip, drawTray } from "./tray.js";

const SPACE_WIDTH = 42;

/** @implements {Board<Empire>} */
export class EmpireBoard {
  /** @type {Picture<Empire> | null} */
  #picture = null;
  /** The cell on which the tile is being tried, and in which of the rotations on offer. */
  #tried = "";
  #rotation = 0;
  /** @type {{ tiles: Tile[], towers: TowerView[], key: string } | null} */
  #drawn = null;
  #layers = { land: s("g"), marks: s("g"), beside: s("g"), towers: s("g"), over: s("g") };
  #spotlight = h("div", { class: "spotlight", "aria-hidden": "true" });

  /** @param {Host<Empire>} host */
  constructor(host) {
    this.host = host;
    this.hexes = new HexBoard(msg("The land"), host, SPACE_WIDTH, 2.1);
    this.hexes.art.classList.add("empire");
    this.hexes.onLook = ({ target }) => this.#showAdjacent(target);
    fill(this.hexes.art, Object.values(this.#layers));
    this.element = this.hexes.element;
    this.element.append(this.#spotlight);
    this.above = h("div", { class: "strip panel" });
    this.tray = h("div", {
      class: "tray",
      role: "group",
      "aria-label": term("a player’s hand", "Cards"),
    });
  }

  /** @param {Picture<Empire>} picture */
  draw(picture) {
    const { view, path: taps, offered, hint, sketches } = picture;
    this.#picture = picture;
    const spaces = view.tiles.flatMap(spacesOf);
    this.#drawLand(picture, spaces);
    /** @param {(string | null | undefined)[]} names @param {string} className */
    const framed = (names, className) =>
      spaces
        .filter(({ name }) => names.includes(name))
        .map(({ points }) => path(outline(points), className));
    const targets = (/** @type {Step<Empire>[]} */ steps, /** @type {string} */ kind) =>
      steps.filter((step) => step.kind === kind).map(({ target }) => String(target));
    const [tried] = targets(taps, "cell");
    const sites = tried ? this.#sites : targets(offered, "cell");
    this.#sites = sites;
    const rotations = offered.filter(({ kind }) => kind === "rotation");
    if (tried !== this.#tried) {
      const hinted = targets(hint, "cell").includes(tried) && String(hint.at(-1)?.show?.edges);
      this.#rotation = Math.max(
        rotations.findIndex(({ show }) => String(show?.edges) === hinted),
        0,
      );
    }
    this.#tried = tried;
    const edges = (rotations[this.#rotation % rotations.length] ?? taps.at(-1))?.show?.edges;
    const preview =
      tried && edges && view.revealed ? [{ ...view.revealed, cell: tried, edges }] : [];
    fill(this.#layers.beside);
    fill(
      this.#layers.marks,
      sites.map((cell) => path(hexagon(cell, 42), "ghost")),
      preview.map((tile) => [tileArt(tile, "preview"), bridges([...view.tiles, tile])]),
      movesArt(picture, spaces),
      framed(targets(offered, "space"), "target"),
      framed(targets(taps, "space"), "tapped"),
      framed([view.attack?.space], "attacked"),
    );
    const empty = spaces.filter(({ name }) => targets(offered, "space").includes(name));
    fill(
      this.#layers.over,
      empty.map(({ x, y }) =>
        s(
          "g",
          { class: "target-pip", transform: `translate(${x - 11} ${y + 9})` },
          s("circle", { r: 6 }),
          path("M-3-1.500L0 2 3-1.500"),
        ),
      ),
      layered(sketches.map((sketch) => empireSketch(sketch, spaces, tried ? null : view.revealed))),
    );
    const siteSpots = sites.map((cell) => ({
      target: cell,
      x: centre(cell)[0],
      y: centre(cell)[1],
      shape: hexagon(cell),
      label: sentences(
        term("a cell with no tile", "{cell}: free.", { cell }),
        marksOn(cell, picture),
        msg("Try the tile here."),
      ),
      offered: !tried,
    }));
    this.hexes.show(
      [...view.tiles.map(({ cell }) => cell), ...sites],
      [...spaces.map((space) => this.#spot(space, picture)), ...siteSpots],
      placesTold(picture).map(cellOf),
    );
    drawStrip(this.above, view, this.host.reference);
    drawTray(this.tray, picture, this.host);
  }

  /** The cells on offer for a tile, which stay in view while one is tried. @type {string[]} */
  #sites = [];

  /** @param {Entry<Empire>} entry */
  async perform(entry) {
    await (entry.ui.cards?.length ? this.#present(entry.ui.cards, entry) : pause(450));
  }

  /** An instant is shown to everyone, its drawer too. @param {Entry<Empire>} entry */
  async aftermath(entry) {
    const instants = (entry.ui.cards ?? []).filter(
      (name) => cardFacts(name, this.host.reference).instant,
    );
    if (instants.length) await this.#present(instants, entry);
  }

  /** @param {Step<Empire>[]} offered */
  buttons(offered) {
    const rotations = offered.filter(({ kind }) => kind === "rotation");
    if (!rotations.length) return null;
    const current = () => rotations[this.#rotation % rotations.length];
    const rotate = () => {
      this.#rotation++;
      if (this.#picture) this.draw(this.#picture);
      announce(this.#describeTrial(current()));
    };
    const lay = button(msg("Lay it"), () => this.host.take(current()), "step primary");
    return rotations.length > 1
      ? [repeatable("rotate", button([icon("turn"), term("turn a tile", "Rotate")], rotate)), lay]
      : [lay];
  }

  /** @param {Step<Empire>} rotation */
  #describeTrial({ show }) {
    const { view, path: taps } = /** @type {Picture<Empire>} */ (this.#picture);
    if (!view.revealed || !show?.edges) return "";
    const cell = String(taps.at(-1)?.target);
    const isNew = (/** @type {string} */ name) => name.slice(0, -1) === cell;
    const joins = bridgesOf([...view.tiles, { ...view.revealed, cell, edges: show.edges }]).filter(
      ({ ends }) => ends.filter(isNew).length === 1,
    );
    return sentences(
      ...joins.map(({ ends: [space, other] }) => msg("{space} meets {other}.", { space, other })),
    );
  }

  /** @param {string[]} cards @param {Entry<Empire>} entry */
  async #present(cards, { ui: { places: [place] = [] } }) {
    const side = place && (this.hexes.isOnTheLeft(cellOf(place)) ? "right" : "left");
    this.#spotlight.dataset.side = side ?? "";
    fill(
      this.#spotlight,
      cards.map((name) => cardFace(name, this.host.reference)),
    );
    await pause(1100 + 400 * cards.length);
    fill(this.#spotlight);
  }

  /** @param {string} name */
  #adjacentTo(name) {
    const ends = bridgesOf(this.#picture?.view.tiles ?? []).filter((bridge) =>
      bridge.ends.includes(name),
    );
    return [...new Set(ends.flatMap((bridge) => bridge.ends))].filter((other) => other !== name);
  }

  /** @param {string} name */
  #showAdjacent(name) {
    const names = this.#adjacentTo(name);
    const spaces = this.#picture?.view.tiles.flatMap(spacesOf) ?? [];
    fill(
      this.#layers.beside,
      spaces
        .filter((space) => names.includes(space.name))
        .map(({ points }) => path(outline(points), "adjacent")),
    );
  }

  /** @param {Space} space @param {Picture<Empire>} picture */
  #spot({ name, x, y, points, tile, boost }, picture) {
    const { view, players, offered } = picture;
    const tower = view.towers.find(({ space }) => space === name);
    const open = offered.some(({ target }) => target === name);
    const facts = [
      this.host.reference.lands[tile.colour].name,
      boost && term("on a space", "boost"),
      tower
        ? msg("{player}’s tower, level {level}", {
            player: players[tower.owner].name,
            level: tower.level,
          })
        : term("of a space", "vacant"),
    ];
    return {
      target: name,
      x,
      y,
      shape: outline(points),
      label: sentences(
        msg("{space}: {facts}.", { space: name, facts: listOf(facts) }),
        marksOn(name, picture),
        open && term("a space of the board", "Choose it."),
      ),
      offered: open,
    };
  }

  /** Only after a change, so that what is new drops into place once. @param {Picture<Empire>} picture @param {Space[]} spaces */
  #drawLand({ view, players }, spaces) {
    const { tiles, towers } = view;
    const [before, key] = [this.#drawn, JSON.stringify([tiles, towers])];
    if (key === before?.key) return;
    this.#drawn = { tiles, towers, key };
    const isNew = (/** @type {Tile} */ { cell }) => before?.tiles.every((old) => old.cell !== cell);
    fill(
      this.#layers.land,
      [...tiles]
        .sort((a, b) => farthestFirst(a.cell, b.cell))
        .map((tile) => tileArt(tile, isNew(tile) ? "fresh" : "")),
      bridges(tiles),
    );
    fill(
      this.#layers.towers,
      [...spaces]
        .sort((a, b) => a.y - b.y)
        .map((space) => {
          const [tower, old] = [towers, before?.towers ?? towers].map((all) =>
            all.find((one) => one.space === space.name),
          );
          return (
            tower &&
            towerArt(
              space,
              players[tower.owner].colour,
              tower.level,
              old?.owner === tower.owner ? old.level : 0,
            )
          );
        }),
    );
  }
}
