/** The towers, builders and tokens on the board. Only what changed is redrawn, so each can hop, land or lift. */

/** @import { Builder, Layout } from "../layout.js" */
/** @import { Reference } from "../types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Item } from "./layers.js" */

import { figure, SIDE_COLOURS } from "../../shell/stage/pieces.js";
import { fill, path, placed, s } from "../../shell/widgets/dom.js";
import { middle, SQUARES } from "../squares.js";
import { tokenArt } from "../talents/badges.js";
import { polygon } from "./camera.js";
import { Island } from "./island.js";
import { Layers, Relief } from "./layers.js";
import { hop, land, lift, putDown, translation } from "./motion.js";
import { aimCap, aimTier, cap, levelNumber, planOf, shadowsOf, tier } from "./towers.js";

/** While it hops, it is as near as both of its `squares`. @typedef {Builder & Item} Figure */

/** How a figure is known again, the surest way first. @type {((old: Builder, now: Builder) => boolean)[]} */
const LIKENESSES = [
  (old, now) => old.id === now.id,
  (old, now) => old.seat === now.seat && old.square === now.square,
  (old, now) => old.seat === now.seat,
];

/** @param {number} seat */
const builderArt = (seat) =>
  s(
    "g",
    { class: "builder" },
    s("ellipse", { cy: 22, rx: 33, ry: 17, class: "pulse" }),
    s("g", { class: "body" }, figure(SIDE_COLOURS[seat])),
    s(
      "g",
      { class: "ban", transform: "translate(25 20)" },
      s("circle", { r: 14 }),
      s("path", { d: "M0 8V-7M-6-2L0-8 6-2M-10 10L10-10" }),
    ),
    s("g", { class: "carried" }),
  );

/** All that is built on one square. @implements {Item} */
class Tower {
  layer = /** @type {const} */ ("tower");
  /** @type {SVGElement[]} */
  #tiers = [];
  /** @type {SVGElement | null} */
  #cap = null;

  /** @param {string} square */
  constructor(square) {
    this.squares = [square];
    this.element = s("g", { "data-part-of": square });
  }

