/** Starts a worker with Python in it when it is first wanted, and again if it fails. */

import { Refused } from "../shell/data/api.js";
import { cached } from "../shell/data/catalog.js";
import { msg } from "../shell/widgets/messages.js";
import { connect } from "./channel.js";
import { downloadFailed, obtain, own } from "./downloads.js";
import { offline, update } from "./offline.js";

/** @typedef {(name: string, ...values: unknown[]) => Promise<unknown>} Call */

export const pythonFailed = () =>
  new Refused(500, msg("Something went wrong in this tab. Your games are safe: try again."));

/** The host may have only a newer version's files by now. */
function notToBeHad() {
  if (offline.newer)
    return new Refused(503, msg("Clifftop was updated. Reload the page: your games are safe."));
  void update();
  return downloadFailed();
}

/** @param {string} name */
const packCalled = (name) =>
  obtain(own.packs[name]).catch(() => {
    throw notToBeHad();
  });

export class Python {
  #current = this.#unstarted();
  /** Told when a worker that had started has crashed. */
  onCrash = () => {};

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

  /** Resolves once it runs, and has the files of those packs too. @param {...string} packs */
  async ready(...packs) {
    const { start, add } = this.#current;
    await Promise.all([start(), ...packs.map((pack) => add(pack))]);
  }

  /** @param {string} name @param {...unknown} values */
  async call(name, ...values) {
    return (await this.#current.start())(name, ...values);
  }

  /** A worker starts once, and is given each pack once. */
  #unstarted() {
    const start = cached(() => this.#start());
    const add = cached(async (/** @type {string} */ pack) => {
      const [call, blob] = await Promise.all([start(), packCalled(pack)]);
      await call("add", blob);
    });
    return { start, add };
  }

  /** @returns {Promise<Call>} */
  async #start() {
    const blobs = await Promise.all(this.packs.map(packCalled));
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const channel = connect(worker, this.services);
    /** @type {Refused | undefined} */
    let failure;
    let hasStarted = false;
    // A worker that fails is replaced, since all that matters is in the store.
    const end = (/** @type {Refused} */ why) => {
      if (failure) return;
      failure = why;
      worker.terminate();
      channel.fail(why.message);
      if (!hasStarted) return;
      this.#current = this.#unstarted();
      this.onCrash();
    };
    // One whose script did not come has no message.
    worker.onerror = ({ message }) => end(message ? pythonFailed() : notToBeHad());
    /** @type {Call} */
    const call = async (name, ...values) => {
      if (failure) throw failure;
      const { value, trouble } = await channel.call(name, ...values);
      if (!trouble) return value;
      if (!failure) reportError(new Error(trouble));
      end(pythonFailed());
      throw failure;
    };
    await call("start", ...blobs);
    if (this.opening) await call(...this.opening);
    hasStarted = true;
    return call;
  }
}
