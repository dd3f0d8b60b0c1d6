/** What happened to the player unasked. It stays in the prompt until there has been time to read it. */

/** @import { Entry } from "../types.js" */

import { readingTime, sleep } from "./pace.js";

export class News {
  /** @type {Entry | null} */
  entry = null;
  /** Later moves wait for this. The player's own taps do not. */
  read = Promise.resolve();
  #stopWaiting = () => {};
  #hurried = false;

  /** @param {() => void} expired called when the news leaves by itself */
  constructor(expired) {
    this.expired = expired;
  }

  get hurried() {
    return this.#hurried;
  }

  /** While it is on, no move waits for words to be read. */
  set hurried(hurried) {
    this.#hurried = hurried;
    if (hurried) this.#stopWaiting();
  }

  /** @param {Entry} entry */
  hold(entry) {
    this.entry = entry;
    const timeIsUp = sleep(readingTime(entry.text)).then(() => {
      if (this.entry !== entry) return;
      this.entry = null;
      this.expired();
    });
    this.read = new Promise((resolve) => {
      this.#stopWaiting = resolve;
      void timeIsUp.then(resolve);
    });
    if (this.#hurried) this.#stopWaiting();
  }

  /** The player has gone on, so it has been read. */
  dismiss() {
    this.entry = null;
    this.read = Promise.resolve();
  }

  /** The news, if it tells of this move. @param {Entry | undefined} entry */
  about(entry) {
    const news = this.entry;
    return news && news.seat === entry?.seat && news.move === entry.move ? news : null;
  }
}
