/** The study board: a tree of moves to step through and add to, with the engine and a review beside it. */

/** @import { Seated } from "../seats/seated.js" */
/** @import { Showing } from "../stage/stage.js" */
/** @import { BoardFrame, Snapshot } from "../types.js" */
/** @import { PanelName } from "./panels.js" */
/** @import { Study } from "./study.js" */
/** @import { MoveNode } from "./tree.js" */

import { attempt } from "../data/attempt.js";
import { takeMoves } from "../exercises/tries.js";
import { whyItEnded } from "../stage/captions.js";
import { namesOf } from "../stage/players.js";
import { Stage } from "../stage/stage.js";
import { readdress } from "../widgets/address.js";
import { h } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { onKeys } from "../widgets/keys.js";
import { msg, sentenceGap, term } from "../widgets/messages.js";
import { Annotating } from "./annotating.js";
import { Engine } from "./engine.js";
import { chooseSeat, openMenu, share } from "./menu.js";
import { commentOf } from "./moves.js";
import { Panels } from "./panels.js";
import { keepPlace } from "./place.js";
import { branchOf, gameFrom, openPlayFrom, playFromButton, seatAt, sharedGame } from "./playing.js";
import { Review } from "./review.js";
import { SettingUp } from "./setting-up.js";
import { Stepper } from "./stepper.js";

/** The game that a study is of. @typedef {{ seated: Seated, snapshot: Snapshot, level?: string }} Studied */

export class StudyBoard {
  /** The mistake that is being explained, in the position before it. @type {MoveNode | null} */
  explained = null;

  /** @param {HTMLElement} screen @param {Study} study @param {AbortSignal} signal @param {{ title: string, panel: PanelName, game?: Studied }} options */
  constructor(screen, study, signal, { title, panel, game }) {
    const { kit } = study;
    this.study = study;
    this.signal = signal;
    this.game = game;
    this.settingUp = new SettingUp(this);
    this.playButton = playFromButton(() => this.playFrom());
    const tools = [
      this.playButton,
      kit.ui.analysis &&
        iconButton("edit", term("a position", "Set up"), () => this.settingUp.begin()),
      kit.facts.has_secrets && iconButton("eye", msg("Whose cards to see"), () => chooseSeat(this)),
      iconButton(
        "share",
        msg("Share"),
        attempt(() => share(this)),
      ),
      iconButton("more", msg("Menu"), () => openMenu(this)),
    ];
    /** @type {[string, string] | undefined} */
    const back = game && [msg("Back to the game"), `#/game/${game.seated.id}`];
    this.stage = new Stage(screen, kit, { title, back, tools, signal });
    this.stage.element.classList.add("study");
    /** @type {Stepper<BoardFrame>} */
    this.stepper = new Stepper(this.stage, study, signal);
    this.engine = new Engine(this, panel === "engine");
    this.review = new Review(this, game?.snapshot.you ?? []);
    this.annotating = new Annotating(this);
    const moves = h("div", { class: "moves" }, this.stepper.list.element, this.annotating.element);
    const elements = { moves, engine: this.engine.element, review: this.review.element };
    this.panels = new Panels(this.stage, elements, signal);
    this.stepper.toolbar.append(this.panels.tabs);
    this.panels.choose(panel);
    this.#wire();
  }

  get at() {
    return this.stepper.at;
  }

  get frame() {
    return this.stepper.frame;
  }

  /** The move that is marked in the list. */
  get subject() {
    return this.explained ?? this.at;
  }

  /** @param {MoveNode} node */
  go(node) {
    return this.stepper.go(node);
  }

  /** @param {MoveNode} mistake @param {Partial<Showing>} explanation */
  explain(mistake, explanation) {
    this.explained = mistake;
    return this.stepper.go(mistake.parent ?? mistake, explanation);
  }

  /** Plays a move from the position shown, and then any that nobody need be asked for. @param {string} move */
  async play(move) {
    const { study, at } = this;
    let node = await study.play(at, move);
    for (let forced = (await study.frameAt(node)).forced; forced; ) {
      node = await study.play(node, forced);
      forced = (await study.frameAt(node)).forced;
    }
    if (at === this.at) await this.go(node);
  }

  /** @param {number} [seat] left out, the likeliest */
  playFrom(seat) {
    const { study, game, at } = this;
    const isOwnToBranch = game && at.isPlayed && game.snapshot.result;
    openPlayFrom(study.kit, study.players, {
      seat: seat ?? seatAt(this.frame?.view.to_move ?? 0, game?.snapshot.you ?? []),
      level: game?.level,
      anySeat: true,
      start: isOwnToBranch ? branchOf(game.seated, game.snapshot, at.number) : gameFrom(study, at),
      shared: () => sharedGame(study, at),
    });
  }

  #wire() {
    const { stepper, study, engine, review, panels, annotating, signal } = this;
    takeMoves(this.stage, (move) => this.play(move));
    stepper.dress = (node, frame) => this.#dress(node, frame);
    const notePlace = keepPlace(this);
    stepper.onGo = (isPlain) => {
      if (isPlain) this.explained = null;
      else stepper.list.mark(this.subject);
      notePlace();
      this.playButton.disabled = this.frame?.view.to_move === null;
      this.settingUp.end();
      annotating.draw();
      void engine.follow();
      void review.follow();
    };
    panels.onChange = () => {
      if (panels.chosen === "engine" && !panels.shows("review")) engine.isOn = true;
      void this.go(this.at);
    };
    study.onChange = () => {
      stepper.list.draw();
      if (!this.game) readdress(`#/study/${study.key}`, signal);
    };
    const keys = {
      c: () => annotating.comment(),
      p: () => annotating.promote(),
      Delete: () => annotating.remove(),
      e: () => (panels.shows("engine") ? engine.switch(!engine.isOn) : panels.choose("engine")),
      m: () => review.nextMistake(),
      1: () => engine.play(0),
      2: () => engine.play(1),
      3: () => engine.play(2),
    };
    onKeys(keys, signal, () => !this.settingUp.editor);
  }

  /** @param {MoveNode} node @param {BoardFrame} frame */
  #dress(node, frame) {
    const { kit, players, seat } = this.study;
    const [result, mover] = [frame.result ?? this.study.verdictAt(node), frame.view.to_move];
    const isForfeit = node.move.startsWith("forfeit");
    const words = [
      result && !isForfeit && whyItEnded(kit, result, namesOf(players), frame.view) + sentenceGap(),
      mover !== null &&
        seat !== null &&
        seat !== mover &&
        msg("{player} is to move, with cards that {viewer} can only guess.", {
          player: players[mover].name,
          viewer: players[seat].name,
        }),
      !this.panels.shows("moves") && commentOf(node.comment),
    ];
    const viewer = kit.facts.has_secrets ? (seat ?? mover) : null;
    const marked = players.map((each, number) =>
      number === viewer
        ? { ...each, role: term("a player’s cards", "In view"), isViewer: true }
        : { ...each, isViewer: viewer === null && each.isViewer },
    );
    return { words, players: marked, sketches: this.engine.sketches };
  }
}
