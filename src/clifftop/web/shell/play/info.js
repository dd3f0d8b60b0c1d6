/** The sheet of a game's options, pieces, key and whole log. It keeps up with the game. */

/** @import { Seated } from "../seats/seated.js" */
/** @import { Snapshot } from "../types.js" */

import { attempt } from "../data/attempt.js";
import { frameOf } from "../data/snapshots.js";
import { legend, table } from "../manual/blocks.js";
import { linkedName } from "../seats/names.js";
import { describeGame } from "../stage/captions.js";
import { goToReplay, logList } from "../stage/log.js";
import { emblem } from "../stage/pieces.js";
import { namesOf, playersOf } from "../stage/players.js";
import { h, refill } from "../widgets/dom.js";
import { msg, plural, sideBySide, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";

/** The game on the screen, and who is told each time that it comes to rest. @typedef {{ game: Snapshot, listeners: Set<() => void> }} Shown */

/** @param {Seated} seated @param {Shown} shown */
export async function openInfo(seated, shown) {
  const { kit } = seated;
  const [manual, body] = [await kit.ui.manual(), h("div")];
  /** @returns {Promise<void>} */
  const draw = async () => {
    const { game } = shown;
    const entries = await seated.log();
    if (game.revision !== shown.game.revision) return draw();
    const facts = sideBySide(
      describeGame(kit, game),
      game.spectators > 0 && plural("{count} spectator", "{count} spectators", game.spectators),
    );
    const players = playersOf(kit.facts, game);
    refill(
      body,
      facts && h("p", { class: "note" }, facts),
      game.online &&
        game.seats.some(({ player }) => player) &&
        h(
          "ul",
          { class: "score", "aria-label": msg("Players") },
          game.seats.map((seat, n) => h("li", {}, emblem(players[n].colour), linkedName(seat))),
        ),
      h("h3", {}, msg("Pieces left")),
      table(
        [msg("Piece"), term("pieces that remain", "Left")],
        kit.ui.stock(frameOf(game).view, namesOf(game.seats)),
      ),
      h("h3", {}, msg("What the marks mean")),
      legend(manual.key()),
      h("h3", {}, term("of moves", "Log")),
      logList(entries, players, (number) => goToReplay(game.id, number)),
    );
  };
  await draw();
  const redraw = attempt(draw);
  shown.listeners.add(redraw);
  const dialog = sheet(msg("Game info"), body, { className: "manual" });
  dialog.addEventListener("close", () => shown.listeners.delete(redraw));
}
