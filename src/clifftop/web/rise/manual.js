/** How to play Rise. */

/** @import { Child, Json } from "../shell/types.js" */

import { b, figures, list, p } from "../shell/manual/manual.js";
import { centre, hexagon } from "../shell/stage/hexes.js";
import { cased } from "../shell/stage/marks.js";
import { arrow } from "../shell/stage/pieces.js";
import { h } from "../shell/widgets/dom.js";
import { gapMark, ghost, givenUp, gone, offer, peril, placeMark, recent, still } from "./art.js";

const RING = "1,0 1,-1 0,-1 -1,0 -1,1 0,1";
const ROW = "0,0 1,0 2,0";

/** @param {string} from @param {string} to */
const along = (from, to) => [arrow(centre(from), centre(to), 22, "last")];

/** @param {number} layers @param {boolean} growing */
const towers = (layers, growing) => [{ cell: "0,0", owner: 0, layers, growing }];

/** @param {Element} mark @param {object} [content] */
const marked = (mark, content = {}) => still("0,0", { ...content, marks: [["0,0", mark]] });

/** @param {Json} reference @returns {[string, Child][]} */
export function chapters({ tiles, workers }) {
  return [
    [
      "The goal",
      [
        p(
          "Finish ",
          b("three towers"),
          ", or take your rival’s ",
          b("last worker"),
          " off the board.",
        ),
        figures(
          [
            still(`0,0 ${RING}`, { ember: RING, towers: towers(1, true) }),
            "Six workers round an empty tile found a tower.",
          ],
          [
            still(`0,0 ${RING}`, { ember: RING, towers: towers(3, false) }),
            "While the ring stands, it grows at the start of each of your turns. Three layers finish it.",
          ],
        ),
      ],
    ],
    [
      "Setting up",
      [
        p(`There are ${tiles} tiles in all, and ${workers} workers each. Ember starts.`),
        list(
          [
            b("One tile. "),
            "No worker is on the board. You must place your first, on any empty tile, in your first turn.",
          ],
          [
            b("A line of twelve. "),
            "Each side starts with a worker near its end, and the first turn has only one action.",
          ],
        ),
      ],
    ],
    [
      "A turn: two actions",
      [
        p("Do any two of these, or one twice."),
        figures(
          [
            still("0,0 1,0", { ember: "0,0", marks: [["2,0", ghost()]] }),
            [b("Lay a tile "), "next to any other."],
          ],
          [
            still(ROW, { ember: "0,0", marks: [["1,0", placeMark()]] }),
            [b("Place a worker "), "on an empty tile next to one of yours."],
          ],
          [
            still(ROW, { ember: "1,0", over: along("0,0", "1,0") }),
            [b("Move "), "a worker to an empty tile next to it."],
          ],
          [
            still(ROW, { ember: "0,0", tide: "1,0", marks: [["2,0", offer("jump")]] }),
            [
              b("Jump "),
              "a rival worker, to the empty tile straight beyond. It leaves the game for good.",
            ],
          ],
          [
            still(ROW, {
              tide: "2,0",
              marks: [
                ["0,0", givenUp()],
                ["1,0", givenUp()],
                ["2,0", offer("strike")],
              ],
            }),
            [b("Strike: "), "give up any two workers to remove any rival worker."],
          ],
          [
            still(ROW, {
              marks: [
                ["0,0", givenUp()],
                ["1,0", givenUp()],
                ["2,0", offer("drop")],
              ],
            }),
            [b("Drop: "), "give up any two workers to put one on any empty tile."],
          ],
        ),
      ],
    ],
    [
      "Tips",
      list(
        "A lone worker is easily lost: your rival can lay a tile behind it and jump, all in one turn.",
        "With three workers, your rival can strike anywhere. Keep up with them.",
        "Lay tiles where only your workers can reach them.",
      ),
    ],
    [
      "Rulings",
      list(
        "Only placing must be next to your workers. A move, a jump or a drop may split them up.",
        "Jumps are optional, one to an action. Towers are not jumped.",
        "Workers that are given up or struck go back to their owner’s supply; jumped ones do not. So a drop works with an empty supply. Its target must be empty beforehand.",
        "After every action, any ringed empty tile gets a tower, for either player and whatever caused it. If there are more than the player has towers left, the lowest coordinates go first.",
        "A tower whose ring is broken keeps its layers and stops. It grows again once the ring stands at the start of its owner’s turn.",
        "Rings may share workers. A tower never moves, shrinks or changes owner, and a finished one needs no ring.",
        "You pass only when nothing else is legal, and it uses one action.",
      ),
    ],
    [
      "Changes from the original",
      list(
        "To give up two workers, a third must stay on the board. Otherwise the first player wins by force on turn 3.",
        "So that every game ends, it is drawn after turn 300, or after 40 turns in a row with nothing but moves and passes and no new layer. The last ten are counted down.",
      ),
    ],
    ["Credit", p("Rise is after ", h("i", {}, "Rise!"), ", by Michael Coe (Crash Games, 2012).")],
  ];
}

/** @returns {[Child, string][]} */
export const key = () => [
  [still("", { marks: [["0,0", ghost()]] }), "An outline: tap it to lay a tile."],
  [marked(placeMark()), "A plus: tap it to place a worker."],
  [marked(offer("move")), "Gold: the chosen worker can move here."],
  [marked(offer("jump")), "Gold, with an arc: it can jump here."],
  [marked(peril(1), { tide: "0,0" }), "A filled triangle: this worker can be jumped at once."],
  [
    marked(peril(2), { tide: "0,0" }),
    "A hollow one: your worker can be jumped within a turn, after one other action.",
  ],
  [marked(gapMark(0)), "A dashed circle: one more worker here closes a ring."],
  [
    still("0,0", { towers: towers(1, true) }),
    "An arrow: the tower is growing. The dots count its layers.",
  ],
  [still("0,0", { towers: towers(2, false) }), "Two bars: its ring is broken, and it has stalled."],
  [
    marked(cased(hexagon("0,0", 44), "told")),
    "A white frame: the last action, or the log line that you are on, happened here.",
  ],
  [marked(recent(2)), "1 and 2: the rival’s last two actions."],
  [marked(gone()), "A cross: a worker was just taken here."],
  [marked(givenUp()), "A bar: a worker was just given up here."],
];
