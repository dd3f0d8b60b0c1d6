/** The pictures of Spires' manual, and the key to its marks. The words are in games/spires/manual.py. */

/** @import { Child, Manual } from "../shell/types.js" */
/** @import { Content } from "./art/still.js" */
/** @import { Show, Spires, Token } from "./types.js" */

import { h } from "../shell/widgets/dom.js";
import { msg } from "../shell/widgets/messages.js";
import { Camera } from "./art/camera.js";
import { still } from "./art/still.js";
import { barred, builtRing, offer, redCorner, trail } from "./marks.js";
import { talentOf, tokenArt } from "./talents/badges.js";
import { talentButton } from "./talents/gallery.js";

const NINE = ["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"];
const ROW = ["a1", "b1", "c1", "d1"];
/** A row of towers, seen almost squarely from the front. */
const FROM_THE_FRONT = new Camera(1, -0.28);

/** @param {Content} content */
const one = (content) => still(["a1"], content);

/** @param {string} kind @param {string[]} [squares] @param {Parameters<typeof offer>[3]} [details] @returns {Content["marks"]} */
const offers =
  (kind, squares = ["a1"], details = {}) =>
  (relief) =>
    squares.flatMap((square) => offer(relief, square, [kind], details));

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
  const token = { talent: "", seat: 0, square: "a1", label: "", figure, look };
  return one({
    ember: look === "badge" ? ["a1"] : [],
    marks: (relief) => [relief.on("a1", "figure", tokenArt(token, { talents: [] }))],
  });
}

/** @param {Show} effect */
const arrived = (effect) =>
  still(["a1", "b1"], { marks: (relief) => trail(relief, [effect]), tide: ["b1"] });

/** @type {Manual<Spires>["figures"]} */
export const figures = {
  climb: () =>
    still(ROW, {
      heights: { b1: 1, c1: 2, d1: 3 },
      ember: ["c1"],
      marks: offers("move", ["d1"], { wins: true }),
      camera: FROM_THE_FRONT,
    }),
  levels: () =>
    still(ROW, { heights: { a1: 1, b1: 2, c1: 3, d1: 3 }, caps: ["d1"], camera: FROM_THE_FRONT }),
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
  [
    one({ heights: { a1: 2 } }),
    msg(
      "The number in the corner is the level. Level 1 is square, level 2 has eight sides, and level 3 is round.",
    ),
  ],
  [one({ heights: { a1: 3 }, caps: ["a1"] }), msg("A cap.")],
  [
    one({ heights: { a1: 2 }, camera: new Camera(1) }),
    msg(
      "Tap 3D to see the spires stand up, and swipe to turn the board. The keys for this are V, L and R.",
    ),
  ],
  [one({ marks: offers("move") }), msg("Gold, with a dot: you can move here.")],
  [
    one({ heights: { a1: 3 }, marks: offers("move", ["a1"], { wins: true }) }),
    msg("A star: a tap here wins."),
  ],
  [one({ marks: offers("build") }), msg("Violet, with a plus: you can build here.")],
  [
    one({ marks: offers("use", ["a1"], { glyph: SAMPLE_GLYPH }) }),
    msg("Violet, with your talent’s badge: you can use its power here."),
  ],
  [
    one({ marks: (relief) => [relief.on("a1", "sign", barred())] }),
    msg("A talent bars this square. Tap it to learn why."),
  ],
  [
    one({ heights: { a1: 3 }, marks: offers("move", ["a1"], { denied: true }) }),
    msg("A crossed-out star: you can move here, but your rival’s talent denies you the win."),
  ],
  [withToken("badge", 2), msg("A badge: a talent’s mark, or a number that it keeps.")],
  [withToken("seal"), msg("A seal: the square is closed to the rival.")],
  [withToken("statue"), msg("A statue: the square is closed to both sides.")],
  [
    one({ heights: { a1: 3 }, marks: (relief) => [redCorner(relief, "a1")] }),
    msg("A red corner: your rival could win here."),
  ],
  [arrived({ source: "a1", to: "b1" }), msg("An arrow: the last move.")],
  [
    arrived({ forced: [{ seat: 1, source: "a1", to: "b1" }] }),
    msg("A dotted arrow: a talent shifts a builder, or makes it slide."),
  ],
  [
    one({ heights: { a1: 1 }, marks: (relief) => [builtRing(relief, "a1")] }),
    msg("A white outline: the square just built on."),
  ],
];
