/** The screen that every position is shown on: players, board, the line that says what to do, buttons. */

/** @import { Child, Entry, Frame, Kit, Picture, Player, Sketch, Step } from "../types.js" */

import { announce, button, fill, h, refill, refresh } from "../widgets/dom.js";
import { icon, iconButton } from "../widgets/icons.js";
import { msg, sentenceGap, sentences } from "../widgets/messages.js";
import { repeatable } from "../widgets/taps.js";
import { Chooser } from "./chooser.js";
import { refocus } from "./focus.js";
import { isLike, sketchesAlong } from "./guidance.js";
import { fetchLaterSteps } from "./later.js";
import { isAdvice } from "./marks.js";
import { News } from "./news.js";
import { pause, readingTime } from "./pace.js";
import { plate } from "./plates.js";

/**
 * All that the stage shows at one time.
 * @typedef {object} Showing
 * @property {Frame} frame with steps, it can be played in
 * @property {Player[]} players
 * @property {Entry[]} [entries]
 * @property {string} [lead] the prompt's bold start
 * @property {string | HTMLElement} [say] in place of the steps' own prompt, until a tap is made
 * @property {boolean} [busy] something is being waited for
 * @property {Child} [buttons]
 * @property {Step[]} [hint] the taps of a move to suggest, where no words go with it
 * @property {Step[]} [guide] the taps of a move to suggest one at a time
 * @property {Sketch[]} [sketches] the moves that `say` speaks of
 * @property {Entry} [told] the entry that `say` gives; left out, the last of `entries`, unless there are sketches
 * @property {HTMLElement | null} [curtain]
 * @property {Picture["secrets"]} [secrets]
 */

/** How long it takes to see that the board has moved. */
const SHIFT_MS = 500;

/** Words whose bold start goes when they do, as a showing's `lead` does not. @param {string} start @param {string | HTMLElement} words */
export const headed = (start, words) => h("span", {}, h("b", {}, start + sentenceGap()), words);

export class Stage {
  /** @type {Showing | null} */
  showing = null;
  /** @type {(move: string) => unknown} */
  onMove = () => {};
  /** Takes taps in place of the steps, for editing. @type {((target: string) => void) | null} */
  onTap = null;
  #chooser = new Chooser([]);
  #unconfirmed = false;
  /** Why the last tap did nothing. */
  #refusal = "";
  #news = new News(() => this.#draw());
  /** The log line under the mouse. @type {Entry | null} */
  #pointedAt = null;
  #lastSpoken = "";
  /** @type {number | undefined} */
  #dueDrawing;
  #shortage = h("p", { class: "shortage panel", role: "status" });
  #plates = h("div", { class: "plates" });
  #prompt = h("p", { class: "prompt", role: "status" });
  #buttons = h("div", { class: "actions" });

