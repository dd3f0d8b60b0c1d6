/** Finds the player to challenge, by the start of their name. */

/** @import { Named } from "../models.js" */

import { ask, Refused } from "../data/api.js";
import { player } from "../data/player.js";
import { button, fill, h } from "../widgets/dom.js";
import { labelled, nameInput } from "../widgets/fields.js";
import { icon } from "../widgets/icons.js";
import { msg, plural } from "../widgets/messages.js";

const PAUSE_MS = 200;
const MOST_SHOWN = 5;

export function playerSearch() {
  const label = msg("Whom do you challenge?");
  const input = nameInput(label, "", msg("A player’s name"));
  const [status, list] = [h("p", { class: "note", role: "status" }), h("div", { class: "menu" })];
  /** @type {Named | null} */
  let chosen = null;
  let timer = 0;

  /** @param {string} words @param {Named[]} [found] */
  const show = (words, found = []) => {
    status.textContent = words;
    const row = (/** @type {Named} */ each) =>
      button([icon("user"), each.title], () => choose(each), "menu-item");
    fill(list, found.map(row));
  };
  /** @param {Named} rival */
  const choose = (rival) => {
    clearTimeout(timer);
    [chosen, input.value] = [rival, rival.title];
    show(msg("The challenge goes to {player}.", { player: rival.title }));
    // The button that had the focus is gone, and the box would bring a phone's keyboard back.
    element.focus();
  };
  const search = async () => {
    const name = input.value;
    if (!name.trim()) return show("");
    try {
      const { players } = await ask("players?name={name}", { params: { name } });
      if (input.value !== name || chosen) return;
      const found = players.filter(({ id }) => id !== player()?.id);
      show(foundWords(found.length), found.slice(0, MOST_SHOWN));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      show(error.message);
    }
  };
  input.addEventListener("input", () => {
    chosen = null;
    clearTimeout(timer);
    timer = setTimeout(search, PAUSE_MS);
  });
  const element = h(
    "div",
    { class: "player-search", tabindex: -1 },
    labelled(label, input),
    status,
    list,
  );
  return {
    element,
    /** If nobody has been chosen, it asks for that. */
    read() {
      if (chosen) return chosen;
      status.textContent = msg("Type a name, and tap the player in the list.");
      input.focus();
      return null;
    },
  };
}

/** @param {number} count */
function foundWords(count) {
  if (!count) return msg("No other player’s name begins like that.");
  return count > MOST_SHOWN
    ? msg("Many players were found. Type more of the name.")
    : plural("{count} player found.", "{count} players found.", count);
}
