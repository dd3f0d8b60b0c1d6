/** Empire, as the shell asks for it. */

/** @import { GameUi, Standing } from "../shell/types.js" */
/** @import { Reference } from "./models.js" */
/** @import { Empire } from "./types.js" */

import { h, ornament, path, readAs } from "../shell/widgets/dom.js";
import { msg, plural, sentences, tallyOf, term } from "../shell/widgets/messages.js";
import { sheet } from "../shell/widgets/sheets.js";
import { EmpireBoard } from "./board.js";
import { backs, cardBack, cardRow } from "./cards.js";
import { describeOptions, optionFields } from "./options.js";

/** @param {Standing<Empire>} standing @param {number} seat @param {Reference} reference */
function plate({ view, players, secrets }, seat, reference) {
  const { backs: colours, tall, out } = view.players[seat];
  if (out) return h("span", { class: "tag" }, term("of the game", "Out"));
  const viewer = players.findIndex(({ isViewer }) => isViewer);
  const isOwn =
    seat === (viewer < 0 ? view.to_move : viewer) && view.hand?.length === colours.length;
  const open = secrets?.[seat]?.hand ?? (isOwn && view.hand);
  const goal = reference.towers_to_win;
  const summary = plural(
    "{tall} of {goal} towers at level 3, and {count} card.",
    "{tall} of {goal} towers at level 3, and {count} cards.",
    colours.length,
    { tall, goal },
  );
  const onclick = () => {
    const hand = open
      ? cardRow(open, reference)
      : h(
          "div",
          { class: "card-row" },
          colours.map((colour) => cardBack(colour)),
        );
    sheet(players[seat].name, [h("p", {}, summary), hand]);
  };
  const held = tallyOf(colours.map((colour) => reference.lands[colour].colour));
  const label = sentences(summary, held && msg("Card backs: {colours}.", { colours: held }));
  const crown = ornament("0 0 16 12", "crown", path("M1 11L0 2l4.500 4L8 0l3.500 6L16 2l-1 9z"));
  return h(
    "button",
    {
      type: "button",
      class: "empire-plate",
      "data-key": `seat ${seat}`,
      onclick,
    },
    readAs(label, h("b", {}, crown, `${tall}/${goal}`), backs(colours)),
  );
}

/** @type {GameUi<Empire>} */
export default {
  styles: ["cards.css", "tray.css", "status.css"],
  createBoard: (host) => new EmpireBoard(host),
  plate,
  optionFields,
  describeOptions,
  opening: ({ first }, names) =>
    msg("{player} goes first. Towers are placed in reverse order, so {player} places last.", {
      player: names[first],
    }),
  hides: ({ players, to_move }) => to_move !== null && players[to_move].backs.length > 0,
  ending({ winner, reason }, names, { towers_to_win: towers, last_round: last }) {
    if (winner === null)
      return msg("Round {last} was the last, and it ended in a tie for the lead.", { last });
    const player = names[winner];
    if (reason === "crowned")
      return plural(
        "{player} is crowned, with {count} level-3 tower.",
        "{player} is crowned, with {count} level-3 towers.",
        towers,
        { player },
      );
    if (reason === "survivor") return msg("{player} is the last player left.", { player });
    return msg("Round {last} was the last, and {player} was in the lead.", { player, last });
  },
  stock: ({ stack, decks }) => [
    [msg("Tiles"), stack],
    [msg("Yellow deck"), decks.yellow],
    [msg("Blue deck"), decks.blue],
    [msg("Red deck"), decks.red],
  ],
  finale: () => import("./finale.js"),
  manual: () => import("./manual.js"),
};
