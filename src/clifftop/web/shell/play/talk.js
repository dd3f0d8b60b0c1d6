/** The set phrases: saying one, and the bubbles that show them. */

/** @import { Said } from "../models.js" */
/** @import { Snapshot } from "../types.js" */
/** @import { Live } from "./live.js" */

import { attempt } from "../data/attempt.js";
import { movesOf } from "../data/snapshots.js";
import { keptGame, preferences } from "../data/storage.js";
import { phrasesSetting } from "../settings/phrases.js";
import { announce, button, h } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";

const SHOWN_MS = 6000;
/** These change the game, so they are never muted. */
const ABOUT_A_DRAW = ["draw", "no draw"];

/** @param {Live} live */
export function openPhrases(live) {
  const phrases = {
    hello: msg("Hello!"),
    luck: msg("Good luck!"),
    nice: msg("Nice move."),
    oops: msg("Oops."),
    game: msg("Good game."),
    thanks: msg("Thank you."),
    later: msg("I will be back later."),
  };
  const buttons = Object.entries(phrases).map(([phrase, text]) =>
    button(
      text,
      attempt(async () => {
        dialog.close();
        live.receive(await live.seated.ask("games/{id}/say", { body: { phrase } }));
      }),
    ),
  );
  const dialog = sheet(msg("Say something"), [
    h("div", { class: "phrases" }, buttons),
    phrasesSetting(),
  ]);
}

/**
 * Shows what was said while the player was away, and gives the function that shows the rest.
 * @param {HTMLElement[]} bubbles by seat @param {Snapshot} first
 */
export function showPhrases(bubbles, first) {
  /** @type {number[]} */
  const timers = [];
  const seen = Math.min(keptGame(first.id).seen ?? Infinity, movesOf(first));
  let heard = first.said.filter(({ moves }) => moves < seen);
  const hear = (/** @type {Snapshot} */ game) => {
    for (const { seat, phrase, text } of freshIn(game.said, heard)) {
      const isOwn = game.you.includes(seat);
      if (!(isOwn || preferences().phrases || ABOUT_A_DRAW.includes(phrase))) continue;
      bubbles[seat].textContent = text;
      announce(msg("{player} says: {phrase}", { player: game.seats[seat].name, phrase: text }));
      clearTimeout(timers[seat]);
      timers[seat] = setTimeout(() => bubbles[seat].replaceChildren(), SHOWN_MS);
    }
    heard = game.said;
  };
  hear(first);
  return hear;
}

/** The server keeps every phrase since the last move, so those can be counted. @param {Said[]} said @param {Said[]} heard */
function freshIn(said, heard) {
  const latest = heard.at(-1)?.moves ?? 0;
  const known = heard.filter(({ moves }) => moves === latest).length;
  return [
    ...said.filter(({ moves }) => moves === latest).slice(known),
    ...said.filter(({ moves }) => moves > latest),
  ];
}