  /** @param {number} level @param {boolean} isCapped @param {Camera} camera @param {boolean} isSeen whether the change is shown */
  build(level, isCapped, camera, isSeen) {
    if (level === this.#tiers.length && isCapped === Boolean(this.#cap)) return;
    for (const taken of [...this.#tiers.splice(level), this.#cap]) if (taken) lift(taken);
    const add = (/** @type {SVGElement} */ piece, /** @type {number} */ base) => {
      const ring = planOf(Math.min(base + 1, 3)).map((point) => camera.project(point));
      const dust = placed(0, -base * camera.rise, 1, path(polygon(ring), "dust"));
      this.element.append(piece);
      if (isSeen) land(piece, this.element.insertBefore(dust, piece));
      return piece;
    };
    for (let base = this.#tiers.length; base < level; base++)
      this.#tiers.push(add(tier(base + 1, camera), base));
    this.#cap = isCapped ? add(cap(level, camera), level) : null;
  }

  /** @param {Camera} camera */
  aim(camera) {
    this.element.setAttribute("transform", `translate(${camera.project(middle(this.squares[0]))})`);
    for (const [n, element] of this.#tiers.entries()) aimTier(element, n + 1, camera);
    if (this.#cap) aimCap(this.#cap, this.#tiers.length, camera);
  }
}

export class Pieces {
  /** @type {Layout | null} */
  layout = null;
  /** @type {Figure[]} */
  figures = [];
  #island = new Island(SQUARES, true);
  #towers = SQUARES.map((square) => new Tower(square));
  #layers = new Layers();
  /** Builders that are being lifted off. @type {Set<Item>} */
  #leaving = new Set();
  element = s("g", { "aria-hidden": "true" }, this.#island.element, this.#layers.element);

  /** @param {Reference} reference @param {Camera} camera */
  constructor(reference, camera) {
    this.reference = reference;
    this.relief = new Relief(
      camera,
      SQUARES.map(() => 0),
    );
    this.#layers.set("towers", this.#towers);
    this.aim(camera);
  }

  /** Shows the same pieces from somewhere else. The marks are gone until they are set again. @param {Camera} camera */
  aim(camera) {
    this.relief = new Relief(camera, this.relief.heights);
    for (const part of [this.#island, ...this.#towers]) part.aim(camera);
    for (const { element, square } of this.figures) {
      element.style.transform = translation(this.relief.standing(square));
    }
    this.#drawGround();
    if (this.layout?.tokens.length) this.#drawTokens();
    this.mark([]);
  }

  /** Marks go among the pieces. @param {Item[]} marks */
  mark(marks) {
    this.#layers.renew("marks", marks);
    this.#paint();
  }

  /** It shows when the marks are next set. @param {Layout} layout */
  set(layout) {
    const [old, before] = [this.layout, this.relief];
    const { camera } = before;
    this.layout = layout;
    this.relief = new Relief(camera, layout.heights);
    for (const [n, square] of SQUARES.entries())
      this.#towers[n].build(
        this.relief.levelOf(square),
        layout.caps.includes(square),
        camera,
        Boolean(old),
      );
    if (String([old?.heights, old?.caps]) !== String([layout.heights, layout.caps]))
      this.#drawGround();
    this.#placeFigures(layout.builders, old && before);
    this.#drawTokens();
  }

  #paint() {
    this.#layers.set("figures", [...this.figures, ...this.#leaving]);
    this.#layers.paint(this.relief.camera);
  }

  #drawGround() {
    const { relief, layout } = this;
    this.#island.shadows.setAttribute("d", shadowsOf(SQUARES, relief));
    const numbered = SQUARES.filter((at) => relief.levelOf(at) && !layout?.caps.includes(at));
    this.#layers.renew(
      "numbers",
      relief.camera.isPassing ? [] : numbered.map((at) => levelNumber(at, relief)),
    );
  }

  /** @param {Builder[]} builders @param {Relief | null} before */
  #placeFigures(builders, before) {
    const spare = new Set(this.figures);
    /** @type {Map<Builder, Figure>} */
    const known = new Map();
    for (const isAlike of LIKENESSES)
      for (const builder of builders.filter((builder) => !known.has(builder))) {
        const old = [...spare].find((old) => isAlike(old, builder));
        if (old && spare.delete(old)) known.set(builder, old);
      }
    this.figures = builders.map((builder) => {
      const [old, { square, seat }] = [known.get(builder), builder];
      const from = old?.square;
      /** @type {Figure} */
      const figure = old ?? {
        ...builder,
        element: builderArt(seat),
        layer: "figure",
        squares: [square],
      };
      Object.assign(figure, builder);
      figure.element.style.transform = translation(this.relief.standing(square));
      figure.element.dataset.partOf = square;
      if (before && from) this.#move(figure, from, before);
      else if (before) putDown(figure.element.children[1], "move");
      return figure;
    });
    for (const figure of spare) {
      this.#leaving.add(figure);
      lift(figure.element, () => {
        this.#leaving.delete(figure);
        this.#paint();
      });
    }
  }

  /** @param {Figure} figure @param {string} from @param {Relief} before */
  #move(figure, from, before) {
    const { element, square } = figure;
    const gain = this.relief.levelOf(square) - before.levelOf(from);
    if (from === square && !gain) return;
    const flight = hop(element, before.standing(from), this.relief.standing(square), gain > 0);
    figure.squares = flight ? [from, square] : [square];
    flight?.addEventListener("finish", () => {
      figure.squares = [figure.square];
      this.#paint();
    });
  }

  /** One on a builder's square is drawn as part of the builder, to hop with it. */
  #drawTokens() {
    const { tokens = [], builders = [] } = this.layout ?? {};
    for (const { element, square } of this.figures)
      fill(
        /** @type {Element} */ (element.lastElementChild),
        tokens
          .filter((one) => one.square === square)
          .map((one) => tokenArt(one, this.reference, true)),
      );
    const alone = tokens.filter((one) => builders.every(({ square }) => square !== one.square));
    const items = alone.map((one) => {
      const item = this.relief.on(one.square, "figure", tokenArt(one, this.reference));
      item.element.dataset.partOf = one.square;
      return item;
    });
    this.#layers.renew("tokens", items);
  }
}
