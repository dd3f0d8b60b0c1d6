/** The private link that brings a seat to another device. */

/** @import { Seated } from "./seated.js" */

import { keptGame } from "../data/storage.js";
import { shareable } from "../sharing/links.js";
import { h, link } from "../widgets/dom.js";
import { msg, sentenceGap } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";

/** @param {Seated} seated @param {string} title */
export async function openSeatLink({ id }, title) {
  // Never the player's own token, which opens all that is theirs.
  const { token } = keptGame(id);
  if (!token)
    return void sheet(title, h("p", {}, msg("Your games open on each of your devices.")), {
      footer: link(msg("Add a device"), "#/account", "primary"),
    });
  const words = h(
    "p",
    {},
    msg("This link opens your seat in any browser."),
    sentenceGap(),
    h("b", {}, msg("Keep it private.")),
    sentenceGap(),
    msg("Whoever has it can play your seat."),
  );
  sheet(title, [words, await shareable(msg("Private link"), `seat/${id}/${token}`)]);
}
