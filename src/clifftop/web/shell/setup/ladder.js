/** The player's results against each level, and the level to try next. */

/** @import { GameFacts, Snapshot } from "../types.js" */

import { isComputer } from "../data/snapshots.js";
import { recall, remember } from "../data/storage.js";

const LOSSES_TO_STEP_DOWN = 3;

/** @param {string} game */
const results = (game) => recall(`results.${game}`, {});

/** The level faced, in a whole game of one person against one computer. @param {Snapshot} game */
export function levelFaced(game) {
  const computers = game.seats.filter(isComputer);
  const counts =
    game.seats.length === 2 && computers.length === 1 && game.you.length === 1 && !game.ui.custom;
  return counts ? computers[0].kind : null;
}

/** An Undo that reopens a game takes its result back too. @param {Snapshot} game */
export function noteResult(game) {
  const [level, all] = [levelFaced(game), results(game.game)];
  if (!level || !(game.result || all[game.id])) return;
  if (game.result) all[game.id] = { level, won: game.result.winner === game.you[0] };
  else delete all[game.id];
  remember(`results.${game.game}`, all);
}

/** @param {string} game @param {string} level */
export function tally(game, level) {
  const played = Object.values(results(game)).filter((result) => result.level === level);
  return { played: played.length, won: played.filter(({ won }) => won).length };
}

/** Whether `game` is the first win against its level. It says so only once. @param {Snapshot} game @param {string} level */
export function claimFirstWin(game, level) {
  const celebrated = recall(`celebrated.${game.game}`, []);
  const isFirst = game.result?.winner === game.you[0] && tally(game.game, level).won === 1;
  if (!isFirst || celebrated.includes(level)) return false;
  remember(`celebrated.${game.game}`, [...celebrated, level]);
  return true;
}

/** The built-in levels, weakest first. @param {GameFacts} facts */
export const ladderOf = (facts) => facts.levels.filter(({ name }) => !name.startsWith("bot:"));

/** One step up after a win, and one down after a run of losses. @param {GameFacts} facts */
export function suggestedLevel(facts) {
  const ladder = ladderOf(facts);
  const played = Object.values(results(facts.name));
  const last = played.at(-1);
  if (!last) return null;
  const run = played
    .slice(-LOSSES_TO_STEP_DOWN)
    .filter(({ level, won }) => level === last.level && !won);
  const step = last.won ? 1 : run.length === LOSSES_TO_STEP_DOWN ? -1 : 0;
  const at = ladder.findIndex(({ name }) => name === last.level);
  return at < 0 ? null : (ladder[at + step] ?? ladder[at]);
}
