/** Spires, as the shell asks for it. */

/** @import { GameUi, Json, OptionFields } from "../shell/types.js" */

import { capital, h } from "../shell/widgets/dom.js";
import { choices, dropdown, labelled } from "../shell/widgets/fields.js";
import { still } from "./art.js";
import { SpiresBoard } from "./board.js";
import { talentButton, talentOptions } from "./talents.js";

/** @param {Json} reference @param {Json} last @returns {OptionFields} */
function optionFields(reference, last) {
  const pair = last.talents?.includes(",") ? last.talents.split(",") : null;
  const picks = ["Ember", "Tide"].map((guild, seat) =>
    dropdown(
      `${guild}’s talent`,
      talentOptions(reference),
      pair?.[seat] ?? ["mason", "porter"][seat],
      () => update(),
    ),
  );
  const powers = picks.map(() => h("small", { class: "note" }));
  const chosen = h(
    "div",
    { class: "pair" },
    picks.map((pick, seat) =>
      labelled(String(pick.getAttribute("aria-label")), [pick, powers[seat]]),
    ),
  );
  const update = () => {
    chosen.hidden = mode.value !== "choose";
    for (const [seat, { value }] of picks.entries())
      powers[seat].textContent =
        reference.talents.find((/** @type {Json} */ { name }) => name === value)?.power ?? "";
  };
  const mode = choices(
    "Talents",
    [
      ["off", "Off", "The plain game: best for a first one."],
      ["dealt", "Dealt", "Each side gets a random talent."],
      ["draft", "Draft", "Three are offered. Tide picks first, then Ember."],
      ["choose", "Choose", "Any pair, or one side only, as a handicap."],
    ],
    pair ? "choose" : last.talents,
    update,
  );
  update();
  const read = () => ({
    options: {
      talents: mode.value === "choose" ? picks.map(({ value }) => value).join(",") : mode.value,
    },
  });
  return { element: h("div", {}, mode.element, chosen), read };
}

/** @type {GameUi} */
export default {
  cover: () =>
    still(["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"], {
      heights: { a3: 1, b3: 3, c3: 3, b2: 2, c1: 1, a1: 2 },
      caps: ["c3"],
      ember: ["b2"],
      tide: ["c1"],
    }),
  createBoard: (host) => new SpiresBoard(host),
  plate: ({ view }, seat, reference) =>
    view.talents[seat] && talentButton(view.talents[seat], reference),
  optionFields,
  describeOptions({ talents }) {
    const pair = talents
      .split(",")
      .map((/** @type {string} */ name) => (name === "-" ? "no talent" : capital(name)));
    return talents === "off"
      ? []
      : [
          pair.length > 1
            ? pair.join(" against ")
            : talents === "dealt"
              ? "Talents dealt"
              : "Talents drafted",
        ];
  },
  ending({ winner, reason }, names) {
    if (reason === "blocked") return `${names[1 - Number(winner)]} has no move left.`;
    return `${names[Number(winner)]} ${reason === "leapt" ? "leapt down two levels" : "climbed to level 3"}.`;
  },
  stock: ({ box }) =>
    [
      ["Level-1 tiers", "level_1"],
      ["Level-2 tiers", "level_2"],
      ["Level-3 tiers", "level_3"],
      ["Caps", "caps"],
    ].map(([label, key]) => [label, box?.[key] ?? "no limit"]),
  manual: () => import("./manual.js"),
  analysis: {
    start: "00000/00000/00000/00000/00000 b3,c3 c2,c4 e -,-",
    editor: async (...details) => (await import("./editor.js")).createEditor(...details),
  },
};
