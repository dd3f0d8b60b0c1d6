/** The board of Spires. */

/** @import { Board, Entry, Host, Picture, Sketch, Step } from "../shell/types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Show, Spires } from "./types.js" */

import { layered, sketchArt } from "../shell/stage/marks.js";
import { pause } from "../shell/stage/pace.js";
import { arrow, figure, SIDE_COLOURS } from "../shell/stage/pieces.js";
import { Spots } from "../shell/stage/spots.js";
import { fill, h, refill, s } from "../shell/widgets/dom.js";
import { msg } from "../shell/widgets/messages.js";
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
import { squareLabel } from "./labels.js";
import { effectsOf, offerOn, withEffects } from "./layout.js";
import { talentCard, tokenArt } from "./talents.js";

/** @param {Show[]} effects @param {string} className @param {number} [gap] before a square's middle */
const trail = (effects, className, gap = 26) =>
  effects.map(({ source, to, on: site }) =>
    source && to
      ? arrow(middle(source), middle(to), gap, className)
      : site && on(site, builtRing()),
  );

/** @param {string} square */
function cornersOf(square) {
  const [x, y] = middle(square);
  return [-44, 44, 44, -44].map((across, n) => [x + across, y + (n < 2 ? -44 : 44)]);
}

/** Arrows for its steps, and a frame round each square that it builds on. @param {Sketch<Spires>} sketch */
function spiresSketch({ role, taps }) {
  const steps = effectsOf(taps).filter(({ source }) => source);
  const sites = taps.filter(({ kind }) => ["build", "place", "use"].includes(kind));
  const framed = sites.flatMap(({ target }) => (target ? [cornersOf(target)] : []));
  const badged = [...steps.map(({ to }) => cornersOf(String(to))), ...framed];
  // The arrows end past the corners, where the badges are.
  return sketchArt(role, { framed, badged, size: 1.25 }, trail(steps, "", 4));
}

/** @param {string} square @param {Step<Spires> | null} step */
function offerArt(square, step) {
  if (!step || step.kind === "select") return null;
  const pip = step.kind === "place" && s("circle", { r: 9, class: "place-pip" });
  return on(square, pip || offer(step.kind, step.show?.wins));
}

/** @implements {Board<Spires>} */
export class SpiresBoard {
  /** @type {Layout | null} */
  #layout = null;
  /** @type {{ seat: number, square: string, element: SVGGElement }[]} */
  #builders = [];
  #stacks = new Map(SQUARES.map((square) => [square, on(square)]));
  #marks = s("g");
  #figures = s("g");
  #tokens = s("g");
  #offers = s("g");
  #numbers = s("g");
  #draft = h("div", { class: "draft" });
  /** Each talent's status, under its player's plate, whose button says it to a screen reader. */
  above = h("div", { class: "statuses", "aria-hidden": "true" });

  /** @param {Host<Spires>} host */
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
      this.#tokens,
      this.#offers,
      this.#numbers,
    );
    const svg = s(
      "svg",
      { viewBox: "-20 -20 540 550", role: "group", "aria-label": msg("The board") },
      art,
    );
    this.spots = new Spots(svg, ({ target }) => host.tap(target));
    svg.append(this.spots.layer);
    this.element = h("div", { class: "spires" }, svg, this.#draft);
  }

  /** @param {Picture<Spires>} picture */
  draw(picture) {
    const { view, scene, players, told, path, offered, sketches } = picture;
    const layout = withEffects({ ...view, tokens: scene.tokens ?? [] }, effectsOf(path));
    const placing = path.filter(({ kind }) => kind === "place").map(({ target }) => String(target));
    layout.builders = layout.builders.map((guild, seat) =>
      seat === view.to_move ? [...guild, ...placing] : guild,
    );
    // A figure is from before the move. Once building begins, the prompt has the true one.
    if (path.some(({ kind }) => kind === "build"))
      layout.tokens = layout.tokens.filter(
        ({ figure, talent }) => figure === null || talent !== view.talents[Number(view.to_move)],
      );
    this.#setLayout(layout);
    this.#drawStatuses(scene.statuses ?? []);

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
    const you = players.findIndex(({ isViewer }) => isViewer);
    const threatened = (scene.wins?.[1 - (you < 0 ? Number(view.to_move) : you)] ?? []).filter(
      (at) => !effectsOf(path).some((effect) => effect.on === at),
    );
    const { effects = [], place } = told?.ui ?? {};
    const lastMove = place ? [{ on: place }] : effects;
    fill(this.#marks, trail(effectsOf(path).length ? effectsOf(path) : lastMove, "last"));
    fill(
      this.#offers,
      SQUARES.map((square) => offerArt(square, offerOn(square, offered))),
      threatened.map((square) => on(square, redCorner())),
      layered(sketches.map(spiresSketch)),
    );
    this.spots.set(
      SQUARES.map((square) => {
        const [x, y] = middle(square);
        return {
          target: square,
          x,
          y,
          shape: `M${x - 50} ${y - 50}h100v100h-100z`,
          label: squareLabel(square, layout, picture, threatened.includes(square)),
          offered: offered.some(({ target }) => target === square),
        };
      }),
    );
    this.#drawDraft(view.offer, offered);
  }

  /** @param {Entry<Spires>} entry */
  async perform(entry) {
    fill(this.#offers);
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

  /** @param {(string | null)[]} statuses */
  #drawStatuses(statuses) {
    this.above.hidden = !statuses.some(Boolean);
    fill(
      this.above,
      statuses.map((status) => h("span", {}, status)),
    );
  }

  /** @param {string[]} names @param {Step<Spires>[]} offered */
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
    this.#drawTokens(layout);
  }

  /** One on a builder's square is drawn as part of the builder, to glide with it. @param {Layout} layout */
  #drawTokens({ tokens, builders }) {
    const art = (/** @type {string} */ at) =>
      tokens.filter(({ square }) => square === at).map((one) => tokenArt(one, this.host.reference));
    for (const { element, square } of this.#builders)
      fill(/** @type {Element} */ (element.lastElementChild), art(square));
    const vacant = SQUARES.filter((square) => !builders.flat().includes(square));
    fill(
      this.#tokens,
      vacant.flatMap((square) => art(square).map((token) => on(square, token))),
    );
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
        s("g", { class: "body" }, figure(SIDE_COLOURS[seat])),
        ban,
        s("g", { class: "carried" }),
      ),
    );
  }
}
