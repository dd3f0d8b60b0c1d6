/** The board of Spires. */

/** @import { Board, Entry, Host, Picture, Step } from "../shell/types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Spires } from "./types.js" */

import { layered } from "../shell/stage/marks.js";
import { pause } from "../shell/stage/pace.js";
import { Spots } from "../shell/stage/spots.js";
import { button, fill, h, refill, s } from "../shell/widgets/dom.js";
import { msg } from "../shell/widgets/messages.js";
import { cliff, ground, indexOf, middle, on, redCorner, SQUARES } from "./art.js";
import { compass, wind } from "./compass.js";
import { squareLabel } from "./labels.js";
import { effectsOf, layoutOf, withEffects } from "./layout.js";
import { asked, barred, foreseen, offerArt, sketched, trail } from "./marks.js";
import { Pieces } from "./pieces.js";
import { talentOf } from "./talents/badges.js";
import { talentCard } from "./talents/cards.js";

/** The board as the taps so far leave it. @param {Picture<Spires>} picture @returns {Layout} */
function previewOf({ view, scene, path }) {
  const seat = Number(view.to_move);
  const placed = path
    .filter(({ kind }) => kind === "place")
    .map(({ target }) => ({ forced: [{ seat, source: null, to: String(target) }] }));
  const layout = withEffects(
    layoutOf(view, scene.tokens ?? []),
    [...placed, ...effectsOf(path)],
    seat,
  );
  // A figure is from before the move. Once building begins, the prompt has the true one.
  if (path.some(({ kind }) => kind === "build"))
    layout.tokens = layout.tokens.filter((token) => token.figure === null || token.seat !== seat);
  return layout;
}

/** A status goes when the figure that it spells out does. @param {Picture<Spires>} picture @param {Layout} layout */
function statusesIn({ scene: { statuses = [], tokens = [] } }, layout) {
  const counts = (/** @type {Layout["tokens"]} */ some, /** @type {number} */ seat) =>
    some.some((token) => token.seat === seat && token.figure !== null);
  return statuses.map((status, seat) =>
    counts(tokens, seat) && !counts(layout.tokens, seat) ? null : status,
  );
}

/** Where the rival could win. The server's corners are from before any tap, so one that is built on is dropped. @param {Picture<Spires>} picture */
function threatsIn({ view, scene, players, path }) {
  const you = players.findIndex(({ isViewer }) => isViewer);
  return (scene.wins?.[1 - (you < 0 ? Number(view.to_move) : you)] ?? []).filter(
    (at) => !effectsOf(path).some((effect) => effect.on === at),
  );
}

/** @implements {Board<Spires>} */
export class SpiresBoard {
  #marks = s("g");
  #wind = s("g");
  #offers = s("g");
  #draft = h("div", { class: "draft" });
  /** Each talent's status, under its player's plate, whose button says it to a screen reader. */
  above = h("div", { class: "statuses", "aria-hidden": "true", hidden: true });

  /** @param {Host<Spires>} host */
  constructor(host) {
    this.host = host;
    this.pieces = new Pieces(host.reference);
    const paving = SQUARES.map((square) => on(square, ground(indexOf(square) % 2 === 1)));
    const art = s(
      "g",
      { "aria-hidden": "true" },
      cliff(),
      paving,
      this.pieces.tiers,
      this.#marks,
      this.#wind,
      this.pieces.standing,
      this.#offers,
      this.pieces.numbers,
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
    const { view, scene, told, path, offered } = picture;
    const [layout, threatened] = [previewOf(picture), threatsIn(picture)];
    this.pieces.set(layout);
    this.#pointOutBuilders(picture);
    this.#drawStatuses(statusesIn(picture, layout));
    fill(this.#wind, scene.barred && on("c3", wind(scene.barred, 250)));
    const { effects = [], place } = told?.ui ?? {};
    const lastMove = place ? [{ on: place }] : effects;
    fill(this.#marks, trail(effectsOf(path).length ? effectsOf(path) : lastMove, "last"));
    this.#drawOffers(picture, layout, threatened);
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

  /** @param {Step<Spires>[]} offered @param {(step: Step<Spires>) => boolean} isHinted */
  buttons(offered, isHinted) {
    const points = offered.filter(({ show }) => show?.heading);
    if (!points.length) return null;
    const take = (/** @type {Step<Spires>} */ step) => this.host.take(step);
    const others = offered.filter((step) => !points.includes(step));
    return [
      compass(points, take, isHinted),
      ...others.map((step) => button(step.label, () => take(step), "step")),
    ];
  }

  /** @param {Entry<Spires>} entry */
  async perform({ seat, ui: { effects = [] } }) {
    fill(this.#offers);
    const before = this.pieces.layout;
    // After a jump in the game, the pieces to move may not be where the entry says.
    const first = effects.find(({ source }) => source)?.source;
    const fits = before?.builders.some((one) => one.seat === seat && one.square === first);
    if (!before || (first && !fits)) return;
    for (const count of effects.keys()) {
      await pause(count ? 420 : 200);
      this.pieces.set(withEffects(before, effects.slice(0, count + 1), seat));
      fill(this.#marks, trail(effects.slice(0, count + 1), "last"));
    }
  }

  /** @param {Picture<Spires>} picture */
  #pointOutBuilders({ view, path, offered }) {
    const { kind, target, show } =
      path.findLast(({ kind }) => kind === "select" || kind === "move") ?? {};
    const slid =
      kind === "move" &&
      show?.forced?.find(({ seat, source }) => seat === view.to_move && source === target);
    const chosen = slid ? slid.to : target;
    for (const { element, square, seat } of this.pieces.figures) {
      element.classList.toggle(
        "ready",
        offered.some(({ kind, target }) => kind === "select" && target === square),
      );
      element.classList.toggle(
        "chosen",
        square === chosen && seat === view.to_move && offered.length > 0,
      );
      element.classList.toggle("banned", Boolean(view.no_climb) && seat === view.to_move);
    }
  }

  /** @param {Picture<Spires>} picture @param {Layout} layout @param {string[]} threatened */
  #drawOffers({ view, offered, refused, asking, sketches }, layout, threatened) {
    const glyph = talentOf(view.talents[Number(view.to_move)], this.host.reference)?.glyph ?? "";
    const isTaken = (/** @type {string} */ at) =>
      layout.builders.some(({ square }) => square === at);
    const isClosed = (/** @type {string} */ at) =>
      layout.tokens.some(({ square, look }) => square === at && look !== "badge");
    const open = offered.filter(({ target }) => !asking || target === asking);
    fill(
      this.#offers,
      foreseen(open),
      SQUARES.map((square) => {
        const steps = open.filter(({ target }) => target === square);
        const art = offerArt(steps, glyph, isTaken(square) || isClosed(square));
        return art && on(square, art);
      }),
      Object.keys(refused).map((square) => on(square, barred(isTaken(square) || isClosed(square)))),
      asking && on(asking, asked()),
      threatened.map((square) => on(square, redCorner())),
      layered(sketches.map(sketched)),
    );
  }

  /** @param {(string | null)[]} statuses */
  #drawStatuses(statuses) {
    // Once shown, the row stays, so that the board does not jump.
    this.above.hidden &&= !statuses.some(Boolean);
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
}
