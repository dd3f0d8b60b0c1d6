/** Shows a recovery code, which the server gives only once, so that it is easy to keep. */

import { saveFile } from "../data/files.js";
import { player } from "../data/player.js";
import { copyButton } from "../sharing/links.js";
import { button, h } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { msg, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";

/** @param {string} code @returns {Promise<unknown>} once it is closed, in whatever way */
export function openRecoveryCode(code) {
  const title = msg("Your recovery code");
  const field = h("input", {
    type: "text",
    class: "recovery-code",
    readonly: true,
    value: code,
    "aria-label": title,
  });
  const save = () => {
    const words = msg("This code signs {name} in at {address}", {
      name: player()?.name ?? "",
      address: `${location.origin}${location.pathname}#/account`,
    });
    saveFile("clifftop-recovery-code.txt", `${words}\n\n${code}\n`, "text/plain");
  };
  const body = [
    h("p", {}, msg("If you lose your devices, this code signs you back in. Keep it private.")),
    h(
      "div",
      { class: "sharing" },
      field,
      h(
        "div",
        { class: "actions" },
        copyButton(field, ""),
        button([icon("file"), term("as a file", "Save")], save),
      ),
      h("p", { class: "note" }, msg("No time now? You can make a new one in your account.")),
    ),
  ];
  const dialog = sheet(title, body, {
    footer: button(msg("Done"), () => dialog.close(), "primary"),
  });
  return new Promise((closed) => dialog.addEventListener("close", closed));
}
