/** Starts a worker with Python in it when it is first wanted, and again if it fails. */

import { Refused } from "../shell/data/api.js";
import { msg } from "../shell/widgets/messages.js";
import { connect } from "./channel.js";
import { obtain, own } from "./downloads.js";

/** @typedef {{ worker: Worker, channel: ReturnType<typeof connect>, added: Map<string, Promise<unknown>> }} Running */

export const pythonFailed = () =>
  new Refused(500, msg("Something went wrong in this tab. Your games are safe: try again."));

export class Python {
  /** @type {Promise<Running> | null} */
  #running = null;
  isStarted = false;

  /**
   * @param {string[]} packs those that it starts with
   * @param {Parameters<typeof connect>[1]} services what it may ask of the page
   * @param {[string, ...unknown[]]} [opening] its first call
   */
  constructor(packs, services, opening) {
    this.packs = packs;
    this.services = services;
    this.opening = opening;
  }

  /** Resolves once it runs, and has the files of that pack too. @param {string} [pack] */
  async ready(pack) {
    const files = pack ? obtain(own.packs[pack]) : null;
    this.#running ??= this.#start();
    const [running, blob] = await Promise.all([this.#running, files]);
    if (pack && !running.added.has(pack)) running.added.set(pack, this.#call(running, "add", blob));
    if (pack) await running.added.get(pack);
  }

  /** @param {string} name @param {...unknown} values */
  async call(name, ...values) {
    this.#running ??= this.#start();
    return this.#call(await this.#running, name, ...values);
  }

  /** @returns {Promise<Running>} */
  async #start() {
    const blobs = await Promise.all(this.packs.map((name) => obtain(own.packs[name]))).catch(
      (error) => {
        this.#running = null;
        throw error;
      },
    );
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const running = { worker, channel: connect(worker, this.services), added: new Map() };
    worker.onerror = ({ message }) => running.channel.fail(message || "unloadable");
    await this.#call(running, "start", ...blobs);
    if (this.opening) await this.#call(running, ...this.opening);
    this.isStarted = true;
    return running;
  }

  /** A worker that fails is replaced, since all that matters is in the store. @param {Running} running @param {string} name @param {...unknown} values */
  async #call({ worker, channel }, name, ...values) {
    const { value, trouble } = await channel.call(name, ...values);
    if (!trouble) return value;
    reportError(new Error(trouble));
    worker.terminate();
    channel.fail(trouble);
    [this.#running, this.isStarted] = [null, false];
    throw pythonFailed();
  }
}
