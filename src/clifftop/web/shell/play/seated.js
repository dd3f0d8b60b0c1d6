/** This browser's dealings with one game: whose view it asks for, and sending a move until it lands. */

/** @import { Entry, Frame, Json, Kit, Snapshot, Summary } from "../types.js" */

import { ask, kitOf, Refused } from "../data/api.js";
import { keepGame, keptGame } from "../data/storage.js";
import { sleep } from "../stage/pace.js";

const RESEND_MS = 1000;

export class Seated {
  /** Once the game is over, it tells of the rematch. @type {Summary | null} */
  summary = null;

  /** @param {Snapshot} game @param {Kit} kit @param {number} revisionSeen the last shown before `game` was asked for */
  constructor(game, kit, revisionSeen) {
    this.revisionSeen = revisionSeen;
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
    const { token, revision = 0 } = keptGame(id);
    const game = await ask(`games/${encodeURIComponent(id)}?ui&seat=public`, { token });
    const seated = new Seated(game, await kitOf(game.game), revision);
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

  /** @param {string} route @param {Json} [body] @param {number} [seconds] */
  requestUi(route, body, seconds) {
    return ask(`ui/games/${this.id}${route}`, { token: this.token, body, seconds });
  }

  /** @param {number} first @returns {Promise<Frame[]>} */
  frames(first) {
    return this.requestUi(`/frames?first=${first}${seatQuery(this.seat)}`);
  }

  /** @returns {Promise<Entry[]>} */
  async log(first = 1) {
    const path = `games/${this.id}/log?from=${first}${seatQuery(this.seat)}`;
    return (await ask(path, { token: this.token })).log;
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
