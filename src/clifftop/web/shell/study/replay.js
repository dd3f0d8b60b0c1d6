/** Steps through a game as this player could see it, with its review once it is over. */

/** @import { Snapshot } from "../types.js" */

import { follow } from "../data/connection.js";
import { isYourTurn, movesOf } from "../data/snapshots.js";
import { Live } from "../play/live.js";
import { showInTitle } from "../play/prompts.js";
import { shelfNote } from "../play/shelf.js";
import { Seated } from "../seats/seated.js";
import { Stage } from "../stage/stage.js";
import { goTo } from "../widgets/address.js";
import { announce, h, link, refill } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";
import { Review } from "./review.js";
import { Stepper } from "./stepper.js";

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [id = "", where = "last"], signal) {
  const [seated, game] = await Seated.open(id);
  if (!game.view) return goTo(`#/game/${id}`, { replace: true });
  // With several seats, the server would otherwise answer for whichever is to move.
  seated.seat ??= seated.kit.facts.has_secrets && game.you.length > 1 ? "public" : undefined;
  const entries = await seated.log();
  if (signal.aborted) return;
  const title = game.result
    ? msg("{game}: review", { game: seated.kit.facts.title })
    : msg("{game}: the game so far", { game: seated.kit.facts.title });
  const stage = new Stage(screen, seated.kit, {
    title,
    back: [msg("Back to the game"), `#/game/${id}`],
    signal,
  });
  const stepper = new Stepper(stage, seated, game, entries);
  if (game.online && !game.result) keepUp(stepper, signal);
  else leaveIfRestored(seated, game, signal);
  await stepper.go(/^\d+$/.test(where) ? Number(where) : entries.length);
  addEventListener(
    "keydown",
    (event) => {
      const to = {
        ArrowLeft: stepper.at - 1,
        ArrowRight: stepper.at + 1,
        Home: 0,
        End: entries.length,
      }[event.key];
      if (to !== undefined && !event.altKey && !event.metaKey && !document.querySelector("dialog"))
        void stepper.go(to);
    },
    { signal },
  );
  if (game.result) void new Review(stepper, where === "review").run(signal);
}

/** The game goes on while you look back, and so do its clocks. @param {Stepper} stepper @param {AbortSignal} signal */
function keepUp(stepper, signal) {
  const { seated, stage, entries } = stepper;
  const live = new Live(seated, stepper.game, stage, signal);
  const back = `#/game/${seated.id}`;
  const tell = () => {
    const game = live.latest;
    showInTitle(seated, game);
    const yours = isYourTurn(game);
    const words = yours ? h("b", {}, msg("It is your turn.")) : msg("The game goes on.");
    const note = shelfNote(words, link(msg("Back to the game"), back, yours ? "primary" : ""));
    if (note.textContent === stage.shelf.textContent) return;
    refill(stage.shelf, note);
    if (yours) announce(msg("It is your turn."));
  };
  live.onGame = async (game, restored) => {
    if (game.result || restored) return goTo(back, { replace: true });
    tell();
    if (movesOf(game) <= entries.length) return;
    for (const entry of await seated.log(entries.length + 1).catch(() => []))
      entries[entry.number - 1] = entry;
    await stepper.go(stepper.at);
  };
  tell();
}

/** The game's own screen then says so. @param {Seated} seated @param {Snapshot} game @param {AbortSignal} signal */
function leaveIfRestored({ id, token, seat }, game, signal) {
  const check = (/** @type {Snapshot} */ { revision }) =>
    revision < game.revision && goTo(`#/game/${id}`, { replace: true });
  follow(id, { token, seat }, { game: check, trouble() {} }, signal);
}
