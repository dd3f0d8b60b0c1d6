/** A player's devices: the list, signing one out, and the link that adds another. */

/** @import { Device } from "../models.js" */

import { attempt } from "../data/attempt.js";
import { shareable } from "../sharing/links.js";
import { button, h, refill } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { dated, msg, plural, sentenceGap, sentences, sideBySide } from "../widgets/messages.js";
import { confirmed, sheet } from "../widgets/sheets.js";
import { askAsPlayer, ignoreRefusal } from "./identity.js";

export async function deviceList() {
  const rows = h("ul", { class: "player-rows" });
  const refresh = async () => {
    const { devices } = await askAsPlayer("players/{id}/devices", {});
    if (
      refill(
        rows,
        devices.map((device) => deviceRow(device, refresh)),
      )
    )
      add.focus();
  };
  const add = button(
    [icon("plus"), msg("Add a device")],
    attempt(() => openDeviceLink(() => refresh().catch(ignoreRefusal))),
  );
  await refresh();
  return [rows, add];
}

/** @param {Device} device @param {() => Promise<void>} refresh */
function deviceRow({ id, label, seen, notified, current }, refresh) {
  const device = label || msg("Unknown device");
  const revoke = attempt(async () => {
    const words = msg("That device will be signed out. Your games stay as they are.");
    const title = msg("Remove {device}?", { device });
    if (!(await confirmed(title, h("p", {}, words), msg("Remove")))) return;
    await askAsPlayer("players/{id}/devices/{device}/revoke", { params: { device: id }, body: {} });
    await refresh();
  });
  const remove = button(msg("Remove"), revoke, "quiet");
  remove.setAttribute("aria-label", msg("Remove {device}", { device }));
  remove.dataset.key = id;
  const date = dated(new Date(seen * 1000), { dateStyle: "medium" });
  const facts = sideBySide(
    current ? msg("This device") : msg("Last seen {date}", { date }),
    notified && msg("Gets notifications"),
  );
  return h("li", {}, h("span", {}, h("b", {}, device), h("small", {}, facts)), !current && remove);
}

/** @param {() => unknown} closed */
async function openDeviceLink(closed) {
  const { code, seconds } = await askAsPlayer("players/{id}/links", { body: {} });
  const words = sentences(
    msg("Scan the code or open the link on your other device."),
    plural(
      "It works once, within {count} minute.",
      "It works once, within {count} minutes.",
      Math.round(seconds / 60),
    ),
  );
  const body = [
    h("p", {}, words, sentenceGap(), h("b", {}, msg("Keep it private."))),
    await shareable(msg("Private link"), `device/${code}`),
  ];
  sheet(msg("Add a device"), body).addEventListener("close", closed);
}
