/** The screen of a game being played. It shows what the server says, in order, one move at a time. */

/** @import { Showing } from "../stage/stage.js" */
/** @import { LogEntry, Frame, Snapshot } from "../types.js" */

import { Refused } from "../data/api.js";
import { areOut, frameOf, isCancelled, isYourTurn, movesOf } from "../data/snapshots.js";
import { keepGame, keptGame } from "../data/storage.js";
import { summaries } from "../data/summaries.js";
import { warnIfFleeting } from "../notices/fleeting.js";
import { createLobby } from "../seats/lobby.js";
import { unopenedRematch } from "../seats/rematch.js";
import { Seated } from "../seats/seated.js";
import { noteResult } from "../setup/ladder.js";
import { growingLog } from "../stage/log.js";
import { pause } from "../stage/pace.js";
import { playersOf } from "../stage/players.js";
import { Stage } from "../stage/stage.js";
import { goTo } from "../widgets/address.js";
import { announce, fill, refill } from "../widgets/dom.js";
import { msg, sentences } from "../widgets/messages.js";
import { toast } from "../widgets/sheets.js";
import { sound } from "../widgets/sounds.js";
import { curtainFor } from "./curtain.js";
import { drawNote } from "./draws.js";
import { finaleOf, openEnding } from "./ending.js";
import { wayBack } from "./heading.js";
import { showHint } from "./hint.js";
import { Live } from "./live.js";
import { openMenu } from "./menu.js";
import { promptFor, showInTitle } from "./prompts.js";
import { showSeries } from "./series.js";
import { openingNote, outNote } from "./shelf.js";
import { openPhrases } from "./talk.js";
import { gameTools } from "./tools.js";
import { isMeant } from "./warning.js";

const MOST_REPLAYED = 14;

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [id = ""], signal) {
  const [seated, game] = await Seated.open(id);
  if (!signal.aborted) new GameScreen(screen, seated, game, signal).start();
}

/** Online, a phrase or an offer raises the revision too. @param {Snapshot} game @param {Snapshot} before */
const hasSamePosition = (game, before) =>
  game.revision === before.revision ||
  (game.online &&
    [game, before].every(({ status }) => status === "playing") &&
    movesOf(game) === movesOf(before));

class GameScreen {
  /** Changes wait here while an earlier one is being shown. */
  #queue = Promise.resolve();
  /** The number of the log entry that this page's own move will be. */
  #ownMove = 0;
  /** Whose cards are out from behind the curtain. @type {number | null} */
  #revealed = null;
  /** @type {Awaited<ReturnType<typeof createLobby>> | null} */
  #lobby = null;
  /** @type {ReturnType<typeof openEnding> | null} */
  #ending = null;
  /** A player who is out has asked not to be shown each move. */
  #skipping = false;
  /** Told of each game that comes to rest on the screen. @type {Set<() => void>} */
  listeners = new Set();

  /** @param {HTMLElement} screen @param {Seated} seated @param {Snapshot} game @param {AbortSignal} signal */
  constructor(screen, seated, game, signal) {
    this.screen = screen;
    this.seated = seated;
    this.game = game;
    this.signal = signal;
    const acts = {
      // Somebody in the middle of a move means that move, and not the turn before it.
      undo: async () => (this.stage.isHalfMade ? this.stage.cancel() : this.undo()),
      hint: () => showHint(this.stage, seated, () => this.game.revision),
      talk: () => openPhrases(this.live),
      menu: () => openMenu(seated, this),
    };
    this.tools = gameTools(game, acts, signal);
    this.stage = new Stage(screen, seated.kit, {
      title: seated.kit.facts.title,
      back: wayBack(game),
      tools: this.tools.elements,
      signal,
    });
    this.showLog = growingLog(this.stage.aside, game.id);
    this.stage.onMove = (move) => this.#play(move);
    this.live = new Live(seated, game, this.stage, signal);
    this.live.onGame = (next, restored) => this.#enqueue(() => this.#present(next, restored));
  }

