/** Watches the player's other games: for their turn, a running clock, a rematch, a challenge or a new round. */

/** @import { ListedGame } from "../models.js" */
/** @import { Snapshot, Summary } from "../types.js" */
/** @import { Notice } from "./bar.js" */

import { catalog } from "../data/catalog.js";
import { areOut, isYourTurn } from "../data/snapshots.js";
import { keptGame } from "../data/storage.js";
import { heldGames, summaries } from "../data/summaries.js";
import { awaitsYourAnswer, offerButtons, unopenedRematch } from "../seats/rematch.js";
import { chime } from "../settings/mute.js";
import { goTo } from "../widgets/address.js";
import { link } from "../widgets/dom.js";
import { msg, term } from "../widgets/messages.js";
import { countTurns } from "../widgets/title.js";
import { bar, setUrgentNotices } from "./bar.js";

const POLL_MS = 3000;
// A game with no clock that has rested for an hour is asked about only at every tenth poll.
const [RESTED_SECONDS, RESTED_POLLS] = [3600, 10];

/** Null for a game that the server no longer has. @type {Map<string, Summary | null>} */
const games = new Map();
/** @type {Map<string, string>} */
const titles = new Map();
/** The games that have begun while this page was open, and that it has not shown since. @type {Set<string>} */
const begun = new Set();
/** @type {{ ids: string[], challenges: ListedGame[] } | null} */
let held = null;
/** The game on the screen. @type {Snapshot | null} */
let followed = null;
let isCutOff = false;

export function watchOtherGames() {
  document.body.prepend(bar);
  let polls = 0;
  const poll = async () => {
    await refresh(polls++ % RESTED_POLLS === 0);
    setTimeout(poll, POLL_MS);
  };
  void poll();
  addEventListener("hashchange", leaveScreen);
}

/** A challenge that has just been answered is no longer told of. @param {HashChangeEvent} event */
function leaveScreen({ oldURL }) {
  if (held) held.challenges = held.challenges.filter(({ id }) => !oldURL.includes(id));
  tell();
}

function stopFollowing() {
  followed = null;
  countTurns({ here: 0 });
}

/** The screen tells of this game itself. @param {Snapshot} game the latest @param {AbortSignal} signal */
export function followedHere(game, signal) {
  followed = game;
  games.delete(game.id);
  begun.delete(game.id);
  signal.addEventListener("abort", stopFollowing);
  countTurns({ here: Number(awaitsYou(game)) });
  tell();
}

/** @param {Snapshot | Summary} game */
const awaitsYou = (game) => game.online && isYourTurn(game);

/** @param {boolean} restedToo */
async function refresh(restedToo) {
  try {
    const [before, now] = [held, await heldGames()];
    const ids = now.ids.filter(
      (id) => id !== followed?.id && isWorthAsking(games.get(id), restedToo),
    );
    const found = await summaries(ids);
    if (found.length || now.challenges.length)
      for (const { name, title } of (await catalog()).games) titles.set(name, title);
    const isNews =
      before !== null &&
      (JSON.stringify(before) !== JSON.stringify(now) ||
        found.some(({ id, updated }) => (games.get(id)?.updated ?? updated) !== updated));
    // The home screen's list must not lag behind the tab's title.
    if (isNews) dispatchEvent(new Event("gameschange"));
    for (const game of found) notice(game, before !== null && !before.ids.includes(game.id));
    for (const id of ids)
      if (id !== followed?.id) games.set(id, found.find((game) => game.id === id) ?? null);
    [held, isCutOff] = [now, false];
  } catch {
    isCutOff = true;
  }
  takeToBoard();
  tell();
}

/** Notes how a game has changed. @param {Summary} game @param {boolean} isNew */
function notice(game, isNew) {
  const before = games.get(game.id);
  const hasBegun = game.tournament ? isNew : before?.status === "waiting";
  if (hasBegun && game.status === "playing" && game.you.length) begun.add(game.id);
  // Any notice brings its own chime.
  else if (before && !game.timed && awaitsYou(game) && !awaitsYou(before)) chime();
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
  if (!rematch || rematch.id === followed?.id) return [];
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

/** A game that has begun without the player, or a tournament's whose clock cannot wait. @param {Summary} game */
const isUnopened = (game) =>
  game.status === "playing" &&
  keptGame(game.id).seen === undefined &&
  (begun.has(game.id) || Boolean(game.tournament && game.timed));

/** @param {Summary} game @returns {Notice} */
function begunNotice(game) {
  const title = titles.get(game.game) ?? "";
  const text = game.tournament
    ? msg("Your tournament game of {game} has begun.", { game: title })
    : msg("Your game of {game} has begun.", { game: title });
  return { key: `begun ${game.id}`, text, actions: go(game.id) };
}

/** @param {ListedGame} challenge @returns {Notice} */
function challengeNotice({ id, game, seats }) {
  const text = msg("{player} challenges you to {game}.", {
    player: seats.find(({ kind }) => kind === "human")?.name ?? msg("A friend"),
    game: titles.get(game) ?? "",
  });
  const actions = link(term("a challenge", "Answer"), `#/join/${id}`, "primary");
  return { key: `challenge ${id}`, text, actions };
}

const otherGames = () =>
  (held?.ids ?? []).flatMap(
    (id) => (id !== followed?.id && !keptGame(id).removed && games.get(id)) || [],
  );

const isInMidGame = () => followed?.status === "playing" && followed.you.length > 0;

/** Only the tab in view goes, and never one that shows the standings to a room. */
function takeToBoard() {
  if (isInMidGame() || document.hidden || location.hash.endsWith("/projector")) return;
  // Going would close the sheet. The player is told instead, and goes once it is closed.
  if (document.querySelector("dialog[open]:not(.ending)")) return;
  const board = otherGames().find((game) => game.tournament && isUnopened(game));
  if (board && location.hash !== `#/game/${board.id}`) goTo(`#/game/${board.id}`);
}

function tell() {
  const others = otherGames();
  const challenges = (held?.challenges ?? []).filter(({ id }) => !location.hash.includes(id));
  countTurns({ elsewhere: others.filter(awaitsYou).length + challenges.length });
  // What can wait must not move the board, or tempt a player from it, while a clock of minutes runs.
  const isRacing = isInMidGame() && followed?.clock?.days === null;
  setUrgentNotices([
    ...others.flatMap(clockNotices),
    ...others.filter((game) => isUnopened(game) && (game.timed || !isRacing)).map(begunNotice),
    ...others.flatMap(rematchNotices),
    ...(isRacing ? [] : challenges.map(challengeNotice)),
  ]);
}
