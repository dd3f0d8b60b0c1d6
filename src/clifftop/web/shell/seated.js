/** This browser's dealings with one game: whose view it asks for, and sending a move until it lands. */

/** @import { Entry, Frame, Json, Kit, Snapshot } from "./types.js" */

import { ask, kitOf, Refused } from "./api.js";
import { sleep } from "./pace.js";
import { keepGame, keptGame } from "./storage.js";

const RESEND_MS = 1000;

export class Seated {
  /** @param {Snapshot} game @param {Kit} kit */
  constructor(game, kit) {
    this.id = game.id;
    this.kit = kit;
    this.token = keptGame(game.id).token;
    /** Several people share this device, and have secrets from each other. */
    this.curtained = kit.facts.has_secrets && game.you.length > 1 && !game.ui.open_hands;
    /** The view that is safe to show unasked. */
    this.seat = this.curtained ? "public" : undefined;
  }

  /** @param {string} id @returns {Promise<[Seated, Snapshot]>} */
  static async open(id) {
    const game = await ask(`games/${encodeURIComponent(id)}?ui&seat=public`, {
      token: keptGame(id).token,
    });
    const seated = new Seated(game, await kitOf(game.game));
    return [
      seated,
      seated.curtained || !seated.kit.facts.has_secrets ? game : await seated.fetch(),
    ];
  }

  /** @param {string | number} [seat] @returns {Promise<Snapshot>} */
  fetch(seat) {
    return this.request("", undefined, seat);
  }

  /** @param {string} route @param {Json} [body] @param {string | number} [seat] */
  request(route, body, seat = this.seat) {
    return ask(`games/${this.id}${route}?ui${seatQuery(seat)}`, { token: this.token, body });
  }

  /** @param {string} route @param {Json} [body] */
  requestUi(route, body) {
    return ask(`ui/games/${this.id}${route}`, { token: this.token, body });
  }

  /** @param {number} first @returns {Promise<Frame[]>} */
  frames(first) {
    return this.requestUi(`/frames?first=${first}${seatQuery(this.seat)}`);
  }

  /** @returns {Promise<Entry[]>} */
  async wholeLog() {
    return (await this.request("/log")).log;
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
        const path = `games/${this.id}/moves?ui${seatQuery(this.seat)}`;
        const game = await ask(path, { token: this.token, body: pending, seconds: 8 });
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

/** @param {string | number | undefined} seat */
const seatQuery = (seat) => (seat === undefined ? "" : `&seat=${seat}`);
