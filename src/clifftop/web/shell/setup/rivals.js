/** Who may join an online game, and whether it is rated. */

import { h } from "../widgets/dom.js";
import { choices, toggle } from "../widgets/fields.js";
import { msg, term } from "../widgets/messages.js";
import { playerSearch } from "./player-search.js";

/**
 * What was settled before the sheet opened. With `search`, the sheet asks whom to challenge.
 * @typedef {{ listed?: true, search?: true, challenge?: { id: string, title: string } }} Wanted
 */

/** @param {Wanted} wanted */
export const isSettled = ({ listed, search, challenge }) => Boolean(listed || search || challenge);

/** @param {Wanted} wanted @param {() => void} changed */
export function rivalFields(wanted, changed) {
  const way = choices(
    msg("Find a rival"),
    [
      ["invite", term("a way to find a rival", "By link"), msg("You get a link to send.")],
      ["listed", term("a way to find a rival", "In the lobby"), msg("Anybody can join.")],
      ["challenge", term("a way to find a rival", "By name")],
    ],
    wanted.listed ? "listed" : isSettled(wanted) ? "challenge" : "invite",
    changed,
  );
  way.element.hidden = isSettled(wanted);
  const [search, rated] = [playerSearch(), toggle(msg("Rated game"), false)];
  const who = h("div", {}, way.element, search.element);
  const isRated = () => rated.input.checked && !rated.element.hidden;
  return {
    who,
    rated: rated.element,
    isRated,
    /** @param {string[]} seats @param {boolean} isOnline */
    update(seats, isOnline) {
      who.hidden = !isOnline;
      search.element.hidden = way.value !== "challenge" || Boolean(wanted.challenge);
      // A rated game has one person in each seat, each on their own device.
      const friends = seats.filter((kind) => kind === "friend").length;
      rated.element.hidden = !isOnline || !seats.includes("human") || friends < seats.length - 1;
    },
    /** Null while the player to challenge has yet to be chosen. */
    read() {
      const rival = way.value === "challenge" ? (wanted.challenge ?? search.read()) : undefined;
      if (rival === null) return null;
      return {
        listed: way.value === "listed",
        rated: isRated(),
        challenge: rival?.id,
      };
    },
    action: () =>
      way.value === "challenge"
        ? msg("Send the challenge")
        : way.value === "listed"
          ? msg("List the game")
          : msg("Get the invite link"),
  };
}
