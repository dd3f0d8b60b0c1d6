/** What every screen of a running game does: it keeps up with the server, and shows the clocks. */

/** @import { Seated } from "../seats/seated.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { Snapshot } from "../types.js" */

import { follow } from "../data/connection.js";
import { isYourTurn, movesOf } from "../data/snapshots.js";
import { callAttention, pinNotice } from "../notices/bar.js";
import { followedHere } from "../notices/other-games.js";
import { h } from "../widgets/dom.js";
import { msg, sentences } from "../widgets/messages.js";
import { sound } from "../widgets/sounds.js";
import { clockFaces, isPressing } from "./clocks.js";
import { showPhrases } from "./talk.js";

const BUILD = document.querySelector("meta[name=build]")?.getAttribute("content");

export class Live {
  /** `restored` says that it does not follow from the one before. @type {(game: Snapshot, restored: boolean) => void} */
  onGame = () => {};
  /** What is wrong with the connection, for a screen that shows no stage. */
  trouble = h("p", { class: "caution", role: "alert" });

  /** @param {Seated} seated @param {Snapshot} game @param {Stage} stage @param {AbortSignal} signal */
  constructor(seated, game, stage, signal) {
    this.seated = seated;
    /** The newest that was received, which may not be on the screen yet. */
    this.latest = game;
    this.stage = stage;
    this.signal = signal;
    this.clocks = clockFaces(stage.clocks, signal);
    this.clocks.set(game);
    stage.hurry(this.isUrgent);
    if (game.revision < seated.revisionSeen) this.#tellOfRestore(game);
    this.hear = showPhrases(stage.bubbles, game);
    followedHere(game, signal);
    follow(
      game.id,
      { token: seated.token, seat: seated.seat },
      { game: (next) => this.receive(next), trouble: (text) => this.#warn(text) },
      signal,
    );
  }

  /** Your time is running, whatever is still being shown. */
  get isUrgent() {
    return isPressing(this.latest) && isYourTurn(this.latest);
  }

  /** @param {Snapshot} game */
  receive(game) {
    if (game.ui.build !== BUILD) location.reload();
    if (game.revision < this.latest.revision) void this.#checkForRestore();
    else this.#accept(game, contradicts(game, this.latest));
  }

  /** An older revision is mostly a late answer. One that is older when asked for afresh is not. */
  async #checkForRestore() {
    const { revision } = this.latest;
    const game = await this.seated.fetch().catch(() => null);
    if (game && game.revision < Math.min(revision, this.latest.revision)) this.#accept(game, true);
  }

  /** @param {Snapshot} game @param {boolean} restored */
  #accept(game, restored) {
    if (this.signal.aborted) return;
    if (restored) this.#tellOfRestore(game);
    if (game.online && isYourTurn(game) && !isYourTurn(this.latest)) {
      sound("turn");
      callAttention(msg("It is your turn."));
    }
    this.latest = game;
    this.hear(game);
    followedHere(game, this.signal);
    this.clocks.set(game);
    this.stage.hurry(this.isUrgent);
    this.onGame(game, restored);
  }

  /** @param {Snapshot} game */
  #tellOfRestore(game) {
    const moves = movesOf(game);
    const text = sentences(
      msg("The server was restored from a backup."),
      moves
        ? msg("This game went back to move {number}.", { number: moves })
        : msg("This game went back to its start."),
    );
    pinNotice({ key: `restored ${game.id} ${Date.now()}`, text }, this.signal);
  }

  /** @param {string} problem */
  #warn(problem) {
    const text =
      problem && this.isUrgent ? sentences(problem, msg("Your clock is still running.")) : problem;
    for (const element of [this.stage.banner, this.trouble])
      if (element.textContent !== text) element.textContent = text;
  }
}

/** Whether moves were lost or replaced where no Undo can have done it. @param {Snapshot} game @param {Snapshot} before */
function contradicts(game, before) {
  if (!game.online && game.revision > before.revision) return false;
  const played = new Map(before.log.map(({ number, move }) => [number, move]));
  return (
    movesOf(game) < movesOf(before) ||
    game.log.some(({ number, move }) => (played.get(number) ?? move) !== move)
  );
}
