/** Makes this browser a player's, or a guest's again. */

/** @import { Asking, Route } from "../data/routes.js" */
/** @import { KeptPlayer } from "../data/stored.js" */

import { ask, Refused } from "../data/api.js";
import { player } from "../data/player.js";
import { keepGame, keptGame, knownIds, remember } from "../data/storage.js";
import { claimGames } from "./claims.js";
import { deviceLabel } from "./device-label.js";

const OF_A_PLAYER = /^(player-[\w-]{32}|seat-[\w-]{40})$/;
const SESSION_SECONDS = 10;

/**
 * Asks about the player who is signed in here.
 * @template {Route} R @param {R} route @param {Asking<R>} asking
 */
export function askAsPlayer(route, asking) {
  const { id, token } = player() ?? {};
  return ask(route, Object.assign({}, asking, { params: { id, ...asking.params }, token }));
}

/** Whose the token is, or else the cookie, which this also renews. @param {string | null} token */
export const askSession = (token) => ask("../session", { token, seconds: SESSION_SECONDS });

/** @param {string} name @returns {Promise<string>} the recovery code */
export async function signUp(name) {
  const signedUp = await ask("players", { body: { name, device: deviceLabel() } });
  await becomeNew(signedUp);
  return signedUp.recovery;
}

/** Whoever was signed in here is signed out, but only if the code is good. @param {string} code */
export async function signIn(code) {
  const signedIn = await ask("devices", { body: { code, device: deviceLabel() } });
  if (player()) await signOut().catch(ignoreRefusal);
  await becomeNew(signedIn);
}

/** The server must hear of it, or the cookie would sign the player in again. */
export async function signOut() {
  const { devices } = await askAsPlayer("players/{id}/devices", {});
  const device = devices.find(({ current }) => current)?.id;
  await leaveBy(() =>
    askAsPlayer("players/{id}/devices/{device}/revoke", { params: { device }, body: {} }),
  );
}

export const deletePlayer = () => leaveBy(() => askAsPlayer("players/{id}/delete", { body: {} }));

/** While it is set, a token that stops working is no news. */
export let isLeaving = false;

/** @param {() => Promise<unknown>} request */
async function leaveBy(request) {
  isLeaving = true;
  try {
    await request();
    forgetPlayer();
    // Only the server can take its cookie back.
    await askSession(null).then(refreshManifest, ignoreRefusal);
  } finally {
    isLeaving = false;
  }
}

/** @param {KeptPlayer} signedIn */
export function keepPlayer({ id, name, token }) {
  if (player()) forgetPlayer();
  remember("player", { id, name, token, claiming: true });
}

/** The next person at this browser gets none of the player's seats. */
export function forgetPlayer() {
  remember("player", null);
  // A repeated join with it would get the same seat again.
  remember("key", "");
  for (const id of knownIds()) {
    const { token, others = [], claimed } = keptGame(id);
    const held = [...(token && !claimed ? [token] : []), ...others];
    const [first = null, ...rest] = held.filter((each) => !OF_A_PLAYER.test(each));
    if (first !== token || rest.length < others.length || !token)
      keepGame(id, { token: first, others: rest, claimed: false, pending: null });
  }
}

/** What fails here is done again at the next load. @param {KeptPlayer} signedIn */
async function becomeNew(signedIn) {
  keepPlayer(signedIn);
  const cookieSet = askSession(signedIn.token).then(refreshManifest, ignoreRefusal);
  await Promise.all([cookieSet, claimGames().catch(ignoreRefusal)]);
}

/** With the cookie, the manifest starts a home-screen app from a link that signs it in. */
function refreshManifest() {
  const link = document.querySelector("link[rel=manifest]");
  link?.setAttribute("href", `manifest.webmanifest?${Date.now()}`);
}

/** @param {unknown} error */
export function ignoreRefusal(error) {
  if (!(error instanceof Refused)) throw error;
}
