/** The board of Empire. */

/** @import { Board, Entry, Host, Picture, Step } from "../shell/types.js" */
/** @import { Grid } from "../shell/stage/hexes.js" */
/** @import { Space } from "./land.js" */
/** @import { Empire } from "./types.js" */

import { ghost } from "../shell/hexmap/ground.js";
import { HexBoard } from "../shell/hexmap/hexboard.js";
import { outline, WIDTH } from "../shell/stage/hexes.js";
import { cased, layered, marksOn, placesTold, targetsOf } from "../shell/stage/marks.js";
import { pause } from "../shell/stage/pace.js";
import { announce, button, fill, h, path, placed, repaint, s } from "../shell/widgets/dom.js";
import { icon } from "../shell/widgets/icons.js";
import { listOf, msg, sentences, term } from "../shell/widgets/messages.js";
import { animate } from "../shell/widgets/motion.js";
import { sound } from "../shell/widgets/sounds.js";
import { repeatable } from "../shell/widgets/taps.js";
import { cardFace, cardFacts } from "./hand/cards.js";
import { Dealing } from "./hand/dealing.js";
import { drawStrip, drawTray } from "./hand/tray.js";
import { bridgeArt, bridgesOf, spacesOf, tileArt } from "./land.js";
import { cellOf, empireSketch, movesArt } from "./marks.js";
import { Pieces } from "./pieces.js";

/** Of a space that shares its tile. */
const SPACE_WIDTH = 46;

/** @implements {Board<Empire>} */
export class EmpireBoard {
  /** @type {Picture<Empire> | null} */
  #picture = null;
  /** The cell on which the tile is being tried, and in which of the rotations on offer. */
  #tried = "";
  #rotation = 0;
  /** The cells on offer for a tile, which stay in view while one is tried. @type {string[]} */
  #sites = [];
  #pieces = new Pieces();
  #dealing;
  #layers = { marks: s("g"), beside: s("g"), over: s("g") };
  #spotlight = h("div", { class: "spotlight", "aria-hidden": "true" });

