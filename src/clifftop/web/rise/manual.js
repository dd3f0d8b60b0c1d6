/** The pictures of Rise's manual, and the key to its marks. The words are in games/rise/manual.py. */

/** @import { Child, Manual } from "../shell/types.js" */
/** @import { Rise } from "./types.js" */

import { ghost } from "../shell/hexmap/ground.js";
import { UNTURNED } from "../shell/stage/hexes.js";
import { cased } from "../shell/stage/marks.js";
import { arrow } from "../shell/stage/pieces.js";
import { msg } from "../shell/widgets/messages.js";
import { gapMark, givenUp, gone, offer, peril, placeMark, recent, still } from "./art.js";

const RING = "1,0 1,-1 0,-1 -1,0 -1,1 0,1";
const ROW = "0,0 1,0 2,0";

/** @param {string} from @param {string} to */
const along = (from, to) => [arrow(UNTURNED.centre(from), UNTURNED.centre(to), 22, "last")];

/** @param {number} layers @param {boolean} growing */
const towers = (layers, growing) => [{ cell: "0,0", owner: 0, layers, growing }];

/** @param {Element} mark @param {object} [content] */
const marked = (mark, content = {}) => still("0,0", { ...content, marks: [["0,0", mark]] });

/** @param {number} layers @param {number} height */
const ringed = (layers, height) =>
  still(`0,0 ${RING}`, { ember: RING, towers: towers(layers, layers < height), height });

/** @param {string} kind @param {string} [tide] */
const sacrifice = (kind, tide) =>
  still(ROW, {
    tide,
    marks: [
      ["0,0", givenUp()],
      ["1,0", givenUp()],
      ["2,0", offer(kind)],
    ],
  });

/** @type {Manual<Rise>["figures"]} */
export const figures = {
  founded: ({ layers }) => ringed(1, layers),
  finished: ({ layers }) => ringed(layers, layers),
  tile: () => still("0,0 1,0", { ember: "0,0", marks: [["2,0", ghost()]] }),
  place: () => still(ROW, { ember: "0,0", marks: [["1,0", placeMark()]] }),
  move: () => still(ROW, { ember: "1,0", over: along("0,0", "1,0") }),
  jump: () => still(ROW, { ember: "0,0", tide: "1,0", marks: [["2,0", offer("jump")]] }),
  strike: () => sacrifice("strike", "2,0"),
  drop: () => sacrifice("drop"),
};

/** @returns {[Child, string][]} */
export const key = () => [
  [still("", { marks: [["0,0", ghost()]] }), msg("An outline: tap it to lay a tile.")],
  [marked(placeMark()), msg("A plus: tap it to place a worker.")],
  [marked(offer("move")), msg("Gold: the chosen worker can move here.")],
  [marked(offer("jump")), msg("Gold, with an arc: it can jump here.")],
  [marked(peril(1), { tide: "0,0" }), msg("A filled triangle: this worker can be jumped at once.")],
  [
    marked(peril(2), { tide: "0,0" }),
    msg("A hollow triangle: your rival could jump this worker by using both actions."),
  ],
  [marked(gapMark(0)), msg("A dashed circle: one more worker here closes a ring.")],
  [
    still("0,0", { towers: towers(1, true) }),
    msg("An arrow: the tower is growing. The dots count its layers."),
  ],
  [
    still("0,0", { towers: towers(2, false) }),
    msg("Two bars: its ring is broken, and it has stalled."),
  ],
  [
    marked(cased(UNTURNED.hexagon("0,0", 44), "told")),
    msg("A white frame: the last action happened here, or the one that you chose in the log."),
  ],
  [marked(recent(2)), msg("1 and 2: the rival’s last two actions.")],
  [marked(gone()), msg("A cross: a worker was just taken here.")],
  [marked(givenUp()), msg("A bar: a worker was just given up here.")],
];
