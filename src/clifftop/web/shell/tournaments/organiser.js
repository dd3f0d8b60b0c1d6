/** What only the organiser can do: begin a round, rule on a game, take a player out, and end. */

/** @import { Ruling, Standing } from "../models.js" */
/** @import { Tournament } from "./words.js" */

import { clubPanel } from "../club/parts.js";
import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { player, playerToken } from "../data/player.js";
import { button, h } from "../widgets/dom.js";
import { choices } from "../widgets/fields.js";
import { icon } from "../widgets/icons.js";
import { msg, plural, sentences, term } from "../widgets/messages.js";
import { confirmed, sheet, toast } from "../widgets/sheets.js";
import { isYou } from "./table.js";
import { isolated, nameOf } from "./words.js";

/** @param {Tournament} tournament */
export const organises = ({ organiser }) => organiser !== null && organiser.id === player()?.id;

/** @param {string} id @param {() => Tournament} latest @param {() => void} changed */
export function organiserTools(id, latest, changed) {
  /** @template B @param {B} body */
  const asking = (body) => ({ params: { id }, body, token: playerToken() });

  const begin = (/** @type {number} */ round) =>
    attempt(async () => {
      await ask("tournaments/{id}/rounds", asking({ round }));
      changed();
    });

  const end = attempt(async () => {
    const { question, meaning, yes } = endingWords(latest());
    if (
      !(await confirmed(
        question,
        h("p", {}, meaning),
        yes,
        term("do not end, cancel or remove anything", "Keep going"),
      ))
    )
      return;
    await ask("tournaments/{id}/end", asking({}));
    changed();
  });

  const takeOut = () => {
    const remove = async (/** @type {Standing} */ entrant) => {
      const question = msg("Take {player} out?", { player: isolated(entrant) });
      const meaning = msg(
        "They keep their points and finish any game that they are playing, but cannot enter again.",
      );
      if (!(await confirmed(question, h("p", {}, meaning), msg("Take them out")))) return;
      await ask("tournaments/{id}/withdraw", asking({ player: entrant.player }));
      dialog.close();
      changed();
    };
    const items = removable(latest()).map((entrant) =>
      button(
        [icon("user"), nameOf(entrant)],
        attempt(() => remove(entrant)),
        "menu-item",
      ),
    );
    const dialog = sheet(msg("Take a player out"), h("div", { class: "menu" }, items));
  };

  const rule = (/** @type {string} */ game) =>
    openRuling(latest(), game, async (winner) => {
      await ask("tournaments/{id}/ruling", asking({ game, winner }));
      changed();
    });

  const panel = () => {
    const tournament = latest();
    const { status, round, players, due, ending } = tournament;
    if (status === "cancelled") return null;
    const mayBegin = status === "open" || due !== null;
    const start = button(
      msg("Begin round {round}", { round: round + 1 }),
      begin(round + 1),
      "primary",
    );
    start.disabled = players < 2;
    return clubPanel(
      msg("You are the organiser"),
      h("p", { class: "note" }, advice(tournament)),
      status !== "over" &&
        !ending &&
        h(
          "div",
          { class: "organising" },
          mayBegin && start,
          removable(tournament).length > 0 && button(msg("Take a player out"), takeOut, "quiet"),
          button(endingWords(tournament).label, end, "quiet"),
        ),
    );
  };
  return { panel, rule };
}

/** @param {Tournament} tournament */
const removable = ({ standings }) => standings.filter((each) => !each.withdrawn && !isYou(each));

/** @param {Tournament} tournament */
function advice({ status, players, clock, due, ending }) {
  const ruling = msg("To rule on a game, use the pencil beside it in the pairings.");
  if (status === "open")
    return players < 2
      ? msg("Share the link. You can begin once two players have entered.")
      : plural(
          "{count} player has entered. Begin when everybody is in.",
          "{count} players have entered. Begin when everybody is in.",
          players,
        );
  if (status === "over" || ending) return ruling;
  if (due !== null) return msg("The next round begins by itself, or sooner if you say so.");
  return sentences(
    !clock && msg("With no clock, you must rule on a game if a player does not turn up."),
    ruling,
  );
}

/** @param {Tournament} tournament */
function endingWords({ status, due }) {
  if (status === "open")
    return {
      label: msg("Cancel the tournament"),
      question: msg("Cancel the tournament?"),
      meaning: msg("No games will be played. This cannot be undone."),
      yes: term("a tournament", "Cancel it"),
    };
  return {
    label: term("a tournament", "End it early"),
    question: msg("End the tournament?"),
    meaning:
      due === null
        ? msg("This round is played to its end, and no other follows. This cannot be undone.")
        : msg("The standings become final now. This cannot be undone."),
    yes: term("a tournament", "End it"),
  };
}

/** @param {Tournament} tournament @param {string} game @param {(winner: Ruling["winner"]) => Promise<void>} send */
function openRuling({ rounds, standings }, game, send) {
  const board = rounds.flat().find((each) => each.game === game);
  if (!board || board.second === null) return;
  const [first, second] = [board.first, board.second].map((row) => isolated(standings[row]));
  /** @type {[Ruling["winner"], string][]} */
  const results = [
    ["first", msg("{player} wins", { player: first })],
    ["second", msg("{player} wins", { player: second })],
    ["draw", msg("A draw")],
    ["neither", msg("Neither scores")],
  ];
  const result = choices(msg("Result"), results, "", undefined, "rows");
  // Nothing is chosen for the organiser, so that a slip of the finger decides no game.
  result.value = "";
  const confirm = attempt(async () => {
    const chosen = results.find(([winner]) => winner === result.value);
    if (!chosen) return toast(msg("Choose a result first."));
    await send(chosen[0]);
    dialog.close();
  });
  const effect = board.points
    ? msg("A ruling replaces the result in the standings. It changes no rating.")
    : msg("A ruling stops the game at once. It changes no rating.");
  const dialog = sheet(msg("Rule on a game"), [result.element, h("p", { class: "note" }, effect)], {
    footer: button(msg("Make the ruling"), confirm, "primary"),
    className: "rulings",
  });
}
