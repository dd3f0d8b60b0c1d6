/** The bar above every screen that tells of what cannot wait: an offer, or a running clock. */

/** @import { Child, Summary } from "../types.js" */

import { catalog } from "../data/api.js";
import { keptIds } from "../data/storage.js";
import { summaries } from "../data/summaries.js";
import { awaitsYourAnswer, offerButtons, unopenedRematch } from "../play/rematch.js";
import { areOut, isYourTurn } from "../play/words.js";
import { fill, h, link } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { toast } from "../widgets/sheets.js";
import { chime } from "./settings.js";

/** @typedef {{ key: string, text: string, actions?: Child, mustAnswer?: boolean }} Notice */

const POLL_MS = 3000;
// A game with no clock that has rested for an hour is asked about only at every tenth poll.
const [RESTED_SECONDS, RESTED_POLLS] = [3600, 10];

const bar = h("aside", { class: "notices", "aria-label": "Notices", "aria-live": "assertive" });
/** Null for a game that the server no longer has. @type {Map<string, Summary | null>} */
const games = new Map();
/** @type {Map<string, string>} */
const titles = new Map();
/** @type {Set<Notice>} */
const pinned = new Set();
/** @type {Set<string>} */
const dismissed = new Set();
let [followed, shown, isCutOff] = ["", "", false];

export function startNotices() {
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
  draw();
}

/** Shows a notice until it is dismissed, or its screen is left. @param {Notice} notice @param {AbortSignal} signal */
export function pinNotice(notice, signal) {
  pinned.add(notice);
  signal.addEventListener("abort", () => {
    pinned.delete(notice);
    draw();
  });
  draw();
}

/** For what a player must not miss, though a sheet may be covering it. @param {string} text */
export function callAttention(text) {
  chime();
  if (document.querySelector("dialog[open]")) toast(text);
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
  draw();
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
const go = (id) => link("Play", `#/game/${id}`, "primary");

/** @param {Summary} game @returns {Notice[]} */
function clockNotices(game) {
  const [{ id, moves }, title] = [game, titles.get(game.game)];
  if (!game.timed || game.result || areOut(game.you, game.out)) return [];
  if (isYourTurn(game)) {
    const text = `Your turn in ${title}, and your time is running.`;
    return [{ key: `turn ${id} ${moves}`, text, actions: go(id) }];
  }
  const text = `No connection. Your time in ${title} may be running.`;
  return isCutOff ? [{ key: `cut off ${id} ${moves}`, text }] : [];
}

/** @param {Summary} game @returns {Notice[]} */
function rematchNotices(game) {
  const [{ rematch }, title] = [game, titles.get(game.game)];
  if (!rematch || rematch.id === followed) return [];
  if (awaitsYourAnswer(game)) {
    const text = `${game.seats[rematch.by].name} offers a rematch of ${title}.`;
    const actions = offerButtons(game, () => refresh(true));
    return [{ key: `offer ${rematch.id}`, text, actions, mustAnswer: true }];
  }
  if (!unopenedRematch(game)) return [];
  const text = `Your rematch of ${title} has begun.`;
  return [{ key: `begun ${rematch.id}`, text, actions: go(rematch.id) }];
}

function draw() {
  const others = keptIds().flatMap((id) => (id !== followed && games.get(id)) || []);
  // There is room for one, and a clock cannot wait.
  const notices = [...others.flatMap(clockNotices), ...others.flatMap(rematchNotices), ...pinned];
  const notice = notices.find(({ key }) => !dismissed.has(key));
  if ((notice?.key ?? "") === shown) return;
  shown = notice?.key ?? "";
  document.body.classList.toggle("with-notice", Boolean(notice));
  if (!notice) return void fill(bar);
  const dismiss = () => {
    dismissed.add(notice.key);
    draw();
  };
  const close = !notice.mustAnswer && iconButton("close", "Dismiss", dismiss);
  fill(bar, h("p", {}, notice.text), notice.actions, close);
  if (!pinned.has(notice)) callAttention(notice.text);
}
