/** The private link that brings a seat to another device. */

/** @import { Seated } from "./seated.js" */

import { shareable } from "../sharing/links.js";
import { h } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";

/** @param {Seated} seated @param {string} title */
export async function openSeatLink({ id, token }, title) {
  const words = h(
    "p",
    {},
    msg("This link opens your seat in any browser."),
    " ",
    h("b", {}, msg("Keep it private.")),
    " ",
    msg("Whoever has it can play your seat."),
  );
  sheet(title, [words, await shareable(msg("Private link"), `seat/${id}/${token}`)]);
}
