/** Steps through a game as this player could see it, with its review once it is over. */

/** @import { Scene } from "../stage/stage.js" */
/** @import { Entry, Frame, Snapshot } from "../types.js" */

import { follow } from "../data/connection.js";
import { levelField } from "../home/seats.js";
import { enter } from "../home/setup.js";
import { Live } from "../play/live.js";
import { titleFor } from "../play/prompts.js";
import { Seated } from "../play/seated.js";
import { shelfNote } from "../play/shelf.js";
import { isComputer, isYourTurn, movesOf, playersOf } from "../play/words.js";
import { logList, scrollLog } from "../stage/log.js";
import { Stage } from "../stage/stage.js";
import { goTo } from "../widgets/address.js";
import { announce, button, h, link, refill } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { attempt, sheet, toast } from "../widgets/sheets.js";
import { repeatable } from "../widgets/taps.js";
import { Review } from "./review.js";

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [id = "", where = "last"], signal) {
  const [seated, game] = await Seated.open(id);
  if (!game.view) return goTo(`#/game/${id}`, { replace: true });
  // With several seats, the server would otherwise answer for whichever is to move.
  seated.seat ??= seated.kit.facts.has_secrets && game.you.length > 1 ? "public" : undefined;
  const entries = await seated.log();
  if (signal.aborted) return;
  const title = `${seated.kit.facts.title}: ${game.result ? "review" : "the game so far"}`;
  const stage = new Stage(screen, seated.kit, { title, back: `#/game/${id}`, signal });
  const replay = new Replay(stage, seated, game, entries);
  if (game.online && !game.result) keepUp(replay, signal);
  else leaveIfRestored(seated, game, signal);
  await replay.go(/^\d+$/.test(where) ? Number(where) : entries.length);
  addEventListener(
    "keydown",
    (event) => {
      const to = {
        ArrowLeft: replay.at - 1,
        ArrowRight: replay.at + 1,
        Home: 0,
        End: entries.length,
      }[event.key];
      if (to !== undefined && !event.altKey && !event.metaKey && !document.querySelector("dialog"))
        void replay.go(to);
    },
    { signal },
  );
  if (game.result) void new Review(replay, where === "review").run(signal);
}

/** The game goes on while you look back, and so do its clocks. @param {Replay} replay @param {AbortSignal} signal */
function keepUp(replay, signal) {
  const { seated, stage, entries } = replay;
  const live = new Live(seated, replay.game, stage, signal);
  const back = `#/game/${seated.id}`;
  const tell = () => {
    const game = live.latest;
    document.title = titleFor(seated, game);
    const yours = isYourTurn(game);
    const words = yours ? h("b", {}, "It is your turn.") : "The game goes on.";
    const note = shelfNote(words, link("Back to the game", back, yours ? "primary" : ""));
    if (note.textContent === stage.shelf.textContent) return;
    refill(stage.shelf, note);
    if (yours) announce("It is your turn.");
  };
  live.onGame = async (game, restored) => {
    if (game.result || restored) return goTo(back, { replace: true });
    tell();
    if (movesOf(game) <= entries.length) return;
    for (const entry of await seated.log(entries.length + 1).catch(() => []))
      entries[entry.number - 1] = entry;
    await replay.go(replay.at);
  };
  tell();
}

/** The game's own screen then says so. @param {Seated} seated @param {Snapshot} game @param {AbortSignal} signal */
function leaveIfRestored({ id, token, seat }, game, signal) {
  const check = (/** @type {Snapshot} */ { revision }) =>
    revision < game.revision && goTo(`#/game/${id}`, { replace: true });
  follow(id, { token, seat }, { game: check, trouble() {} }, signal);
}

export class Replay {
  /** How many moves have been played in the position shown. */
  at = 0;
  /** Counts changes of position, so that a slower one can tell that it was overtaken. */
  visit = 0;
  onGo = () => {};
  /** @type {Frame[]} */
  #frames = [];

  /** @param {Stage} stage @param {Seated} seated @param {Snapshot} game @param {Entry[]} entries */
  constructor(stage, seated, game, entries) {
    this.stage = stage;
    this.seated = seated;
    this.game = game;
    this.entries = entries;
    this.players = playersOf(seated.kit.facts, game).map((player) =>
      game.online && !player.isViewer ? { ...player, role: "", away: false } : player,
    );
  }

  /** @param {number} wanted @param {Partial<Scene>} [more] */
  async go(wanted, more = {}) {
    const at = Math.min(Math.max(wanted, 0), this.entries.length);
    const visit = ++this.visit;
    this.at = at;
    if (!this.#frames[at]) {
      const first = Math.max(at - 25, 0);
      await attempt(async () => {
        for (const [n, frame] of (await this.seated.frames(first)).entries())
          this.#frames[first + n] = frame;
      })();
    }
    if (visit !== this.visit || !this.#frames[at]) return;
    const [frame, entries] = [this.#frames[at], this.entries.slice(0, at)];
    const lead = at ? `${at} of ${this.entries.length}.` : "The start.";
    this.stage.show({
      frame,
      entries,
      players: this.players,
      lead,
      say: entries.at(-1)?.text,
      buttons: this.#buttons(frame),
      ...more,
    });
    // A mistake is shown in the position before it.
    const current = more.sketches ? at + 1 : at;
    refill(
      this.stage.aside,
      h("h2", {}, "Log"),
      logList(this.entries, this.players, (number) => this.go(number), current),
    );
    scrollLog(this.stage.aside);
    this.onGo();
  }

  /** Starts a game against the computer from the position shown. @param {number} seat */
  playOn(seat) {
    const level = levelField(
      this.seated.kit.facts,
      this.game.seats.find(isComputer)?.kind ?? "normal",
    );
    const start = attempt(async () =>
      enter(await this.seated.request("/branch", { moves: this.at, seat, level: level.read() })),
    );
    const words = `A new game, with you as ${this.players[seat].name}.${this.seated.kit.facts.has_secrets ? " What you could not see is dealt afresh." : ""} This one is kept.`;
    sheet("Play on from here", [h("p", {}, words), level.element], {
      footer: button("Start", start, "primary"),
    });
  }

  /** @param {Frame} frame */
  #buttons(frame) {
    const { game } = this;
    const mover = frame.view.to_move;
    const seat =
      game.you.length === 1 || (game.you.length && !game.you.includes(mover)) ? game.you[0] : mover;
    const allowed = mover !== null && (game.result || (!game.online && game.you.length > 0));
    const playOn = button("Play on", () =>
      this.seated.curtained && !game.result
        ? toast("Playing on shows a hand, so it waits until the game is over.")
        : this.playOn(seat),
    );
    playOn.setAttribute("aria-label", "Play on from here");
    playOn.disabled = !allowed;
    return [
      iconButton("first", "To the start", () => this.go(0)),
      repeatable(iconButton("back", "One move back", () => this.go(this.at - 1))),
      repeatable(iconButton("next", "One move on", () => this.go(this.at + 1))),
      iconButton("last", "To the end", () => this.go(this.entries.length)),
      (game.result || !game.online) && playOn,
    ];
  }
}
