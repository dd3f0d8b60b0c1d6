/** How to play Spires. */

/** @import { Child, Json } from "../shell/types.js" */

import { b, figures, list, p, table } from "../shell/manual/manual.js";
import { capital, h } from "../shell/widgets/dom.js";
import { builtRing, offer, redCorner, still } from "./art.js";
import { talentCard } from "./talents.js";

const NINE = ["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"];

/** @param {Parameters<typeof still>[1]} content */
const one = (content) => still(["a1"], content);

/** @param {string} kind @param {string[]} squares */
const offers = (kind, squares) =>
  Object.fromEntries(squares.map((square) => [square, offer(kind)]));

/** @param {Json} measured */
function talentStrength({ talents }) {
  /** @type {[string, number][]} */
  const rates = Object.entries(talents?.strength ?? {});
  const rows = rates
    .sort((first, second) => second[1] - first[1])
    .map(([name, rate]) => [capital(name), `${Math.round(100 * rate)}%`]);
  return (
    rows.length > 0 && [
      p(
        "How often each beat the other nine, with Hard on both sides. The computer drafts by these games.",
      ),
      table(["Talent", "Won"], rows),
    ]
  );
}

/** @param {Json} reference @returns {[string, Child][]} */
export function chapters({ box, talents, measured }) {
  return [
    [
      "The goal",
      [
        p(
          "Be the first to move one of your two builders ",
          b("up onto level 3"),
          ". You also win if your rival has no move.",
        ),
        figures([
          still(["a1", "b1", "c1", "d1"], {
            heights: { b1: 1, c1: 2, d1: 3 },
            ember: ["c1"],
            marks: { d1: offer("move", true) },
          }),
          "One level at a time, up to the star.",
        ]),
      ],
    ],
    [
      "The pieces",
      [
        figures([
          still(["a1", "b1", "c1", "d1"], {
            heights: { a1: 1, b1: 2, c1: 3, d1: 3 },
            caps: ["d1"],
          }),
          "Levels 1, 2 and 3, and a cap.",
        ]),
        p("Tiers stack on a square. A cap finishes it: nobody stands or builds there again."),
        p(
          `The box holds ${box.level_1}, ${box.level_2} and ${box.level_3} tiers of levels 1, 2 and 3, and ${box.caps} caps. When a kind runs out, nobody can build it.`,
        ),
      ],
    ],
    [
      "Setting up",
      p("Ember places two builders on any empty squares, and then Tide does. Ember moves first."),
    ],
    [
      "A turn: move, then build",
      [
        figures(
          [
            still(NINE, {
              heights: { a3: 2, c2: 1 },
              ember: ["b2"],
              tide: ["a1"],
              marks: offers("move", ["b3", "c3", "a2", "c2", "b1", "c1"]),
            }),
            [
              b("1. Move "),
              "a builder to a free square beside it: up one level at most, down any number.",
            ],
          ],
          [
            still(NINE, {
              heights: { a3: 2, c2: 1 },
              ember: ["c2"],
              tide: ["a1"],
              marks: offers("build", ["b3", "c3", "b2", "b1", "c1"]),
            }),
            [
              b("2. Build "),
              "with the same builder on a free square beside it. On level 3, a build is a cap.",
            ],
          ],
        ),
        p("You must do both. A winning move needs no build."),
      ],
    ],
    [
      "Tips",
      list(
        "Level 2 is the strong place to stand: from there, every level-3 square beside you wins.",
        "When you see a red corner beside a rival, cap that square now.",
        "Never raise a square to level 3 beside a rival on level 2.",
      ),
    ],
    [
      "Talents",
      [
        p(
          "A talent bends one rule for one guild. Choose how they are given out when you start a game.",
        ),
        list(
          [b("Dealt. "), "Each side gets a different one at random."],
          [
            b("Draft. "),
            "Three are offered. Tide, who moves second, picks first; Ember picks one of the other two.",
          ],
          [b("Choose. "), "Any pair, or one side only, as a handicap."],
        ),
        p(
          "Talents are settled before builders are placed. A builder that is swapped or pushed has not moved, and wins nothing by it.",
        ),
        h(
          "div",
          { class: "talent-list" },
          talents.map((/** @type {Json} */ { name }) => talentCard(name, { talents }, true)),
        ),
        talentStrength(measured),
      ],
    ],
    ["Credit", p("Spires is after ", h("i", {}, "Santorini"), ", by Gordon Hamilton.")],
  ];
}

/** @returns {[Child, string][]} */
export const key = () => [
  [one({ ember: ["a1"] }), "A builder of Ember’s, with a pointed hood. Yours pulse on your turn."],
  [one({ tide: ["a1"] }), "A builder of Tide’s, with a round hood."],
  [one({ heights: { a1: 2 } }), "The number in the corner is the level."],
  [one({ heights: { a1: 3 }, caps: ["a1"] }), "A cap."],
  [one({ marks: { a1: offer("move") } }), "Gold, with a dot: you can move here."],
  [one({ heights: { a1: 3 }, marks: { a1: offer("move", true) } }), "A star: moving here wins."],
  [one({ marks: { a1: offer("build") } }), "Violet, with a plus: you can build here."],
  [
    one({ heights: { a1: 3 }, marks: { a1: redCorner() } }),
    "A red corner: a rival builder could move here and win.",
  ],
  [still(["a1", "b1"], { arrows: [["a1", "b1"]], tide: ["b1"] }), "An arrow: the last move."],
  [one({ heights: { a1: 1 }, marks: { a1: builtRing() } }), "A ring: the square just built on."],
];
