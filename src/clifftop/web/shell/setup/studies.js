/** The ways in to the study board: a new position, a kept study, or text that is pasted. */

/** @import { GameFacts } from "../types.js" */

import { ask, Refused } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { catalog } from "../data/catalog.js";
import { forgetStudy, keepNewStudy, keptStudies, positionAddress } from "../data/studies.js";
import { goTo } from "../widgets/address.js";
import { button, h, link, refill } from "../widgets/dom.js";
import { labelled } from "../widgets/fields.js";
import { icon, iconButton } from "../widgets/icons.js";
import { allOf, dated, msg, plural, sideBySide, term } from "../widgets/messages.js";
import { confirmed, sheet } from "../widgets/sheets.js";

const LARGEST_KB = 256;
// eslint-disable-next-line no-restricted-syntax -- a record is the same in every language
const EXAMPLE = "Clifftop record 1\nGame: spires\n\n1. b4\n2. d2";

export async function openStudies() {
  const { games } = await catalog();
  const kept = h("div", { class: "kept-studies" });
  const draw = () => {
    const rows = keptStudies().flatMap((each) => {
      const facts = games.find(({ name }) => name === each.study.game);
      return facts ? studyRow(each, facts, draw) : [];
    });
    refill(
      kept,
      rows.length > 0 && [h("h3", {}, msg("Your studies")), h("ul", { class: "game-rows" }, rows)],
    );
  };
  draw();
  const fresh = games.map(({ name, title }) =>
    link(
      [icon("plus"), msg("New {game} study", { game: title })],
      `#/analysis/${name}`,
      "menu-item",
    ),
  );
  const pasted = button([icon("file"), msg("Open a record or a position")], openText, "menu-item");
  sheet(msg("Study board"), [h("div", { class: "menu" }, fresh, pasted), kept]);
}

/** @param {ReturnType<typeof keptStudies>[number]} kept @param {GameFacts} facts @param {() => void} changed */
function studyRow({ key, study, changed: when }, facts, changed) {
  const names = study.names.filter((name) => name && !facts.sides.includes(name));
  const title = study.event || sideBySide(facts.title, allOf(names));
  const remove = async () => {
    const words = h("p", {}, msg("Its variations and comments will be gone."));
    if (await confirmed(msg("Delete this study?"), words, term("a study", "Delete")))
      forgetStudy(key);
    changed();
  };
  const details = sideBySide(
    study.event && facts.title,
    plural("{count} move", "{count} moves", study.moves.length),
    dated(new Date(when), { month: "short", day: "numeric" }),
  );
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/study/${key}`, class: "panel" },
      icon("search"),
      h("span", {}, h("b", {}, h("bdi", {}, title)), h("small", {}, details)),
    ),
    iconButton("close", msg("Delete the study {title}", { title }), remove),
  );
}

export function openText() {
  const field = h("textarea", { rows: 8, spellcheck: "false", placeholder: EXAMPLE });
  const problem = h("p", { class: "caution", role: "alert" });
  /** The server works out the encoding, so a file goes as it is. @param {Blob} body */
  const load = async (body) => {
    try {
      if (body.size > LARGEST_KB * 1024)
        throw new Refused(413, msg("A record is {size} kB at most.", { size: LARGEST_KB }));
      const study = await ask("ui/studies/read", { body });
      const { game, position, moves, comment } = study;
      const isBare = position && !moves.length && !comment;
      goTo(isBare ? positionAddress(game, position) : keepNewStudy(study));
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
  const asked = labelled(msg("Paste a record or a position, or choose a file"), field);
  sheet(msg("Open a record"), [asked, problem, file], { footer });
}
