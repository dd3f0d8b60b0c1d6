/** The pictures of Spires' manual, and the key to its marks. The words are in games/spires/manual.py. */

/** @import { Child, Manual } from "../shell/types.js" */
/** @import { Spires } from "./types.js" */

import { h } from "../shell/widgets/dom.js";
import { msg } from "../shell/widgets/messages.js";
import { builtRing, offer, on, redCorner, still } from "./art.js";
import { talentCard, tokenArt } from "./talents.js";

const NINE = ["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"];
const ROW = ["a1", "b1", "c1", "d1"];

/** @param {Parameters<typeof still>[1]} content */
const one = (content) => still(["a1"], content);

/** @param {string} kind @param {string[]} squares */
const offers = (kind, squares) =>
  Object.fromEntries(squares.map((square) => [square, offer(kind)]));

/** A builder on `square`, and what it is offered. @param {string} square @param {string} kind @param {string[]} squares */
const choosing = (square, kind, squares) =>
  still(NINE, {
    heights: { a3: 2, c2: 1 },
    ember: [square],
    tide: ["a1"],
    marks: offers(kind, squares),
  });

function withToken() {
  const art = one({ ember: ["a1"] });
  const token = { talent: "", square: "a1", label: "", figure: 2 };
  art.append(on("a1", tokenArt(token, { talents: [] })));
  return art;
}

/** @type {Manual<Spires>["figures"]} */
export const figures = {
  climb: () =>
    still(ROW, {
      heights: { b1: 1, c1: 2, d1: 3 },
      ember: ["c1"],
      marks: { d1: offer("move", true) },
    }),
  levels: () => still(ROW, { heights: { a1: 1, b1: 2, c1: 3, d1: 3 }, caps: ["d1"] }),
  move: () => choosing("b2", "move", ["b3", "c3", "a2", "c2", "b1", "c1"]),
  build: () => choosing("c2", "build", ["b3", "c3", "b2", "b1", "c1"]),
  talents: (reference, names) =>
    h(
      "div",
      { class: "talent-list" },
      names.map((name) => talentCard(name, reference, true)),
    ),
};

/** @returns {[Child, string][]} */
export const key = () => [
  [
    one({ ember: ["a1"] }),
    msg("A builder of Ember’s, with a pointed hood. Yours pulse on your turn."),
  ],
  [one({ tide: ["a1"] }), msg("A builder of Tide’s, with a round hood.")],
  [one({ heights: { a1: 2 } }), msg("The number in the corner is the level.")],
  [one({ heights: { a1: 3 }, caps: ["a1"] }), msg("A cap.")],
  [one({ marks: { a1: offer("move") } }), msg("Gold, with a dot: you can move here.")],
  [
    one({ heights: { a1: 3 }, marks: { a1: offer("move", true) } }),
    msg("A star: a tap here wins."),
  ],
  [one({ marks: { a1: offer("build") } }), msg("Violet, with a plus: you can build here.")],
  [
    one({ marks: { a1: offer("power") } }),
    msg("Violet, with a dot: you can use your talent here."),
  ],
  [withToken(), msg("A badge: a talent’s mark, or a number that it keeps.")],
  [
    one({ heights: { a1: 3 }, marks: { a1: redCorner() } }),
    msg("A red corner: your rival could win here."),
  ],
  [still(["a1", "b1"], { arrows: [["a1", "b1"]], tide: ["b1"] }), msg("An arrow: the last move.")],
  [
    one({ heights: { a1: 1 }, marks: { a1: builtRing() } }),
    msg("A ring: the square just built on."),
  ],
];
