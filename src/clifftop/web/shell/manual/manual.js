/** How to play: a game's own chapters, which the server writes, then what every game has. */

/** @import { Figure, HowToPlay } from "../models.js" */
/** @import { Child, Kit } from "../types.js" */

import { button, h, link } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { msg, percent, rich, tallyOf, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
import { drawBlock, legend, list, table } from "./blocks.js";

/** @param {string} title @param {Child} content */
const chapter = (title, content, isFolded = false) =>
  isFolded
    ? h(
        "details",
        { class: "fine-print" },
        h("summary", {}, h("h3", {}, title), icon("next")),
        content,
      )
    : h("section", {}, h("h3", {}, title), content);

/** @param {Kit} kit */
function levels({ facts }) {
  const main = facts.levels.filter(({ rung }) => !rung);
  return [
    list(
      main.map(({ title, blurb }) => rich("{level}: {blurb}", { level: h("b", {}, title), blurb })),
    ),
    main.length < facts.levels.length &&
      h(
        "p",
        {},
        msg("There is also a ladder of smaller steps. After each game, the next one is suggested."),
      ),
  ];
}

/** @param {HowToPlay} manual @param {Kit} kit */
function matches(manual, { ui, reference }) {
  const rows = manual.matches.map(({ players: [level, ...rest], options, games, wins }) => {
    const settings = Object.keys(options).length ? ui.describeOptions(options, reference) : [];
    const players = msg("{level} against {rivals}", { level, rivals: tallyOf(rest) });
    return [
      [players, settings.map((words) => h("small", {}, words))],
      games,
      percent(wins / games),
    ];
  });
  return (
    rows.length > 0 && [
      table(
        [
          term("between computers", "Match"),
          term("how many were played", "Games"),
          term("share of games", "Won"),
        ],
        rows,
      ),
      h("p", { class: "note" }, manual.method),
    ]
  );
}

const KEYBOARD = msg(
  "Tab reaches the board, the arrow keys move over it, and Enter or Space taps. N goes to the next place that can be tapped, and Escape cancels a half-made move.",
);

/** @param {Kit} kit */
export async function openManual(kit) {
  const { facts, reference } = kit;
  const { browse } = kit.ui;
  /** @type {HowToPlay} */
  const manual = reference.manual;
  const { figures, key } = await kit.ui.manual();
  const draw = (/** @type {Omit<Figure, "caption">} */ figure) =>
    figures[figure.key](reference, figure.names);
  const body = [
    manual.chapters.map(({ title, blocks, fine_print: isFolded }) =>
      chapter(
        title,
        blocks.map((block) => drawBlock(block, draw)),
        isFolded,
      ),
    ),
    chapter(msg("What the marks mean"), legend(key())),
    chapter(msg("The computer"), [levels(kit), matches(manual, kit)]),
    chapter(msg("Keyboard"), h("p", {}, KEYBOARD)),
  ];
  sheet(msg("How to play {game}", { game: facts.title }), body, {
    className: "manual",
    footer: [
      browse && button(browse.title, () => browse.open(reference)),
      link(msg("Learn by playing"), `#/learn/${facts.name}`, "primary"),
    ],
  });
}
