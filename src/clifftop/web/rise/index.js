/** Rise, as the shell asks for it. */

/** @import { GameUi, Json, Picture } from "../shell/types.js" */
/** @import { Tower } from "./art.js" */

import { h, path, s } from "../shell/widgets/dom.js";
import { choices } from "../shell/widgets/fields.js";
import { LAYERS, still } from "./art.js";
import { RiseBoard } from "./board.js";

const TOWERS = 3;

/** Three outlines that fill as the towers rise, and the workers left. @param {Picture} picture @param {number} seat */
function plate({ view }, seat) {
  /** @type {Tower[]} */
  const towers = view.towers.filter((/** @type {Tower} */ { owner }) => owner === seat);
  const layers = Array.from({ length: TOWERS }, (_, n) => towers[n]?.layers ?? 0)
    .sort()
    .reverse();
  const blocks = layers.map((built, n) =>
    Array.from({ length: LAYERS }, (_, layer) =>
      path(
        `M${19 * n + 1 + 2 * layer} ${15 - 7 * layer}h${16 - 4 * layer}v6h${4 * layer - 16}z`,
        layer < built ? "built" : "",
      ),
    ),
  );
  const drawing = s(
    "svg",
    { viewBox: "0 0 56 22", role: "img", "aria-label": `Towers with ${layers.join(", ")} layers` },
    blocks,
  );
  return h(
    "span",
    { class: "rise-plate" },
    drawing,
    h("small", {}, `${view.supply[seat]} to place`),
  );
}

/** @param {Json} measured @param {string} start */
function balance(measured, start) {
  const { lopsided, first_wins: wins, games } = measured.starts?.[start] ?? {};
  return lopsided
    ? ` It is lopsided: between two Hard players, the first won ${wins} of ${games} games.`
    : "";
}

/** @type {GameUi} */
export default {
  cover: () =>
    still("0,0 1,0 1,-1 0,-1 -1,0 -1,1 0,1 2,-1 -2,1", {
      ember: "1,0 1,-1 0,-1 -1,0 -1,1 0,1",
      tide: "2,-1 -2,1",
      towers: [{ cell: "0,0", owner: 0, layers: 3, growing: false }],
    }),
  createBoard: (host) => new RiseBoard(host),
  plate,
  optionFields({ measured }, last) {
    const start = choices(
      "Start",
      [
        ["single", "One tile", `The board grows from nothing.${balance(measured, "single")}`],
        ["long", "A line of twelve", `The workers start far apart.${balance(measured, "long")}`],
      ],
      last.start,
    );
    return { element: start.element, read: () => ({ options: { start: start.value } }) };
  },
  describeOptions: ({ start }) => [start === "long" ? "From a line of twelve" : "From one tile"],
  ending({ winner, reason }, names) {
    if (winner === null) return "Forty turns passed without progress, or the 300th was played.";
    return `${names[winner]} ${reason === "towers" ? "finished three towers" : `took ${names[1 - winner]}’s last worker`}.`;
  },
  stock: (view, names) => [
    ["Tiles", view.tiles_left],
    ...names.map(
      (name, seat) => /** @type {[string, number]} */ ([`${name}’s workers`, view.supply[seat]]),
    ),
  ],
  manual: () => import("./manual.js"),
};
