/**
 * The study board while a game keeps something from it: an online game that still runs has no engine
 * and no variations, and an unfinished game with secrets shows only what this player could see.
 */

/** @import { Seated } from "../seats/seated.js" */
/** @import { Frame, LogEntry, Player, Snapshot } from "../types.js" */

import { attempt } from "../data/attempt.js";
import { isComputer, isYourTurn, movesOf } from "../data/snapshots.js";
import { positionAddress } from "../data/studies.js";
import { Live } from "../play/live.js";
import { showInTitle } from "../play/prompts.js";
import { shelfNote } from "../play/shelf.js";
import { showSeries } from "../results/series.js";
import { Stage } from "../stage/stage.js";
import { goTo } from "../widgets/address.js";
import { announce, button, fill, h, link, refill } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";
import { toast } from "../widgets/sheets.js";
import { branchOf, openPlayFrom, playFromButton, seatAt } from "./playing.js";
import { Stepper } from "./stepper.js";
import { MoveNode } from "./tree.js";

/** The server sends many frames at once, from this far before the one that is wanted. */
const FRAMES_BEFORE = 25;

/**
 * @param {HTMLElement} screen
 * @param {{ seated: Seated, game: Snapshot, players: Player[], number: number }} opened
 * @param {AbortSignal} signal
 */
export async function lookBack(screen, { seated, game, players, number }, signal) {
  const line = [new MoveNode()];
  const extend = (/** @type {LogEntry[]} */ entries) => {
    for (const entry of entries)
      line[entry.number] ??= Object.assign(new MoveNode(line.at(-1), entry.move), { entry });
  };
  extend(await seated.log());
  if (signal.aborted) return;
  /** @type {Frame[]} */
  const frames = [];
  const frameAt = async (/** @type {MoveNode} */ node) => {
    const first = Math.max(node.number - FRAMES_BEFORE, 0);
    if (!frames[node.number])
      for (const [n, frame] of (await seated.frames(first)).entries()) frames[first + n] = frame;
    return frames[node.number];
  };
  const stage = new Stage(screen, seated.kit, {
    title: msg("{game}: the game so far", { game: seated.kit.facts.title }),
    back: [msg("Back to the game"), `#/game/${seated.id}`],
    signal,
  });
  const stepper = new Stepper(stage, { root: line[0], players, frameAt }, signal);
  fill(stage.aside, h("h2", {}, msg("Moves")), stepper.list.element);
  if (game.online)
    keepUp(new Live(seated, game, stage, signal), async (moves) => {
      if (moves < line.length) return;
      extend(await seated.log(line.length).catch(() => []));
      stepper.list.draw();
      await stepper.go(stepper.at);
    });
  else if (game.you.length) offerToImagine(stepper, seated, game);
  showSeries(stage, game);
  await stepper.go(line[Math.min(number, line.length - 1)]);
}

/** The game goes on while you look back, and so do its clocks. @param {Live} live @param {(moves: number) => Promise<void>} moved */
function keepUp(live, moved) {
  const { seated, stage } = live;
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
    await moved(movesOf(game));
  };
  tell();
}

/** A position can be studied, or played on from, with all that is hidden dealt afresh. @param {Stepper} stepper @param {Seated} seated @param {Snapshot} game */
function offerToImagine(stepper, seated, game) {
  const { players } = stepper.source;
  /** @param {() => unknown} act */
  const unlessCurtained = (act) => () =>
    seated.curtained ? toast(msg("That shows a hand, so it waits until the game is over.")) : act();
  const seat = () => seatAt(stepper.frame?.view.to_move ?? 0, game.you);
  const study = attempt(async () => {
    const body = { moves: stepper.at.number, seat: seat() };
    const { position } = await seated.ask("ui/games/{id}/imagined", { body });
    goTo(positionAddress(game.game, position));
  });
  const playFrom = () =>
    openPlayFrom(seated.kit, players, {
      seat: seat(),
      level: game.seats.find(isComputer)?.kind,
      start: branchOf(seated, game, stepper.at.number),
    });
  stepper.stage.heading.after(playFromButton(unlessCurtained(playFrom)));
  fill(
    stepper.stage.shelf,
    shelfNote(
      msg("To try moves here, the hidden cards are dealt afresh."),
      button(msg("Study this position"), unlessCurtained(study)),
    ),
  );
}
