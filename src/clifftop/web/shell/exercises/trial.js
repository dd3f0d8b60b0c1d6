/** A small position in which to try a talent, with no engine: the player moves for both sides. */

/** @import { Entry, StudyFrame } from "../types.js" */

import { ask } from "../data/api.js";
import { factsOf, kitOf } from "../data/catalog.js";
import { openSetup } from "../setup/setup.js";
import { whyItEnded } from "../stage/captions.js";
import { logList } from "../stage/log.js";
import { namesOf, plainPlayers } from "../stage/players.js";
import { Stage } from "../stage/stage.js";
import { button, fill, h } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { msg, sentences } from "../widgets/messages.js";
import { releaseLanterns } from "../widgets/scenery.js";
import { takeMoves } from "./tries.js";

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [game = "", name = "", openGame], signal) {
  await factsOf(game);
  const trial = await ask("ui/catalog/{game}/trials/{name}", { params: { game, name } });
  const kit = await kitOf(game, trial.frame.rules);
  const [players, { browse }] = [plainPlayers(kit.facts, null), kit.ui];
  const stage = new Stage(screen, kit, {
    title: trial.title,
    back: openGame
      ? [msg("Back to the game"), `#/game/${encodeURIComponent(openGame)}`]
      : undefined,
    tools: browse && iconButton("search", browse.title, () => browse.open(kit.reference)),
    signal,
  });
  stage.element.classList.add("wordy");

  /** The start, and the position after each move. @type {(StudyFrame & { entry?: Entry })[]} */
  const frames = [trial.frame];
  const backTo = (/** @type {number} */ moves) => {
    frames.length = moves + 1;
    stage.cancel();
    draw();
  };
  function draw() {
    const frame = frames[frames.length - 1];
    const entries = frames.flatMap(({ entry }, number) => (entry ? { ...entry, number } : []));
    const buttons = [
      button(msg("Start again"), () => backTo(0)),
      button(
        msg("Play with this talent"),
        () => openSetup(game, undefined, trial.options),
        "primary",
      ),
    ];
    const say = frame.result
      ? whyItEnded(kit, frame.result, namesOf(players), frame.view)
      : entries.length === 1
        ? trial.sequel
        : sentences(entries.at(-1)?.text);
    stage.show(
      entries.length
        ? { frame, players, entries, buttons, say, lead: leadOf(frame) }
        : { frame, players, say: trial.ask, guide: trial.taps },
    );
    fill(stage.aside, h("h2", {}, msg("Moves")), logList(entries, players, backTo));
  }
  const leadOf = (/** @type {StudyFrame} */ { view: { to_move: seat } }) =>
    seat === null ? "" : msg("{player}’s turn.", { player: players[seat].name });

  takeMoves(stage, async (move) => {
    const from = frames[frames.length - 1];
    const next = await ask("ui/catalog/{game}/move", {
      params: { game },
      body: { position: from.position, move },
    });
    if (from !== frames.at(-1) || signal.aborted) return;
    frames.push(next);
    draw();
    const winner = next.result?.winner ?? null;
    if (winner !== null) releaseLanterns(players[winner].colour);
  });
  draw();
}
