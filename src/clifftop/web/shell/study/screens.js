/** The addresses of the study board: a game, a position, a kept study, and a link to one. */

/** @import { Study as Written } from "../models.js" */
/** @import { Snapshot } from "../types.js" */

import { ask, Refused } from "../data/api.js";
import { kitOf } from "../data/catalog.js";
import { follow } from "../data/connection.js";
import { isComputer } from "../data/snapshots.js";
import { keptStudy } from "../data/studies.js";
import { Seated } from "../seats/seated.js";
import { playersOf } from "../stage/players.js";
import { goTo } from "../widgets/address.js";
import { msg } from "../widgets/messages.js";
import { StudyBoard } from "./board.js";
import { lookBack } from "./looking-back.js";
import { returnToPlace } from "./place.js";
import { Study, treeOf } from "./study.js";
import { graft, MoveNode } from "./tree.js";

/** What the key of a game's study starts with. */
const OF_A_GAME = "game-";

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function showGame(screen, [id = "", where = "last"], signal) {
  const [seated, game] = await Seated.open(id);
  if (!game.view) return goTo(`#/game/${id}`, { replace: true });
  const { facts } = seated.kit;
  // With several seats, the server would otherwise answer for whichever is to move.
  seated.seat ??= facts.has_secrets && game.you.length > 1 ? "public" : undefined;
  const players = playersOf(facts, game).map((each) =>
    game.online && !each.isViewer ? { ...each, role: "", away: false } : each,
  );
  const number = /^\d+$/.test(where) ? Number(where) : Number.POSITIVE_INFINITY;
  if (game.result || !game.online) leaveIfRestored(seated, game, signal);
  if (!game.result && (game.online || facts.has_secrets))
    return lookBack(screen, { seated, game, players, number }, signal);

  const key = OF_A_GAME + id;
  const played = await seated.ask("ui/games/{id}/study", {});
  const { study: kept, at = 0 } = keptStudy(key) ?? {};
  const root = kept ? treeOf(kept) : new MoveNode();
  const [known, bookmarked] = [new Set(root.all), root.all[at]];
  const line = [root, ...graft(root, played.moves)];
  for (const node of line) node.isPlayed = true;
  const end = line[line.length - 1];
  end.endsGame = true;
  // The game has gone on since it was studied.
  if (!known.has(end)) while (end.fork) end.promote();
  const { event = played.event, date = played.date } = kept ?? {};
  const study = await Study.open({ ...played, event, date }, { root, key, players, end });
  if (signal.aborted) return;
  const board = new StudyBoard(screen, study, signal, {
    title: game.result
      ? msg("{game}: review", { game: facts.title })
      : msg("{game}: the game so far", { game: facts.title }),
    game: { seated, snapshot: game, level: game.seats.find(isComputer)?.kind },
    panel: game.result ? "review" : "moves",
  });
  const place = returnToPlace(study) ?? (where === "kept" ? bookmarked : null);
  await board.go(place ?? line[Math.min(number, line.length - 1)]);
  if (game.result) void board.review.start(where === "review" && !place);
}

/** The game's own screen then says so. @param {Seated} seated @param {Snapshot} game @param {AbortSignal} signal */
function leaveIfRestored({ id, token, seat }, game, signal) {
  const check = (/** @type {Snapshot} */ { revision }) =>
    revision < game.revision && goTo(`#/game/${id}`, { replace: true });
  follow(id, { token, seat }, { game: check, trouble() {} }, signal);
}

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function showPosition(screen, [game = "", ...written], signal) {
  const position = written.join("/") || (await kitOf(game)).ui.analysis?.start;
  const begun = await ask("ui/catalog/{game}/study", { params: { game }, body: { position } });
  await showStudy(screen, begun, 0, signal);
}

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function showKept(screen, [key = ""], signal) {
  const kept = keptStudy(key);
  if (!kept)
    throw new Refused(
      404,
      msg("This browser has no such study. Whoever made it can send a link with Share."),
    );
  const alone = () => showStudy(screen, kept.study, kept.at, signal, key);
  if (!key.startsWith(OF_A_GAME)) return alone();
  // A study outlasts its game.
  return showGame(screen, [key.slice(OF_A_GAME.length), "kept"], signal).catch((error) => {
    if (error instanceof Refused && error.status === 404) return alone();
    throw error;
  });
}

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function showShared(screen, [packed = "", at = ""], signal) {
  await showStudy(screen, await ask("ui/studies/unpack", { body: { packed } }), Number(at), signal);
}

/** @param {HTMLElement} screen @param {Written} written @param {number} at @param {AbortSignal} signal @param {string} [key] */
async function showStudy(screen, written, at, signal, key) {
  const study = await Study.open(written, { key });
  if (signal.aborted) return;
  const board = new StudyBoard(screen, study, signal, {
    title: written.event || msg("{game}: study", { game: study.kit.facts.title }),
    panel: written.moves.length ? "moves" : "engine",
  });
  await board.go(returnToPlace(study) ?? study.root.all[at] ?? study.root);
}
