/** What the static site says in place of anything that needs a second device. */

import { h } from "../widgets/dom.js";
import { rich } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";

const COMMAND = "make run ARGS=--share";

export const needsServer = () =>
  h(
    "p",
    { class: "caution" },
    rich("This needs a server. To host one, get Clifftop’s code on a computer and run {command}.", {
      command: h("code", {}, COMMAND),
    }),
  );

/** @param {string} title */
export const openNeedsServer = (title) => sheet(title, needsServer());