  /** @param {Host<Empire>} host */
  constructor(host) {
    this.host = host;
    this.hexes = new HexBoard(msg("The land"), host, SPACE_WIDTH, 2.1);
    this.hexes.art.classList.add("empire");
    this.hexes.onLook = ({ target }) => this.#showAdjacent(target);
    const { tiles, bridges, towers, rubble } = this.#pieces;
    const { marks, beside, over } = this.#layers;
    fill(
      this.hexes.art,
      tiles.element,
      bridges.element,
      marks,
      beside,
      towers.element,
      rubble,
      over,
    );
    this.#dealing = new Dealing(host.reference);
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
    if (this.#picture && cardsInDecks(view) < cardsInDecks(this.#picture.view)) sound("card");
    this.#picture = picture;
    const [tried] = targetsOf(taps, "cell");
    if (!tried) this.#sites = targetsOf(offered, "cell");
    const rotations = offered.filter(({ kind }) => kind === "rotation");
    if (tried !== this.#tried) {
      const hinted = targetsOf(hint, "cell").includes(tried) && String(hint.at(-1)?.show?.edges);
      this.#rotation = Math.max(
        rotations.findIndex(({ show }) => String(show?.edges) === hinted),
        0,
      );
    }
    this.#tried = tried;
    const edges = (rotations[this.#rotation % rotations.length] ?? taps.at(-1))?.show?.edges;
    const placesOf = (/** @type {Step<Empire>[]} */ steps) =>
      [...targetsOf(steps, "space"), ...targetsOf(steps, "cell")].map(cellOf);
    // Dealing measures the cards, which is cheap only while nothing else has changed.
    drawTray(this.tray, picture, this.host, this.#dealing);
    this.hexes.show({
      extent: { land: [...view.tiles.map(({ cell }) => cell), ...this.#sites], rim: [] },
      mover: view.active,
      marked: [
        ...placesTold(picture).map(cellOf),
        ...sketches.flatMap(({ taps }) => placesOf(taps)),
      ],
      next: taps.length ? placesOf(offered) : null,
      paint: (grid) => this.#paint(grid, picture, edges),
    });
    drawStrip(this.above, view, this.host.reference);
  }

  /** @param {Grid} grid @param {Picture<Empire>} picture @param {number[] | undefined} edges of the tile that is being tried */
  #paint(grid, picture, edges) {
    const { view, path: taps, offered, sketches } = picture;
    const [spaces, tried] = [view.tiles.flatMap((tile) => spacesOf(grid, tile)), this.#tried];
    this.#pieces.draw(grid, picture, spaces);
    const among = (/** @type {(string | null | undefined)[]} */ names) =>
      spaces.filter(({ name }) => names.includes(name));
    const open = among(targetsOf(offered, "space"));
    const preview = tried && edges && view.revealed && { ...view.revealed, cell: tried, edges };
    fill(this.#layers.beside);
    repaint(
      this.#layers.marks,
      this.#sites.map((cell) => ghost(grid, cell)),
      preview && [
        tileArt(grid, preview, "preview"),
        cased(grid.hexagon(tried, 47), "target"),
        this.#bridgesTo(preview).map(bridgeArt),
      ],
      movesArt(grid, picture, spaces),
      open.map(({ points }) => cased(outline(points), "target")),
      among(targetsOf(taps, "space")).map(({ points }) => path(outline(points), "tapped")),
      among([view.attack?.space]).map(({ points }) => path(outline(points), "attacked")),
    );
    const pip = () => [s("circle", { r: 5.5 }), path("M-2.800-1.300L0 1.900 2.800-1.300")];
    repaint(
      this.#layers.over,
      open.map(({ x, y }) => placed(x - 13, y - 1, 1, s("g", { class: "target-pip" }, pip()))),
      layered(sketches.map((one) => empireSketch(grid, one, spaces, tried ? null : view.revealed))),
    );
    const sites = this.#sites.map((cell) => ({
      target: cell,
      x: grid.centre(cell)[0],
      y: grid.centre(cell)[1],
      width: WIDTH,
      shape: grid.hexagon(cell),
      label: sentences(
        term("a cell with no tile", "{cell}: free.", { cell }),
        marksOn(cell, picture),
        msg("Try the tile here."),
      ),
      offered: !tried,
    }));
    return [...spaces.map((space) => this.#spot(space, picture)), ...sites];
  }

  /** @param {Entry<Empire>} entry */
  async perform(entry) {
    await (entry.ui.cards?.length ? this.#present(entry.ui.cards, entry) : pause(450));
  }

  /** An instant is shown to everyone, its drawer too. @param {Entry<Empire>} entry */
  async aftermath(entry) {
    const { cards = [] } = entry.ui;
    const instants = cards.filter((name) => cardFacts(name, this.host.reference).instant);
    if (instants.length) await this.#present(instants, entry);
    else if (cards.length) sound("card");
  }

  /** @param {Step<Empire>[]} offered */
  buttons(offered) {
    const rotations = offered.filter(({ kind }) => kind === "rotation");
    if (!rotations.length) return null;
    const current = () => rotations[this.#rotation % rotations.length];
    const rotate = () => {
      this.#rotation++;
      if (this.#picture) this.draw(this.#picture);
      const face = this.#layers.marks.querySelector(".preview .face");
      if (face) animate(face, { rotate: ["60deg", "0deg"] }, 200);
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
    const joins = this.#bridgesTo({ ...view.revealed, cell, edges: show.edges }).filter(
      ({ ends }) => ends.filter(isNew).length === 1,
    );
    return sentences(
      ...joins.map(({ ends: [space, other] }) => msg("{space} meets {other}.", { space, other })),
    );
  }

  /** Those that a tile would have, if it were laid. @param {import("./land.js").Tile} tile */
  #bridgesTo(tile) {
    const tiles = [...(this.#picture?.view.tiles ?? []), tile];
    return bridgesOf(this.hexes.grid, tiles).filter(({ ends }) =>
      ends.map(cellOf).includes(tile.cell),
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
    sound("card");
    await pause(1100 + 400 * cards.length);
    fill(this.#spotlight);
  }

  /** @param {string} name */
  #adjacentTo(name) {
    const ends = bridgesOf(this.hexes.grid, this.#picture?.view.tiles ?? []).filter((bridge) =>
      bridge.ends.includes(name),
    );
    return [...new Set(ends.flatMap((bridge) => bridge.ends))].filter((other) => other !== name);
  }

  /** @param {string} name */
  #showAdjacent(name) {
    const names = this.#adjacentTo(name);
    const spaces =
      this.#picture?.view.tiles.flatMap((tile) => spacesOf(this.hexes.grid, tile)) ?? [];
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
      width: tile.edges.some(Boolean) ? SPACE_WIDTH : WIDTH,
      shape: outline(points),
      label: sentences(
        msg("{space}: {facts}.", { space: name, facts: listOf(facts) }),
        marksOn(name, picture),
        open && term("a space of the board", "Choose it."),
      ),
      offered: open,
    };
  }
}

/** @param {import("./models.js").View} view */
const cardsInDecks = ({ decks }) => Object.values(decks).reduce((sum, size) => sum + size, 0);
