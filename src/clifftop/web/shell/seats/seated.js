/** This browser's dealings with one game: whose view it asks for, and sending a move until it lands. */

/** @import { Asking, GameRoute } from "../data/routes.js" */
/** @import { RatingChange } from "../models.js" */
/** @import { Kit, Snapshot, Summary } from "../types.js" */

import { ask, Refused } from "../data/api.js";
import { kitOf } from "../data/catalog.js";
import { tokenFor } from "../data/player.js";
import { rulesOf } from "../data/snapshots.js";
import { keepGame, keptGame } from "../data/storage.js";
import { sleep } from "../stage/pace.js";

const RESEND_MS = 1000;

export class Seated {
  /** Once the game is over, it tells of the rematch. @type {Summary | null} */
  summary = null;
  /** Once a rated game is over; empty if it did not count. @type {RatingChange[] | null} */
  ratings = null;

  /** @param {Snapshot} game @param {Kit} kit @param {number} revisionSeen the last shown before `game` was asked for */
  constructor(game, kit, revisionSeen) {
    this.revisionSeen = revisionSeen;
    this.id = game.id;
    this.kit = kit;
    /** It may be the player's own, which must never be put in a link. */
    this.token = tokenFor(game.id);
    /** Nothing is kept of a game that is only watched. */
    this.isOwn = Boolean(keptGame(game.id).token) || game.you.length > 0 || game.ui.hosts;
    /** Several people share this device, and have secrets from each other. */
    this.curtained = kit.facts.has_secrets && game.you.length > 1 && !game.ui.open_hands;
    /** The view that is safe to show unasked. */
    this.seat = this.curtained ? "public" : undefined;
  }

  /** @param {string} id @returns {Promise<[Seated, Snapshot]>} */
  static async open(id) {
    const [token, { revision = 0 }] = [tokenFor(id), keptGame(id)];
    const game = await ask("games/{id}", { params: { id, ui: "", seat: "public" }, token });
    const seated = new Seated(game, await kitOf(game.game, rulesOf(game)), revision);
    return [
      seated,
      seated.curtained || !seated.kit.facts.has_secrets ? game : await seated.fetch(),
    ];
  }

  /**
   * Asks as this seat, for the view that is safe to show.
   * @template {GameRoute} R @param {R} route @param {Asking<R>} asking
   */
  ask(route, asking) {
    const params = { id: this.id, ui: "", seat: this.seat, ...asking.params };
    return ask(route, Object.assign({}, asking, { params, token: asking.token ?? this.token }));
  }

  /** @param {string | number} [seat] */
  fetch(seat = this.seat) {
    return this.ask("games/{id}", { params: { seat } });
  }

  /** @param {number} first */
  frames(first) {
    return this.ask("ui/games/{id}/frames", { params: { first } });
  }

  async log(from = 1) {
    return (await this.ask("games/{id}/log", { params: { from } })).log;
  }

  /**
   * The move is kept in the browser until the server has answered, so not even a reload loses it.
   * Its revision makes sending it twice harmless.
   * @param {{ revision: number, move: string }} pending
   * @param {(text: string) => void} delayed
   * @param {AbortSignal} signal
   * @returns {Promise<Snapshot>}
   */
  async send(pending, delayed, signal) {
    keepGame(this.id, { pending });
    for (;;) {
      try {
        const game = await this.ask("games/{id}/moves", { body: pending, seconds: 8 });
        keepGame(this.id, { pending: null });
        return game;
      } catch (error) {
        if (!(error instanceof Refused && error.passing)) keepGame(this.id, { pending: null });
        if (!(error instanceof Refused && error.passing) || signal.aborted) throw error;
        delayed(error.message);
        await sleep(RESEND_MS);
      }
    }
  }
}
