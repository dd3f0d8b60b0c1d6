/** Keeps the page and the server agreed on who is signed in here. */

import { ask, Refused } from "../data/api.js";
import { player, playerToken } from "../data/player.js";
import { recall, remember } from "../data/storage.js";
import { updateNotificationLanguage } from "../settings/notifications.js";
import { sleep } from "../stage/pace.js";
import { h, link } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
import { claimGames } from "./claims.js";
import { askSession, forgetPlayer, ignoreRefusal, isLeaving, keepPlayer } from "./identity.js";

const PATIENCE_MS = 3000;

/**
 * Resolves when the first screen may be shown. That waits for the server only if the storage is
 * empty, as it is after Safari has cleared it, since the cookie may then know of a player.
 * @param {() => Promise<void>} redraw shows the screen again, for somebody else
 */
export async function watchSession(redraw) {
  let isShown = false;
  /** @type {Promise<void> | null} */
  let checking = null;
  const check = () => {
    checking ??= agree(async () => {
      if (isShown) await redraw();
    })
      .catch(ignoreRefusal)
      .finally(() => {
        checking = null;
      });
    return checking;
  };
  const first = check();
  addEventListener("tokenrefused", () => player() && check());
  addEventListener("online", check);
  if (!player() && !recall("greeted", false)) await Promise.race([first, sleep(PATIENCE_MS)]);
  isShown = true;
}

/** Only the server's word signs anybody out, never a failure to reach it. @param {() => Promise<void>} redraw */
async function agree(redraw) {
  const kept = player();
  const isOutdated = () => isLeaving || playerToken() !== (kept?.token ?? null);
  const { player: known } = await askSession(playerToken());
  // A hotel's network may answer with a page of its own.
  if (known === undefined || isOutdated()) return;
  remember("greeted", true);
  if (known) {
    if (known.token === kept?.token) remember("player", { ...kept, ...player(), name: known.name });
    else {
      keepPlayer(known);
      await redraw();
    }
    await claimGames();
    await updateNotificationLanguage();
  } else if (kept) {
    const isDeleted = await isGone(kept.id);
    if (isOutdated()) return;
    forgetPlayer();
    await redraw();
    tellSignedOut(kept.name, isDeleted);
  }
}

/** @param {string} id */
const isGone = (id) =>
  ask("players/{id}", { params: { id } }).then(
    () => false,
    (error) => error instanceof Refused && error.status === 404,
  );

/** @param {string} name @param {boolean} isDeleted */
function tellSignedOut(name, isDeleted) {
  const why = isDeleted
    ? msg("The account {name} has been deleted. You can still play as a guest.", { name })
    : msg("This device was taken off {name}’s list of devices. The games are safe.", { name });
  const footer = !isDeleted && link(msg("Sign in again"), "#/account", "primary");
  sheet(msg("You are signed out"), h("p", {}, why), { footer });
}