  start() {
    const { game, seated } = this;
    const { seen, pending } = keptGame(game.id);
    if (seated.isOwn) keepGame(game.id, { removed: false });
    // What the others did while this page was closed is shown before anything can be tapped.
    this.#enqueue(async () => {
      await this.#prepare(game);
      if (game.status === "playing" && seen !== undefined) await this.#replay(game, seen, true);
      this.#settle(game);
      warnIfFleeting(seated, this.signal);
      // Online, the server knows whether only a phrase or an offer has come in between.
      if (pending && (pending.revision === game.revision || (game.online && isYourTurn(game))))
        void this.#send(pending);
    });
  }

  undo = async () => {
    // The computer may have answered while the menu was open, and that answer goes too.
    const { revision } = await this.seated.fetch();
    const game = await this.seated.ask("games/{id}/undo", { body: { revision } });
    this.#revealed = null;
    this.live.receive(game);
    announce(msg("The turn was taken back."));
  };

  /** @param {() => Promise<void>} work */
  #enqueue(work) {
    this.#queue = this.#queue
      .then(() => (this.signal.aborted ? undefined : work()))
      .catch(reportError);
  }

  /** @param {Snapshot} received @param {boolean} restored */
  async #present(received, restored) {
    const before = this.game;
    const lacksSummary = received.result && received.view && !this.seated.summary;
    if (hasSamePosition(received, before) && !restored && !lacksSummary) {
      // The steps are kept, and with them a half-made move.
      this.game = {
        ...before,
        revision: received.revision,
        draw_offers: received.draw_offers,
        seats: received.seats,
        spectators: received.spectators,
        ui: { ...before.ui, compiling: received.ui.compiling },
      };
      this.#lobby?.update(received);
      if (this.#lobby) return;
      this.stage.update({
        players: playersOf(this.seated.kit.facts, this.game),
        ...(isYourTurn(before) ? {} : promptFor(this.seated, this.game)),
      });
      this.stage.rearrange(() => this.#drawAround());
      return;
    }
    if (restored) this.#revealed = null;
    this.#skipping &&= areOut(received.you, received.ui.out);
    const game = await this.#withRevealed(received);
    await this.#prepare(game);
    if (!restored) await this.#replay(game, movesOf(before), false);
    this.#settle(game);
    // Online, it was heard as soon as the news came.
    const hasReturned =
      isYourTurn(game) &&
      game.log.some(({ number, seat }) => number > movesOf(before) && !game.you.includes(seat));
    if (hasReturned && !game.online && !this.signal.aborted) sound("turn");
    if (game.result && !before.result && !isCancelled(game.result)) void this.#celebrate(game);
    if (game.result) this.#ending?.update();
    else this.#ending?.dialog.close();
  }

  /** Gets what showing `game` takes: a waiting room, or its ratings and the news of its rematch. @param {Snapshot} game */
  async #prepare(game) {
    const { seated } = this;
    if (Boolean(game.view) === Boolean(this.#lobby)) {
      this.#lobby = game.view ? null : await createLobby(seated, game, this.live.trouble);
      fill(this.screen, this.#lobby?.element ?? this.stage.element);
    }
    if (!game.result || !game.view) return;
    [seated.summary] = await summaries([game.id]).catch(() => [seated.summary]);
    if (game.rated)
      seated.ratings ??= await seated.ask("ui/games/{id}/ratings", {}).catch(() => null);
  }

  /** The curtain falls as soon as somebody else has to decide, or a move is taken back. @param {Snapshot} game */
  async #withRevealed(game) {
    if (game.to_move !== this.#revealed || movesOf(game) < movesOf(this.game))
      this.#revealed = null;
    if (this.#revealed === null) return game;
    const own = await this.seated.fetch(this.#revealed).catch(() => null);
    return own?.revision === game.revision ? own : game;
  }

  /** Shows the moves after number `seen`, one by one. @param {Snapshot} game @param {number} seen @param {boolean} fromScratch */
  async #replay(game, seen, fromScratch) {
    const fresh = game.log.filter(({ number }) => number > seen).slice(-MOST_REPLAYED);
    const isOwn = (/** @type {LogEntry} */ { number, seat }) =>
      number === this.#ownMove ||
      (this.#ownMove > 0 &&
        number > this.#ownMove &&
        game.you.includes(seat) &&
        fresh[0].number === this.#ownMove);
    if (!fresh.length || (fromScratch && fresh.every(({ seat }) => game.you.includes(seat))))
      return;
    const first = fresh[0].number - 1;
    const isShownApart = (/** @type {LogEntry} */ entry) => !isOwn(entry) || entry.ui.news?.length;
    const needsFrames = fromScratch || (fresh.length > 1 && fresh.some(isShownApart));
    const frames = needsFrames ? await this.seated.frames(first).catch(() => []) : [];
    if (fromScratch && frames[0])
      this.stage.show({
        ...this.#showing(game, first, frames[0]),
        say: msg("Since you last looked…"),
      });
    for (const entry of fresh) {
      const showing = this.#showing(game, entry.number, frames[entry.number - first]);
      if (this.signal.aborted || this.#skipping) break;
      // Nobody's clock pays for a show: the log has what is passed over.
      if (this.live.isUrgent && entry.number < movesOf(this.live.latest)) announce(entry.text);
      else if (!isOwn(entry)) await this.stage.perform(entry, showing);
      else await this.stage.acknowledge(entry, showing);
    }
    this.#ownMove = 0;
  }

  /** @param {Snapshot} game @param {number} moves @param {Frame} [frame] @returns {Showing} */
  #showing(game, moves, frame = frameOf(game)) {
    const entries = game.log.filter(({ number }) => number <= moves);
    return {
      frame,
      entries,
      players: playersOf(this.seated.kit.facts, game),
      secrets: game.ui.secrets,
    };
  }

  /** Shows a game at rest. @param {Snapshot} game */
  #settle(game) {
    if (this.signal.aborted) return;
    this.game = game;
    showInTitle(this.seated, game);
    const seen = this.#lobby ? {} : { seen: movesOf(game) };
    if (this.seated.isOwn) keepGame(game.id, { revision: game.revision, ...seen });
    if (this.#lobby) return void this.#lobby.update(game);
    const showing = this.#showing(game, movesOf(game));
    this.stage.show({
      ...showing,
      ...promptFor(this.seated, game),
      curtain: curtainFor(this.seated, game, (seat) => this.#reveal(seat)),
    });
    this.#drawAround();
    this.showLog(game.log, showing.players);
    noteResult(game);
    for (const listener of this.listeners) listener();
    const next = game.result && this.seated.summary && unopenedRematch(this.seated.summary);
    if (next) goTo(`#/game/${next}`);
  }

  /** What stands above and below the board. */
  #drawAround() {
    const skip = () => {
      this.#skipping = true;
      this.#drawAround();
    };
    const { game, stage } = this;
    this.tools.update(game);
    showSeries(stage, game);
    const note =
      outNote(game, this.#skipping, skip) ??
      drawNote(this.live, game) ??
      openingNote(this.seated, game, this.live.clocks.countdown);
    // A button that is replaced in the middle of a tap can miss it.
    if (note?.textContent !== stage.shelf.textContent) refill(stage.shelf, note);
  }

  /** @param {number} seat */
  async #reveal(seat) {
    const own = await this.seated.fetch(seat);
    if (own.revision !== this.game.revision) return;
    this.#revealed = seat;
    this.#settle(own);
  }

  /** @param {string} move */
  async #play(move) {
    const { game } = this;
    if (!(await isMeant(this.seated, game, move))) this.stage.cancel();
    else if (hasSamePosition(this.game, game)) await this.#send({ revision: game.revision, move });
  }

  /** @param {{ revision: number, move: string }} pending */
  async #send(pending) {
    const delayed = (/** @type {string} */ why) =>
      this.stage.update({
        lead: msg("Your move is not lost."),
        say: sentences(why, msg("Sending it again")),
        busy: true,
      });
    this.#ownMove = movesOf(this.game) + 1;
    if (this.stage.showing?.say) this.stage.update({ say: "" });
    try {
      this.live.receive(await this.seated.send(pending, delayed, this.signal));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#ownMove = 0;
      // If the game has moved on, by a double tap or in another tab, that is no cause for alarm.
      if (error.status === 409)
        return this.seated.fetch().then(
          (game) => this.live.receive(game),
          () => {},
        );
      if (this.signal.aborted) return;
      toast(error.message);
      this.stage.cancel();
      this.#settle(this.game);
    }
  }

  /** @param {Snapshot} game */
  async #celebrate(game) {
    const [finale] = await Promise.all([finaleOf(this.seated.kit, game), pause(1100)]);
    const stands = this.game.result && movesOf(this.game) === movesOf(game);
    if (!this.signal.aborted && stands && !document.querySelector("dialog"))
      this.#ending = openEnding(this.seated, this.game, finale);
  }
}
