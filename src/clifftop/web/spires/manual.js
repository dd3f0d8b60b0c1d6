/** The pictures of Spires' manual, and the key to its marks. The words are in games/spires/manual.py. */

/** @import { Child, Manual } from "../shell/types.js" */
/** @import { Show, Spires, Token } from "./types.js" */

import { h } from "../shell/widgets/dom.js";
import { msg } from "../shell/widgets/messages.js";
import { builtRing, on, redCorner, still } from "./art.js";
import { barred, offer, trail } from "./marks.js";
import { talentOf, tokenArt } from "./talents/badges.js";
import { talentButton } from "./talents/gallery.js";

const NINE = ["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"];
const ROW = ["a1", "b1", "c1", "d1"];

/** @param {Parameters<typeof still>[1]} content */
const one = (content) => still(["a1"], content);

/** @param {string} kind @param {string[]} squares */
const offers = (kind, squares) =>
  Object.fromEntries(squares.map((square) => [square, offer([kind])]));

/** A builder on `square`, and what it is offered. @param {string} square @param {string} kind @param {string[]} squares */
const choosing = (square, kind, squares) =>
  still(NINE, {
    heights: { a3: 2, c2: 1 },
    ember: [square],
    tide: ["a1"],
    marks: offers(kind, squares),
  });

const SAMPLE_GLYPH = "M12 4l8 8-8 8-8-8z";

/** @param {Token["look"]} look @param {number | null} [figure] */
function withToken(look, figure = null) {
  const art = one({ ember: look === "badge" ? ["a1"] : [] });
  const token = { talent: "", seat: 0, square: "a1", label: "", figure, look };
  art.append(on("a1", tokenArt(token, { talents: [] })));
  return art;
}

/** @param {Show} effect */
const arrived = (effect) => still(["a1", "b1"], { beneath: trail([effect], "last"), tide: ["b1"] });

/** @type {Manual<Spires>["figures"]} */
export const figures = {
  climb: () =>
    still(ROW, {
      heights: { b1: 1, c1: 2, d1: 3 },
      ember: ["c1"],
      marks: { d1: offer(["move"], { wins: true }) },
    }),
  levels: () => still(ROW, { heights: { a1: 1, b1: 2, c1: 3, d1: 3 }, caps: ["d1"] }),
  move: () => choosing("b2", "move", ["b3", "c3", "a2", "c2", "b1", "c1"]),
  build: () => choosing("c2", "build", ["b3", "c3", "b2", "b1", "c1"]),
  talents: (reference, names) =>
    h(
      "div",
      { class: "talent-list" },
      names.map((name) => {
        const talent = talentOf(name, reference);
        return talent && talentButton(talent, null, reference);
      }),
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
  [one({ marks: { a1: offer(["move"]) } }), msg("Gold, with a dot: you can move here.")],
  [
    one({ heights: { a1: 3 }, marks: { a1: offer(["move"], { wins: true }) } }),
    msg("A star: a tap here wins."),
  ],
  [one({ marks: { a1: offer(["build"]) } }), msg("Violet, with a plus: you can build here.")],
  [
    one({ marks: { a1: offer(["use"], { glyph: SAMPLE_GLYPH }) } }),
    msg("Violet, with your talent’s badge: you can use its power here."),
  ],
  [one({ marks: { a1: barred() } }), msg("A talent bars this square. Tap it to learn why.")],
  [
    one({ heights: { a1: 3 }, marks: { a1: offer(["move"], { denied: true }) } }),
    msg("A crossed-out star: you can move here, but your rival’s talent denies you the win."),
  ],
  [withToken("badge", 2), msg("A badge: a talent’s mark, or a number that it keeps.")],
  [withToken("seal"), msg("A seal: the square is closed to the rival.")],
  [withToken("statue"), msg("A statue: the square is closed to both sides.")],
  [
    one({ heights: { a1: 3 }, marks: { a1: redCorner() } }),
    msg("A red corner: your rival could win here."),
  ],
  [arrived({ source: "a1", to: "b1" }), msg("An arrow: the last move.")],
  [
    arrived({ forced: [{ seat: 1, source: "a1", to: "b1" }] }),
    msg("A dotted arrow: a talent shifts a builder, or makes it slide."),
  ],
  [
    one({ heights: { a1: 1 }, marks: { a1: builtRing() } }),
    msg("A ring: the square just built on."),
  ],
];
