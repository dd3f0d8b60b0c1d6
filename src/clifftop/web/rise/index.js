/** Rise, as the shell asks for it. */

/** @import { GameUi, Standing } from "../shell/types.js" */
/** @import { Rise } from "./types.js" */
/** @import { Balance, Reference, View } from "./models.js" */

import { h, path, s } from "../shell/widgets/dom.js";
import { choices } from "../shell/widgets/fields.js";
import { allOf, msg, numeral, plural, sentences, term } from "../shell/widgets/messages.js";
import { RiseBoard } from "./board.js";
import { variants } from "./variants.js";

/** @param {View} view @param {number} seat */
const layersOf = ({ towers }, seat) =>
  towers.reduce((sum, { owner, layers }) => sum + (owner === seat ? layers : 0), 0);

/** Outlines that fill as the towers rise, and the workers left. @param {Standing<Rise>} standing @param {number} seat @param {Reference} reference */
function plate({ view, scene }, seat, reference) {
  const towers = view.towers.filter(({ owner }) => owner === seat);
  const layers = Array.from({ length: reference.towers }, (_, n) => towers[n]?.layers ?? 0)
    .sort()
    .reverse();
  const blocks = layers.map((built, n) =>
    Array.from({ length: reference.layers }, (_, layer) =>
      path(
        `M${19 * n + 1 + 2 * layer} ${15 - 7 * layer}h${16 - 4 * layer}v6h${4 * layer - 16}z`,
        layer < built ? "built" : "",
      ),
    ),
  );
  const drawing = s(
    "svg",
    {
      viewBox: `0 0 ${19 * reference.towers - 1} 22`,
      role: "img",
      "aria-label": msg("Towers with {numbers} layers", {
        numbers: allOf(layers.map((built) => numeral(built))),
      }),
    },
    blocks,
  );
  return h(
    "span",
    { class: scene.deciding_turn === null ? "rise-plate" : "rise-plate scored" },
    drawing,
    scene.deciding_turn !== null &&
      h("b", { "aria-hidden": "true" }, numeral(layersOf(view, seat))),
    h("small", {}, plural("{count} to place", "{count} to place", view.supply[seat])),
  );
}

/** @param {Balance | undefined} balance */
const warnIfLopsided = (balance) =>
  balance?.lopsided &&
  plural(
    "This start is uneven: in {count} game of Hard against itself, the first player won {first} and the second {second}.",
    "This start is uneven: in {count} games of Hard against itself, the first player won {first} and the second {second}.",
    balance.games,
    { first: balance.first_wins, second: balance.second_wins },
  );

/** @type {GameUi<Rise>} */
export default {
  createBoard: (host) => new RiseBoard(host),
  plate,
  optionFields({ starts, balances, deciding_turn: turn }, last) {
    const start = choices(
      term("the first position", "Start"),
      starts.map(({ name, title, blurb }) => [
        name,
        title,
        sentences(blurb, warnIfLopsided(balances[name])),
      ]),
      (last.variant !== "towers" && last.start) || starts[0].name,
    );
    // The variant has a start of its own.
    const showStart = () => {
      start.element.hidden = variant.value === "towers";
    };
    const variant = choices(msg("Rules"), variants(turn), last.variant ?? "classic", showStart);
    showStart();
    const read = () => ({
      options: { variant: variant.value, start: start.element.hidden ? "long" : start.value },
    });
    return { element: h("div", {}, variant.element, start.element), read };
  },
  describeOptions: ({ start, variant }) => [
    ...(variant === "towers" ? [msg("Towers, our own variant")] : []),
    start === "long" ? msg("From a line of twelve") : msg("From one tile"),
  ],
  ending({ winner, reason }, names, { towers, layers, quiet_turns: quiet, last_turn: last }, view) {
    if (winner === null)
      return plural(
        "Nobody made progress for {count} turn, or the game reached its limit at turn {last}.",
        "Nobody made progress for {count} turns, or the game reached its limit at turn {last}.",
        quiet,
        { last },
      );
    const name = names[winner];
    const [won, lost] = [winner, 1 - winner].map((seat) => layersOf(view, seat));
    if (reason === "towers" && won < towers * layers)
      return plural(
        "{name} led by {count} layer to {lost}.",
        "{name} led by {count} layers to {lost}.",
        won,
        { name, lost },
      );
    return reason === "towers"
      ? plural("{name} finished {count} tower.", "{name} finished {count} towers.", towers, {
          name,
        })
      : msg("{name} took {rival}’s last worker.", { name, rival: names[1 - winner] });
  },
  stock: (view, names) => [
    [msg("Tiles"), view.tiles_left],
    ...names.map(
      (name, seat) =>
        /** @type {[string, number]} */ ([msg("{name}’s workers", { name }), view.supply[seat]]),
    ),
  ],
  finale: () => import("./finale.js"),
  manual: () => import("./manual.js"),
  analysis: {
    start: "0,0/0,1/1,-1/1,0e/2,0/3,0/4,0/5,0/6,0t/6,1/7,-1/7,0 1 1 0 0,0",
    editor: async (...details) => (await import("./editor.js")).createEditor(...details),
  },
};
