/** A player's finished games, a page at a time. */

/** @import { GameFacts, History, PastGame } from "../models.js" */

import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { playerToken } from "../data/player.js";
import { isCancelled } from "../data/snapshots.js";
import { button, h } from "../widgets/dom.js";
import { allOf, dated, msg, numeral, rich, term } from "../widgets/messages.js";

/** @param {string} id the player's @param {History} first @param {GameFacts[]} offered */
export function pastGames(id, first, offered) {
  const list = h("ul", { class: "player-rows" });
  /** A game that ends meanwhile moves the pages along. @type {Set<string>} */
  const listed = new Set();
  let from = 0;
  const add = (/** @type {History} */ { games, next }) => {
    const rows = games.filter((game) => !listed.has(game.id)).map((game) => gameRow(game, offered));
    for (const game of games) listed.add(game.id);
    list.append(...rows);
    [from, more.hidden] = [next ?? 0, next === null];
    return rows;
  };
  const fetchMore = attempt(async () => {
    const page = await ask("ui/players/{id}/history", {
      params: { id, from },
      token: playerToken(),
    });
    add(page)[0]?.querySelector("a")?.focus({ preventScroll: true });
  });
  const more = button(msg("Show earlier games"), fetchMore, "quiet");
  add(first);
  return [list, more];
}

/** @param {PastGame} past @param {GameFacts[]} offered */
function gameRow(past, offered) {
  const game = h("b", {}, offered.find(({ name }) => name === past.game)?.title ?? "");
  const rivals = allOf(past.names.filter((_, seat) => !past.you.includes(seat)));
  const label = rivals
    ? rich("{game} against {rivals}", { game, rivals })
    : rich("{game} on one device", { game });
  const date = dated(new Date(past.ended * 1000), { dateStyle: "medium" });
  const { words, isWin } = outcomeOf(past);
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/game/${past.id}` },
      h("span", {}, h("span", {}, label), h("small", {}, date)),
      past.gain !== null && h("small", {}, numeral(past.gain, { signDisplay: "exceptZero" })),
      h("b", { class: isWin ? "tag lit" : "tag" }, words),
    ),
  );
}

/** @param {PastGame} past */
function outcomeOf({ result, you, names }) {
  if (!result || you.length === names.length) return { words: term("a past game", "Finished") };
  if (isCancelled(result)) return { words: msg("Cancelled") };
  if (result.winner === null)
    return { words: result.reason === "ruled" ? msg("No winner") : term("a past game", "Drawn") };
  const isWin = you.includes(result.winner);
  return { words: isWin ? term("a past game", "Won") : term("a past game", "Lost"), isWin };
}
