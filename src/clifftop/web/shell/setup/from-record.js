/** Opens a game from its record. */

import { ask, Refused } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { playerToken } from "../data/player.js";
import { button, h } from "../widgets/dom.js";
import { labelled } from "../widgets/fields.js";
import { msg, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
import { enter } from "./enter.js";

const LARGEST_KB = 256;
// eslint-disable-next-line no-restricted-syntax -- a record is the same in every language
const EXAMPLE = "Clifftop record 1\nGame: spires\n\n1. b4\n2. d2";

export function openRecordLoader() {
  const field = h("textarea", { rows: 8, spellcheck: "false", placeholder: EXAMPLE });
  const problem = h("p", { class: "caution", role: "alert" });
  /** The server works out the encoding, so a file goes as it is. @param {Blob} body */
  const load = async (body) => {
    try {
      if (body.size > LARGEST_KB * 1024)
        throw new Refused(413, msg("A record is {size} kB at most.", { size: LARGEST_KB }));
      enter(await ask("records", { body, token: playerToken() }));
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
    button(msg("Choose a file"), () => file.click()),
    button(
      term("a record", "Open"),
      attempt(() => load(new Blob([field.value]))),
      "primary",
    ),
  ];
  sheet(
    msg("Open a record"),
    [labelled(msg("Paste a record, or choose a file"), field), problem, file],
    {
      footer,
    },
  );
}
