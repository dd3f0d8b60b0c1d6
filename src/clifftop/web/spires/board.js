/** The board of Spires. */

/** @import { Board, Entry, Host, Picture, Step } from "../shell/types.js" */
/** @import { Camera } from "./art/camera.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Show, Spires } from "./types.js" */

import { pause } from "../shell/stage/pace.js";
import { Spots } from "../shell/stage/spots.js";
import { button, h, refill, repaint, s } from "../shell/widgets/dom.js";
import { msg } from "../shell/widgets/messages.js";
import { Pieces } from "./art/pieces.js";
import { compass, wind } from "./compass.js";
import { squareLabel } from "./labels.js";
import { effectsOf, layoutOf, withEffects } from "./layout.js";
import { asked, barred, foreseen, offerArt, redCorner, sketchesOf, trail } from "./marks.js";
import { SQUARES } from "./squares.js";
import { talentOf } from "./talents/badges.js";
import { talentCard } from "./talents/cards.js";
import { Viewpoint } from "./viewpoint.js";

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
  /** @type {Picture<Spires> | null} */
  #picture = null;
  /** What is shown so far of somebody else's move, while it is being made. @type {Show[] | null} */
  #performed = null;
  #redrawCompass = () => {};
  #svg = s("svg", { role: "group", "aria-label": msg("The board") });
  #draft = h("div", { class: "draft" });
  /** Each talent's status, under its player's plate, whose button says it to a screen reader. */
  above = h("div", { class: "statuses", "aria-hidden": "true", hidden: true });

  /** @param {Host<Spires>} host */
  constructor(host) {
    this.host = host;
    this.element = h("div", { class: "spires" });
    this.viewpoint = new Viewpoint(this.element, (camera) => this.#aim(camera));
    this.pieces = new Pieces(host.reference, this.viewpoint.goal);
    this.spots = new Spots(this.#svg, ({ target }) => host.tap(target));
    this.#svg.setAttribute("viewBox", this.viewpoint.goal.viewBox);
    this.#svg.append(this.pieces.element, this.spots.layer);
    this.element.append(this.#svg, this.viewpoint.element, this.#draft);
  }

  /** @param {Picture<Spires>} picture */
  draw(picture) {
    const layout = previewOf(picture);
    [this.#picture, this.#performed] = [picture, null];
    this.pieces.set(layout);
    this.#pointOutBuilders(picture);
    this.#drawStatuses(statusesIn(picture, layout));
    this.#drawMarks();
    this.#drawDraft(picture.view.offer, picture.offered);
  }

  /** @param {Camera} camera */
  #aim(camera) {
    if (this.#svg.getAttribute("viewBox") !== camera.viewBox)
      this.#svg.setAttribute("viewBox", camera.viewBox);
    this.element.classList.toggle("turning", camera.isPassing);
    this.pieces.aim(camera);
    if (camera.isPassing) return;
    this.#drawMarks();
    this.#redrawCompass();
  }

  /** With them go the places that can be tapped. */
  #drawMarks() {
    const [picture, { layout, relief }] = [this.#picture, this.pieces];
    if (!picture || !layout || this.viewpoint.isMoving) return;
    const { scene, told, path, offered } = picture;
    const threatened = threatsIn(picture);
    const { effects = [], place } = told?.ui ?? {};
    const lastMove = place ? [{ on: place }] : effects;
    this.pieces.mark([
      ...trail(relief, this.#performed ?? (effectsOf(path).length ? effectsOf(path) : lastMove)),
      ...(scene.barred ? [wind(scene.barred, relief, "c3", 250)] : []),
      ...(this.#performed ? [] : this.#offers(picture, layout, threatened)),
    ]);
    this.spots.set(
      SQUARES.map((square) => {
        const [x, y] = relief.camera.inGrid(square);
        return {
          target: square,
          x,
          y,
          shape: relief.camera.reachOf(square, relief.levelOf(square)),
          label: squareLabel(square, layout, picture, threatened.includes(square)),
          offered: offered.some(({ target }) => target === square),
        };
      }),
    );
  }

  /** @param {Step<Spires>[]} offered @param {(step: Step<Spires>) => boolean} isHinted */
  buttons(offered, isHinted) {
    const points = offered.filter(({ show }) => show?.heading);
    if (!points.length) return null;
    const take = (/** @type {Step<Spires>} */ step) => this.host.take(step);
    const others = offered.filter((step) => !points.includes(step));
    const draw = () => compass(points, take, isHinted, this.viewpoint.goal.turns);
    const rose = draw();
    this.#redrawCompass = () => refill(rose, [...draw().children]);
    return [rose, ...others.map((step) => button(step.label, () => take(step), "step"))];
  }

  /** @param {Entry<Spires>} entry */
  async perform({ seat, ui: { effects = [] } }) {
    this.#performed = [];
    this.#drawMarks();
    const before = this.pieces.layout;
    // After a jump in the game, the pieces to move may not be where the entry says.
    const first = effects.find(({ source }) => source)?.source;
    const fits = before?.builders.some((one) => one.seat === seat && one.square === first);
    if (!before || (first && !fits)) return;
    for (const count of effects.keys()) {
      await pause(count ? 480 : 200);
      this.#performed = effects.slice(0, count + 1);
      this.pieces.set(withEffects(before, this.#performed, seat));
      this.#drawMarks();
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
  #offers({ view, offered, refused, asking, sketches }, layout, threatened) {
    const glyph = talentOf(view.talents[Number(view.to_move)], this.host.reference)?.glyph ?? "";
    const isTaken = (/** @type {string} */ at) =>
      layout.builders.some(({ square }) => square === at);
    const isClosed = (/** @type {string} */ at) =>
      layout.tokens.some(({ square, look }) => square === at && look !== "badge");
    const open = offered.filter(({ target }) => !asking || target === asking);
    const { relief } = this.pieces;
    const isFull = (/** @type {string} */ at) => isTaken(at) || isClosed(at);
    return [
      foreseen(relief, open),
      ...SQUARES.flatMap((square) => {
        const steps = open.filter(({ target }) => target === square);
        return offerArt(relief, square, steps, glyph, isFull(square));
      }),
      ...Object.keys(refused).map((square) => relief.on(square, "sign", barred(isFull(square)))),
      ...(asking ? [asked(relief, asking)] : []),
      ...threatened.map((square) => redCorner(relief, square)),
      sketchesOf(relief, sketches),
    ];
  }

  /** @param {(string | null)[]} statuses */
  #drawStatuses(statuses) {
    // Once shown, the row stays, so that the board does not jump.
    this.above.hidden &&= !statuses.some(Boolean);
    repaint(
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
    this.element.classList.toggle("drafting", cards.length > 0);
    refill(this.#draft, cards);
  }
}