  /** @param {HTMLElement} screen @param {Kit} kit @param {{ title: string, back?: [label: string, href: string], tools?: Child, signal: AbortSignal }} options */
  constructor(screen, kit, { title, back = [msg("Home"), "#/"], tools, signal }) {
    this.kit = kit;
    this.board = kit.ui.createBoard({
      reference: kit.reference,
      tap: (target, unsure) => this.#tap(target, Boolean(unsure)),
      take: (step) => this.#take(step),
    });
    this.heading = h("h1", {}, title);
    this.banner = h("p", { class: "banner", role: "alert" });
    this.shelf = h("div", { class: "shelf" });
    this.aside = h("div", { class: "aside panel" });
    this.clocks = Array.from({ length: kit.facts.players[1] }, () => h("span", { class: "clock" }));
    // A screen reader is told of a phrase as it comes, with the speaker's name.
    this.bubbles = this.clocks.map(() => h("span", { class: "bubble", "aria-hidden": "true" }));
    const backLink = h("a", { href: back[1], class: "round", "aria-label": back[0] }, icon("back"));
    this.element = h(
      "div",
      { class: `stage game-${kit.facts.name}` },
      h("div", { class: "bar" }, backLink, this.heading, tools),
      h("div", { class: "above" }, this.#plates, this.board.above, this.#shortage),
      h("div", { class: "board" }, this.board.element, this.banner),
      h(
        "div",
        { class: "below" },
        this.board.tray,
        this.shelf,
        h("div", { class: "dock panel" }, this.#prompt, this.#buttons),
      ),
      this.aside,
    );
    fill(screen, this.element);
    this.aside.addEventListener("point", (event) => {
      const { detail } = /** @type {CustomEvent<Entry | null>} */ (event);
      if (detail === this.#pointedAt) return;
      this.#pointedAt = detail;
      this.#draw();
    });
    addEventListener(
      "keydown",
      (event) =>
        event.key === "Escape" &&
        !document.querySelector("dialog") &&
        this.#mayCancel &&
        this.cancel(),
      { signal },
    );
  }

  /** A half-made move is kept while the steps are the same ones. @param {Showing} showing */
  show(showing) {
    this.#set(showing);
    this.#draw();
  }

  /** @param {Showing} showing */
  #set(showing) {
    if (showing.frame.steps !== this.showing?.frame.steps) {
      this.#chooser = new Chooser(showing.frame.steps ?? []);
      [this.#unconfirmed, this.#refusal] = [false, ""];
    }
    this.showing = showing;
    this.#pointedAt = null;
  }

  /** @param {Partial<Showing>} changes */
  update(changes) {
    if (this.showing) this.show({ ...this.showing, ...changes });
  }

  /** Shows somebody else's move being made. @param {Entry} entry @param {Showing} after */
  async perform(entry, after) {
    await this.#news.read;
    const frame = { ...after.frame, steps: null };
    const telling = {
      lead: "",
      say: entry.text,
      busy: false,
      buttons: null,
      hint: [],
      sketches: [],
    };
    if (!entry.ui.spoken) announce(entry.text);
    if (this.showing)
      this.update({ ...telling, told: entry, frame: { ...this.showing.frame, steps: null } });
    await this.board.perform?.(entry, this.#picture({ ...after, frame }));
    this.show({ ...after, ...telling, frame });
    const isHeld = entry.ui.news?.some((seat) => after.players[seat].yours);
    if (isHeld) await this.#hold(entry);
    if (this.#news.hurried) return;
    await pause(entry.ui.news?.length && !isHeld ? readingTime(entry.text) / 2 : 350);
  }

  /** The player's own move is on the board already, but may have had more come of it. @param {Entry} entry @param {Showing} after */
  async acknowledge(entry, after) {
    await this.#news.read;
    this.#set({ ...after, frame: { ...after.frame, steps: null }, say: entry.text });
    // What follows is usually shown at once, and the piece is still in the air: one drawing will do.
    this.#dueDrawing ??= setTimeout(() => this.#draw());
    this.#speak(this.#picture(after));
    if (!entry.ui.spoken) announce(entry.text);
    const held = entry.ui.news?.length && this.#hold(entry);
    await this.board.aftermath?.(entry, this.#picture(after));
    await held;
  }

  /** While it is on, no move waits for words to be read. @param {boolean} hurried */
  hurry(hurried) {
    this.#news.hurried = hurried;
  }

  /** Changes what is around the board. If that moves it, a finger already on its way is ignored. @param {() => void} change */
  rearrange(change) {
    const board = /** @type {HTMLElement} */ (this.banner.parentElement);
    const height = board.offsetHeight;
    change();
    if (board.offsetHeight === height) return;
    board.classList.add("shifted");
    setTimeout(() => board.classList.remove("shifted"), SHIFT_MS);
  }

  cancel() {
    this.#chooser.cancel();
    [this.#unconfirmed, this.#refusal] = [false, ""];
    this.#news.entry = null;
    this.#draw();
  }

  /** The end of the game waits for the news too. @param {Entry} entry */
  async #hold(entry) {
    this.#news.hold(entry);
    if (this.showing?.frame.view.to_move === null) await this.#news.read;
  }

  /** A screen reader hears the places that are marked, by the names that their spots have. @param {Picture} picture */
  #speak({ told, sketches }) {
    const words = sentences(...[told?.ui, ...sketches].map((some) => some?.spoken));
    if (words && words !== this.#lastSpoken) announce(words);
    this.#lastSpoken = words;
  }

  /** Whether a move that has not been sent has already changed the board. */
  get isHalfMade() {
    return !this.#isSent && this.#chooser.path.some(({ show }) => show);
  }

  get #isSent() {
    return this.#chooser.isComplete && !this.#unconfirmed;
  }

  get #mayCancel() {
    return !this.#isSent && Boolean(this.#chooser.path.length || this.#chooser.rivals);
  }

  /** @param {string} target @param {boolean} unsure */
  #tap(target, unsure) {
    if (this.onTap) return this.onTap(target);
    if (this.#isSent) return;
    if (this.#unconfirmed && this.#chooser.path.at(-1)?.target === target)
      return this.#advance(false);
    if (this.#chooser.tap(target)) return this.#advance(unsure || this.#unconfirmed);
    const refusal = this.#chooser.refused[target] ?? "";
    if (refusal === this.#refusal) return;
    this.#refusal = refusal;
    this.#draw();
  }

  #takeBack() {
    this.#chooser.takeBack();
    this.#advance(false);
  }

  /** @param {Step} step */
  #take(step) {
    if (this.#isSent) return;
    this.#chooser.take(step);
    this.#advance(false);
  }

  /** @param {boolean} unsure */
  #advance(unsure) {
    this.#unconfirmed = unsure && this.#chooser.isComplete;
    this.#refusal = "";
    this.#news.dismiss();
    this.#draw();
    if (this.#isSent) this.onMove(this.#chooser.move);
    else this.#lookAhead(this.#chooser);
  }

  /** @param {Chooser} chooser */
  async #lookAhead(chooser) {
    const position = this.showing?.frame.view.position;
    while (position && chooser === this.#chooser && this.element.isConnected) {
      if (!(await fetchLaterSteps(chooser, this.kit.facts.name, position))) return;
      this.#draw();
    }
  }

  /** @param {Showing} showing @returns {Picture} */
  #picture(showing) {
    const { frame, players, entries = [], told, curtain, secrets } = showing;
    const { path, offered, refused, rivals } = this.#chooser;
    const sketches = sketchesAlong(path, showing);
    return {
      view: frame.view,
      scene: frame.scene,
      players,
      entries,
      told: this.#pointedAt ?? told ?? (sketches.length ? undefined : entries.at(-1)),
      sketches,
      path,
      offered,
      refused,
      asking: rivals?.[0].target ?? undefined,
      hint: sketches.find(({ role }) => isAdvice(role))?.taps ?? [],
      curtain,
      secrets,
    };
  }

  #draw() {
    clearTimeout(this.#dueDrawing);
    this.#dueDrawing = undefined;
    if (!this.showing) return;
    const { showing } = this;
    const picture = this.#picture(showing);
    const hadFocus = this.element.contains(document.activeElement);
    this.board.draw(picture);
    this.#speak(picture);
    const shortage = sentences(...(showing.frame.scene.shortages ?? []));
    if (this.#shortage.textContent !== shortage) this.#shortage.textContent = shortage;
    this.#drawPlates(picture);
    const begun = Boolean(picture.path.length || this.#chooser.rivals);
    const asked = this.#unconfirmed
      ? msg("Here? Tap it again, or confirm.")
      : this.#isSent
        ? ""
        : this.#chooser.prompt;
    const news = this.#news.about(showing.entries?.at(-1));
    const say = news?.text || showing.say;
    const words = this.#refusal || (say && (!begun || this.#isSent) ? say : asked);
    const text = typeof words === "string" ? words : words.textContent;
    const isOwnNews = news?.seat === picture.view.to_move;
    const lead = showing.lead && !isOwnNews && !this.#refusal ? showing.lead + sentenceGap() : "";
    if (this.#prompt.textContent !== lead + text) fill(this.#prompt, h("b", {}, lead), words);
    this.#prompt.classList.toggle(
      "busy",
      (Boolean(showing.busy) && !news) || this.#chooser.isWaiting,
    );
    this.#prompt.classList.toggle("urgent", Boolean(this.#refusal));
    this.element.classList.toggle(
      "explaining",
      picture.sketches.some(({ role }) => role === "played"),
    );
    this.element.toggleAttribute("data-playable", picture.offered.length > 0 || this.#unconfirmed);
    refill(this.#buttons, this.#stepButtons(picture), !begun && showing.buttons);
    if (hadFocus && !this.element.contains(document.activeElement)) refocus(this.element);
  }

  /** @param {Picture} picture */
  #drawPlates({ view, scene, players, secrets }) {
    const standing = { view, scene, players, secrets };
    const timed = this.clocks.map((clock) => Boolean(clock.textContent));
    refresh(this.#plates, [standing, timed], () => {
      this.#plates.dataset.count = String(players.length);
      return players.map((_, seat) =>
        plate(this.kit, standing, seat, this.clocks[seat], this.bubbles[seat]),
      );
    });
  }

  /** @param {Picture} picture */
  #stepButtons({ hint, path }) {
    const { offered, rivals } = this.#chooser;
    // A button may be on offer long before its time, as the one that ends a turn is.
    const due = hint.slice(0, path.length + 1);
    const isHinted = (/** @type {Step} */ step) =>
      due.some((tap) => isLike(step)(tap) && (!rivals || tap.label === step.label));
    const plain = (rivals ?? offered.filter(({ target, kind }) => !target || kind === "seat")).map(
      (step) =>
        button(
          step.label,
          () => this.#take(step),
          `step ${step.kind === "confirm" ? "primary" : ""} ${isHinted(step) ? "hinted" : ""}`,
        ),
    );
    const steps = this.board.buttons?.(offered, isHinted) ?? plain;
    const isStacked = steps.some((element) => element.matches("[role=group]"));
    this.#buttons.classList.toggle("stacked", isStacked);
    // An ordinary move is too short to need it, and a phone's row has no room beside two buttons.
    const mayTakeBack = path.length > 2 && (isStacked || steps.length < 2) && !this.#unconfirmed;
    const takeBack = iconButton("undo", msg("Take back the last tap"), () => this.#takeBack());
    return [
      this.#mayCancel && mayTakeBack && repeatable("take-back-tap", takeBack),
      this.#mayCancel && button(msg("Cancel move"), () => this.cancel(), "quiet"),
      this.#unconfirmed && button(msg("Confirm"), () => this.#advance(false), "step primary"),
      steps,
    ];
  }
}
