/** The board of Spires. */

/** @import { Board, Entry, Host, Json, Picture, Sketch, Step } from "../shell/types.js" */

import { layered, marksOn, sketchArt } from "../shell/stage/marks.js";
import { pause } from "../shell/stage/pace.js";
import { arrow, figure } from "../shell/stage/pieces.js";
import { Spots } from "../shell/stage/spots.js";
import { capital, fill, h, refill, s } from "../shell/widgets/dom.js";
import {
  builtRing,
  cliff,
  ground,
  indexOf,
  levelNumbers,
  middle,
  offer,
  on,
  redCorner,
  SQUARES,
  stack,
  standing,
} from "./art.js";
import { talentCard } from "./talents.js";

/** @typedef {{ heights: number[], caps: string[], builders: string[][] }} Layout */

const GUILDS = ["ember", "tide"];

/** The board once some effects of a move are made. @param {Layout} layout @param {Json[]} effects @returns {Layout} */
export function withEffects(layout, effects) {
  let { heights, caps, builders } = layout;
  for (const effect of effects) {
    const moved = (/** @type {string} */ at) =>
      at === effect.source ? effect.to : at;
    if (effect.source) builders = effect.builders ?? builders.map((guild) => guild.map(moved));
    else if (effect.cap) caps = [...caps, effect.on];
    else
      heights = heights.map((height, index) =>
        index === indexOf(effect.on) ? effect.level : height,
      );
  }
  return { heights, caps, builders };
}

/** @param {Step[]} steps */
const effectsOf = (steps) => steps.map(({ show }) => show).filter(Boolean);

/** @param {Json[]} effects @param {string} className @param {number} [gap] before a square's middle */
const trail = (effects, className, gap = 26) =>
  effects.map((effect) =>
    effect.source
      ? arrow(middle(effect.source), middle(effect.to), gap, className)
      : on(effect.on, builtRing()),
  );

/** @param {string} square */
function cornersOf(square) {
  const [x, y] = middle(square);
  return [-44, 44, 44, -44].map((across, n) => [x + across, y + (n < 2 ? -44 : 44)]);
}

/** Arrows for its steps, and a frame round each square that it builds on. @param {Sketch} sketch */
function spiresSketch({ role, taps }) {
  const steps = effectsOf(taps).filter(({ source }) => source);
  const sites = taps.filter(({ kind }) => kind === "build" || kind === "place");
  const framed = sites.map(({ target }) => cornersOf(String(target)));
  const badged = [...steps.map(({ to }) => cornersOf(to)), ...framed];
  // The arrows end past the corners, where the badges are.
  return sketchArt(role, { framed, badged, size: 1.25 }, trail(steps, "", 4));
}

