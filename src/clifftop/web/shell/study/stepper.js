/** Shows any position of a game, with the buttons that step through it. */

/** @import { Seated } from "../seats/seated.js" */
/** @import { Showing, Stage } from "../stage/stage.js" */
/** @import { LogEntry, Frame, Snapshot } from "../types.js" */

import { attempt } from "../data/attempt.js";
import { player } from "../data/player.js";
import { isComputer } from "../data/snapshots.js";
import { enter } from "../setup/enter.js";
import { levelField } from "../setup/levels.js";
import { logList, scrollLog } from "../stage/log.js";
import { playersOf } from "../stage/players.js";
import { button, h, refill } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { msg, sentences, term } from "../widgets/messages.js";
import { sheet, toast } from "../widgets/sheets.js";
import { repeatable } from "../widgets/taps.js";

export class Stepper {
  /** How many moves have been played in the position shown. */
  at = 0;
  /** Counts changes of position, so that a slower one can tell that it was overtaken. */
  visit = 0;
  onGo = () => {};
  /** @type {Frame[]} */
  #frames = [];

  /** @param {Stage} stage @param {Seated} seated @param {Snapshot} game @param {LogEntry[]} entries */
  constructor(stage, seated, game, entries) {
    this.stage = stage;
    this.seated = seated;
    this.game = game;
    this.entries = entries;
    this.players = playersOf(seated.kit.facts, game).map((each) =>
      game.online && !each.isViewer ? { ...each, role: "", away: false } : each,
    );
  }

  /** @param {number} wanted @param {Partial<Showing>} [more] */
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
    const lead = at
      ? term("moves", "{number} of {total}.", { number: at, total: this.entries.length })
      : msg("The start.");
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
      h("h2", {}, term("of moves", "Log")),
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
    // While the game goes on, only a token that holds the seat may play on from it.
    const own = player();
    const token = this.game.result || this.game.seats[seat].player === own?.id ? own?.token : null;
    const start = attempt(async () =>
      enter(
        await this.seated.ask("games/{id}/branch", {
          body: { moves: this.at, seat, level: level.read() },
          token,
        }),
      ),
    );
    const words = sentences(
      msg("A new game, with you as {player}.", { player: this.players[seat].name }),
      this.seated.kit.facts.has_secrets && msg("What you could not see is dealt afresh."),
      msg("This one is kept."),
    );
    sheet(msg("Play on from here"), [h("p", {}, words), level.element], {
      footer: button(term("a game", "Start"), start, "primary"),
    });
  }

  /** @param {Frame} frame */
  #buttons(frame) {
    const { game } = this;
    const mover = frame.view.to_move;
    const allowed = mover !== null && (game.result || (!game.online && game.you.length > 0));
    // Your own seat, or the one to move if that is yours too, or if you have none.
    const seat =
      mover !== null && (!game.you.length || game.you.includes(mover)) ? mover : game.you[0];
    const playOn = button(term("from this position", "Play on"), () =>
      this.seated.curtained && !game.result
        ? toast(msg("Playing on shows a hand, so it waits until the game is over."))
        : this.playOn(seat),
    );
    playOn.setAttribute("aria-label", msg("Play on from here"));
    playOn.disabled = !allowed;
    return [
      iconButton("first", msg("To the start"), () => this.go(0)),
      repeatable(
        "back",
        iconButton("back", msg("One move back"), () => this.go(this.at - 1)),
      ),
      repeatable(
        "next",
        iconButton("next", msg("One move on"), () => this.go(this.at + 1)),
      ),
      iconButton("last", msg("To the end"), () => this.go(this.entries.length)),
      (game.result || !game.online) && playOn,
    ];
  }
}
