/** A player's home-screen app opens this at every start. Its storage may be its own, and empty. */

import { Refused } from "../data/api.js";
import { player } from "../data/player.js";
import { keptIds, recall, remember } from "../data/storage.js";
import { fill } from "../widgets/dom.js";
import { isInstalledApp } from "./device-label.js";
import { goHome, ownerOf, signInQuestion } from "./device-link.js";
import { signIn } from "./identity.js";

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [code = ""], signal) {
  const finish = () => {
    remember("app", code);
    if (!signal.aborted) goHome();
  };
  if (code === recall("app", "")) return finish();
  try {
    const owner = await ownerOf(code);
    if (owner.id === player()?.id) return finish();
    // Anybody can send such a link, and must not gain somebody else's games by it.
    if (!isInstalledApp() || player() || keptIds().length)
      return void fill(screen, signInQuestion(owner, code, finish));
    await signIn(code);
  } catch (error) {
    const isStale = error instanceof Refused && [403, 422].includes(error.status);
    if (!isStale) throw error;
  }
  finish();
}
