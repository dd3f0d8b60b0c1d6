/** What only a player sees of themselves. A guest is asked for a name instead. */

/** @import { KeptPlayer } from "../data/stored.js" */
/** @import { Child } from "../types.js" */
/** @import { IconName } from "../widgets/icons.js" */

import { attempt } from "../data/attempt.js";
import { saveExport } from "../data/files.js";
import { player } from "../data/player.js";
import { notificationSetting } from "../settings/notifications.js";
import { goTo } from "../widgets/address.js";
import { button, h, link } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { msg } from "../widgets/messages.js";
import { confirmed, toast } from "../widgets/sheets.js";
import { deviceList } from "./devices.js";
import { askAsPlayer, deletePlayer, signOut } from "./identity.js";
import { openRecoveryCode } from "./recovery.js";
import { entryForm } from "./sign-up.js";

/** @param {string} title @param {...Child} children */
export const playerPanel = (title, ...children) =>
  h("section", { class: "panel player-panel" }, h("h2", {}, title), children);

/** @param {() => Promise<void>} redraw once a guest has become a player */
export async function accountPanels(redraw) {
  const own = player();
  if (!own) return [entryPanel(redraw)];
  /** @param {IconName} name @param {string} label @param {(own: KeptPlayer) => Promise<void>} action */
  const item = (name, label, action, look = "") =>
    button(
      [icon(name), label],
      attempt(() => action(own)),
      `menu-item ${look}`,
    );
  const menu = h(
    "div",
    { class: "menu" },
    link([icon("chart"), msg("Your profile")], `#/player/${own.id}`, "menu-item"),
    item("turn", msg("Make a new recovery code"), renewRecoveryCode),
    item("file", msg("Export your data"), exportPlayer),
    item("exit", msg("Sign out"), askToSignOut),
    item("bin", msg("Delete your account"), askToDelete, "urgent"),
  );
  return [
    playerPanel(msg("Your devices"), await deviceList(), notificationSetting()),
    playerPanel(msg("{name}’s account", { name: own.name }), menu),
  ];
}

/** @param {() => Promise<void>} redraw */
function entryPanel(redraw) {
  const why = msg("With a name you keep your games on any device, and can earn a rating.");
  const form = entryForm(why, async (recovery) => {
    if (recovery) await openRecoveryCode(recovery);
    await attempt(redraw)();
  });
  return playerPanel(msg("Who is playing?"), form.element);
}

async function renewRecoveryCode() {
  const words = h("p", {}, msg("The code that you have now will stop working."));
  if (!(await confirmed(msg("Make a new recovery code?"), words, msg("Make a new code")))) return;
  const { recovery } = await askAsPlayer("players/{id}/recovery", { body: {} });
  await openRecoveryCode(recovery);
}

async function exportPlayer() {
  saveExport("clifftop-player", await askAsPlayer("players/{id}/export", {}));
}

async function askToSignOut() {
  const { devices } = await askAsPlayer("players/{id}/devices", {});
  const words = [
    h("p", {}, msg("Your games stay yours, but this browser will no longer show them.")),
    devices.length === 1 &&
      h(
        "p",
        { class: "caution" },
        msg("This is your only device, so only your recovery code can sign you in again."),
      ),
  ];
  if (!(await confirmed(msg("Sign out?"), words, msg("Sign out")))) return;
  await signOut();
  goTo("#/");
  toast(msg("You are signed out."));
}

/** @param {KeptPlayer} own */
async function askToDelete({ name }) {
  const words = [
    h(
      "p",
      {},
      msg("Your name, ratings and devices are erased, and you resign your unfinished games."),
    ),
    h("p", {}, msg("Games that others played with you are kept, without your name.")),
    h(
      "p",
      { class: "caution" },
      msg("This cannot be undone. You may want to export your data first."),
    ),
  ];
  if (!(await confirmed(msg("Delete {name}?", { name }), words, msg("Delete for good")))) return;
  await deletePlayer();
  goTo("#/");
  toast(msg("{name} has been deleted.", { name }));
}
