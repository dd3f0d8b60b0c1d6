/** Watches this browser's other games for what cannot wait: a running clock, or a rematch. */

/** @import { Summary } from "../types.js" */
/** @import { Notice } from "./bar.js" */

import { catalog } from "../data/catalog.js";
import { areOut, isYourTurn } from "../data/snapshots.js";
import { keptIds } from "../data/storage.js";
import { summaries } from "../data/summaries.js";
import { awaitsYourAnswer, offerButtons, unopenedRematch } from "../seats/rematch.js";
import { link } from "../widgets/dom.js";
import { msg, term } from "../widgets/messages.js";
import { bar, setUrgentNotices } from "./bar.js";

const POLL_MS = 3000;
// A game with no clock that has rested for an hour is asked about only at every tenth poll.
const [RESTED_SECONDS, RESTED_POLLS] = [3600, 10];

/** Null for a game that the server no longer has. @type {Map<string, Summary | null>} */
const games = new Map();
/** @type {Map<string, string>} */
const titles = new Map();
let [followed, isCutOff] = ["", false];

export function watchOtherGames() {
  document.body.prepend(bar);
  let polls = 0;
  const poll = async () => {
    await refresh(polls++ % RESTED_POLLS === 0);
    setTimeout(poll, POLL_MS);
  };
  void poll();
}

/** The screen tells of this game itself. @param {string} id @param {AbortSignal} signal */
export function followedHere(id, signal) {
  followed = id;
  signal.addEventListener("abort", () => {
    followed = "";
    games.delete(id);
  });
  tell();
}

/** @param {boolean} restedToo */
async function refresh(restedToo) {
  const ids = keptIds().filter((id) => id !== followed && isWorthAsking(games.get(id), restedToo));
  try {
    const found = await summaries(ids);
    isCutOff = false;
    for (const id of ids) games.set(id, found.find((game) => game.id === id) ?? null);
    if (found.length)
      for (const { name, title } of (await catalog()).games) titles.set(name, title);
  } catch {
    isCutOff = true;
  }
  tell();
}

/** @param {Summary | null | undefined} game @param {boolean} restedToo */
function isWorthAsking(game, restedToo) {
  if (!game?.online) return game === undefined;
  const recent = Date.now() / 1000 - game.updated < RESTED_SECONDS;
  return (
    restedToo || (game.result ? recent && game.rematch?.status !== "over" : recent || game.timed)
  );
}

/** @param {string} id */
const go = (id) => link(term("a button", "Play"), `#/game/${id}`, "primary");

/** @param {Summary} game @returns {Notice[]} */
function clockNotices(game) {
  const [{ id, moves }, title] = [game, titles.get(game.game) ?? ""];
  if (!game.timed || game.result || areOut(game.you, game.out)) return [];
  if (isYourTurn(game)) {
    const text = msg("Your turn in {game}, and your time is running.", { game: title });
    return [{ key: `turn ${id} ${moves}`, text, actions: go(id) }];
  }
  const text = msg("No connection. Your time in {game} may be running.", { game: title });
  return isCutOff ? [{ key: `cut off ${id} ${moves}`, text }] : [];
}

/** @param {Summary} game @returns {Notice[]} */
function rematchNotices(game) {
  const [{ rematch }, title] = [game, titles.get(game.game) ?? ""];
  if (!rematch || rematch.id === followed) return [];
  if (awaitsYourAnswer(game)) {
    const text = msg("{player} offers a rematch of {game}.", {
      player: game.seats[rematch.by].name,
      game: title,
    });
    const actions = offerButtons(game, () => refresh(true));
    return [{ key: `offer ${rematch.id}`, text, actions, mustAnswer: true }];
  }
  if (!unopenedRematch(game)) return [];
  const text = msg("Your rematch of {game} has begun.", { game: title });
  return [{ key: `begun ${rematch.id}`, text, actions: go(rematch.id) }];
}

function tell() {
  const others = keptIds().flatMap((id) => (id !== followed && games.get(id)) || []);
  setUrgentNotices([...others.flatMap(clockNotices), ...others.flatMap(rematchNotices)]);
}
