/** The tiers, builders and tokens on the board. Only what changed is redrawn, so each can glide, drop or lift. */

/** @import { Builder, Layout } from "./layout.js" */
/** @import { Reference } from "./types.js" */

import { figure, SIDE_COLOURS } from "../shell/stage/pieces.js";
import { fill, s } from "../shell/widgets/dom.js";
import { indexOf, levelNumbers, on, SQUARES, stack, standing, tier } from "./art.js";
import { tokenArt } from "./talents/badges.js";

/** @typedef {Builder & { element: SVGGElement }} Figure */

/** How a figure is known again, the surest way first. @type {((old: Builder, now: Builder) => boolean)[]} */
const LIKENESSES = [
  (old, now) => old.id === now.id,
  (old, now) => old.seat === now.seat && old.square === now.square,
  (old, now) => old.seat === now.seat,
];

/** Lifts something off the board. @param {SVGElement} element */
function lift(element) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return element.remove();
  const away = { opacity: 0, translate: "0 -44px" };
  element.animate([{ opacity: 1, translate: "0 0" }, away], {
    duration: 420,
    easing: "ease-in",
  }).onfinish = () => element.remove();
}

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

export class Pieces {
  /** @type {Layout | null} */
  layout = null;
  /** @type {Figure[]} */
  figures = [];
  #stacks = new Map(SQUARES.map((square) => [square, on(square)]));
  #tokens = s("g");
  #figures = s("g");
  /** The layers, from the bottom. Marks go between them. */
  tiers = s("g", {}, [...this.#stacks.values()]);
  standing = s("g", {}, this.#tokens, this.#figures);
  numbers = s("g");

  /** @param {Reference} reference */
  constructor(reference) {
    this.reference = reference;
  }

  /** @param {Layout} layout */
  set(layout) {
    const old = this.layout;
    this.layout = layout;
    for (const [square, element] of this.#stacks) {
      const [level, capped] = [layout.heights[indexOf(square)], layout.caps.includes(square)];
      const levelBefore = old?.heights[indexOf(square)];
      if (level === levelBefore && capped === old?.caps.includes(square)) continue;
      fill(element, stack(level, capped, levelBefore));
      for (const taken of [1, 2, 3].slice(level, levelBefore ?? 0))
        lift(element.appendChild(tier(taken)));
    }
    const open = SQUARES.filter((square) => !layout.caps.includes(square));
    fill(
      this.numbers,
      levelNumbers(open, (square) => layout.heights[indexOf(square)]),
    );
    this.#placeFigures(layout);
    this.#drawTokens(layout);
  }

  /** @param {Layout} layout */
  #placeFigures({ builders, heights }) {
    const spare = new Set(this.figures);
    /** @type {Map<Builder, SVGGElement>} */
    const known = new Map();
    for (const isAlike of LIKENESSES)
      for (const builder of builders.filter((builder) => !known.has(builder))) {
        const old = [...spare].find((old) => isAlike(old, builder));
        if (old && spare.delete(old)) known.set(builder, old.element);
      }
    this.figures = builders.map((builder) => {
      const element = known.get(builder) ?? this.#figures.appendChild(builderArt(builder.seat));
      const [x, y] = standing(builder.square, heights[indexOf(builder.square)]);
      element.style.transform = `translate(${x}px, ${y}px)`;
      return { ...builder, element };
    });
    for (const { element } of spare) lift(element);
  }

  /** One on a builder's square is drawn as part of the builder, to glide with it. @param {Layout} layout */
  #drawTokens({ tokens, builders }) {
    const art = (/** @type {string} */ at, isCarried = false) =>
      tokens
        .filter(({ square }) => square === at)
        .map((token) => tokenArt(token, this.reference, isCarried));
    for (const { element, square } of this.figures)
      fill(/** @type {Element} */ (element.lastElementChild), art(square, true));
    const vacant = SQUARES.filter((at) => builders.every(({ square }) => square !== at));
    fill(
      this.#tokens,
      vacant.flatMap((square) => art(square).map((token) => on(square, token))),
    );
  }
}