/** @implements {Board} */
export class SpiresBoard {
  /** @type {Layout | null} */
  #layout = null;
  /** @type {{ seat: number, square: string, element: SVGGElement }[]} */
  #builders = [];
  #stacks = new Map(SQUARES.map((square) => [square, on(square)]));
  #marks = s("g");
  #figures = s("g");
  #offers = s("g");
  #numbers = s("g");
  #draft = h("div", { class: "draft" });

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    const paving = SQUARES.map((square) => on(square, ground(indexOf(square) % 2 === 1)));
    const art = s(
      "g",
      { "aria-hidden": "true" },
      cliff(),
      paving,
      [...this.#stacks.values()],
      this.#marks,
      this.#figures,
      this.#offers,
      this.#numbers,
    );
    const svg = s(
      "svg",
      { viewBox: "-20 -20 540 550", role: "group", "aria-label": "The board" },
      art,
    );
    this.spots = new Spots(svg, ({ target }) => host.tap(target));
    svg.append(this.spots.layer);
    this.element = h("div", { class: "spires" }, svg, this.#draft);
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { view, scene, players, told, path, offered, sketches } = picture;
    const layout = withEffects(view, effectsOf(path));
    const placing = path.filter(({ kind }) => kind === "place").map(({ target }) => String(target));
    layout.builders = layout.builders.map((guild, seat) =>
      seat === view.to_move ? [...guild, ...placing] : guild,
    );
    this.#setLayout(layout);

    const chosen = path.findLast(({ kind }) => kind === "select" || kind === "move")?.target;
    for (const { element, square, seat } of this.#builders) {
      element.classList.toggle(
        "ready",
        offered.some(({ kind, target }) => kind === "select" && target === square),
      );
      element.classList.toggle("chosen", square === chosen && offered.length > 0);
      element.classList.toggle("banned", Boolean(view.no_climb) && seat === view.to_move);
    }
    // The server's corners are for the position before any tap, so one that is built on is dropped.
    const you = players.findIndex(({ role }) => role === "You");
    const threatened = (scene.wins?.[1 - (you < 0 ? view.to_move : you)] ?? []).filter(
      (/** @type {string} */ at) => !effectsOf(path).some((effect) => effect.on === at),
    );
    const { effects = [], place } = told?.ui ?? {};
    const lastMove = place ? [{ on: place }] : effects;
    fill(this.#marks, trail(effectsOf(path).length ? effectsOf(path) : lastMove, "last"));
    const offers = new Map(
      offered
        .filter(({ kind }) => ["move", "build", "place"].includes(kind))
        .map((step) => [String(step.target), step]),
    );
    fill(
      this.#offers,
      [...offers].map(([square, { kind, show }]) =>
        on(
          square,
          kind === "place" ? s("circle", { r: 9, class: "place-pip" }) : offer(kind, show?.wins),
        ),
      ),
      threatened.map((/** @type {string} */ square) => on(square, redCorner())),
      layered(sketches.map(spiresSketch)),
    );
    this.spots.set(
      SQUARES.map((square) => {
        const [[x, y], step] = [middle(square), offered.find(({ target }) => target === square)];
        const owner = players[layout.builders.findIndex((guild) => guild.includes(square))];
        const facts = [
          square,
          layout.caps.includes(square) ? "capped" : `level ${layout.heights[indexOf(square)]}`,
          owner && `${owner.name}’s builder`,
          threatened.includes(square) && "the rival could win here",
        ];
        const action =
          step &&
          (step.show?.wins
            ? "Move here and win"
            : step.kind === "select"
              ? "Choose it"
              : `${capital(step.kind)} here`);
        return {
          target: square,
          x,
          y,
          shape: `M${x - 50} ${y - 50}h100v100h-100z`,
          label: [facts.filter(Boolean).join(", ") + marksOn(square, picture), action]
            .filter(Boolean)
            .join(". "),
          offered: Boolean(step),
        };
      }),
    );
    this.#drawDraft(view.offer, offered);
  }

  /** @param {Entry} entry */
  async perform(entry) {
    fill(this.#offers);
    /** @type {Json[]} */
    const effects = entry.ui.effects ?? [];
    const before = this.#layout;
    // After a jump in the game, the pieces to move may not be where the entry says.
    const fits = effects.find(({ source }) => source)?.source;
    if (!before || (fits && !before.builders[entry.seat].includes(fits))) return;
    for (const count of effects.keys()) {
      await pause(count ? 420 : 200);
      this.#setLayout(withEffects(before, effects.slice(0, count + 1)));
      fill(this.#marks, trail(effects.slice(0, count + 1), "last"));
    }
  }

  /** @param {string[]} names @param {Step[]} offered */
  #drawDraft(names, offered) {
    const cards = names.map((name) => {
      const open = offered.some(({ target }) => target === name);
      return h(
        "button",
        {
          type: "button",
          class: `panel${open ? " offered" : ""}`,
          "data-target": name,
          disabled: !open,
          onclick: () => this.host.tap(name),
        },
        talentCard(name, this.host.reference),
      );
    });
    this.#draft.hidden = !cards.length;
    refill(this.#draft, cards);
  }

  /** Only what changed is redrawn, so a new tier drops and a builder glides. @param {Layout} layout */
  #setLayout(layout) {
    const old = this.#layout;
    this.#layout = layout;
    for (const [square, element] of this.#stacks) {
      const [level, capped] = [layout.heights[indexOf(square)], layout.caps.includes(square)];
      const [levelBefore, cappedBefore] = [
        old?.heights[indexOf(square)],
        old?.caps.includes(square),
      ];
      if (level !== levelBefore || capped !== cappedBefore)
        fill(element, stack(level, capped, levelBefore));
    }
    const open = SQUARES.filter((square) => !layout.caps.includes(square));
    fill(
      this.#numbers,
      levelNumbers(open, (square) => layout.heights[indexOf(square)]),
    );
    const spare = this.#builders.filter(
      ({ seat, square }) => !layout.builders[seat].includes(square),
    );
    this.#builders = layout.builders.flatMap((guild, seat) =>
      guild.map((square) => {
        const stays = this.#builders.find(
          (builder) => builder.seat === seat && builder.square === square,
        );
        const moves = spare.findIndex((builder) => builder.seat === seat);
        const element =
          (stays ?? (moves < 0 ? null : spare.splice(moves, 1)[0]))?.element ??
          this.#newBuilder(seat);
        const [x, y] = standing(square, layout.heights[indexOf(square)]);
        element.style.transform = `translate(${x}px, ${y}px)`;
        return { seat, square, element };
      }),
    );
    for (const { element } of spare) element.remove();
  }

  /** @param {number} seat */
  #newBuilder(seat) {
    const ban = s(
      "g",
      { class: "ban", transform: "translate(25 20)" },
      s("circle", { r: 14 }),
      s("path", { d: "M0 8V-7M-6-2L0-8 6-2M-10 10L10-10" }),
    );
    return this.#figures.appendChild(
      s(
        "g",
        { class: "builder" },
        s("ellipse", { cy: 22, rx: 33, ry: 17, class: "pulse" }),
        s("g", { class: "body" }, figure(GUILDS[seat])),
        ban,
      ),
    );
  }
}
