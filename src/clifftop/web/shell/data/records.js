/** Saving a game as text, and opening one. */

/** @import { Snapshot } from "../types.js" */

import { enter } from "../home/setup.js";
import { copyButton } from "../online/sharing.js";
import { button, h } from "../widgets/dom.js";
import { labelled } from "../widgets/fields.js";
import { icon } from "../widgets/icons.js";
import { attempt, sheet } from "../widgets/sheets.js";
import { ask, Refused } from "./api.js";

const LARGEST_KB = 256;

/** @param {Snapshot} game */
export async function openRecord(game) {
  const text = await ask(`games/${game.id}/record`);
  const field = h("textarea", { readonly: true, rows: 12, "aria-label": "The record" }, text);
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  const download = `${game.game}-${new Date().toISOString().slice(0, 10)}.txt`;
  const footer = [
    copyButton(field, ""),
    h("a", { class: "button primary", href, download }, icon("file"), "Download"),
  ];
  sheet("Record", field, { footer }).addEventListener("close", () => URL.revokeObjectURL(href));
}

export function openRecordLoader() {
  const field = h("textarea", {
    rows: 8,
    spellcheck: "false",
    placeholder: "Clifftop record 1\nGame: spires\n\n1. b4\n2. d2",
  });
  const problem = h("p", { class: "caution", role: "alert" });
  /** The server works out the encoding, so a file goes as it is. @param {Blob} body */
  const load = async (body) => {
    try {
      if (body.size > LARGEST_KB * 1024)
        throw new Refused(413, `A record is ${LARGEST_KB} kB at most.`);
      enter(await ask("records", { body }));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      problem.textContent = error.message;
    }
  };
  const file = h("input", { type: "file", hidden: true });
  file.addEventListener("change", async () => {
    if (file.files?.[0]) await load(file.files[0]);
    file.value = "";
  });
  const footer = [
    button("Choose a file", () => file.click()),
    button(
      "Open",
      attempt(() => load(new Blob([field.value]))),
      "primary",
    ),
  ];
  sheet("Open a record", [labelled("Paste a record, or choose a file", field), problem, file], {
    footer,
  });
}
