/** Who may join an online game, and whether it is rated. */

import { h } from "../widgets/dom.js";
import { toggle } from "../widgets/fields.js";
import { msg } from "../widgets/messages.js";

/** What was settled before the sheet opened. @typedef {{ listed?: true, challenge?: { id: string, title: string } }} Wanted */

/** @param {Wanted} wanted @param {() => void} changed */
export function rivalsField({ listed: mustList, challenge }, changed) {
  const listed = toggle(msg("List it in the lobby, for anybody"), Boolean(mustList), changed);
  const rated = toggle(msg("Rated game"), false);
  listed.element.hidden = Boolean(mustList || challenge);
  const element = h("div", {}, listed.element, rated.element);
  return {
    element,
    /** A rated game has one person in each seat, each on their own device. @param {string[]} seats */
    update(seats) {
      rated.element.hidden =
        seats.some((kind) => kind !== "human" && kind !== "friend") ||
        seats.filter((kind) => kind === "human").length > 1;
    },
    read: () => ({
      listed: listed.input.checked,
      rated: rated.input.checked && !rated.element.hidden,
      challenge: challenge?.id,
    }),
    action: () =>
      challenge
        ? msg("Send the challenge")
        : listed.input.checked
          ? msg("List the game")
          : msg("Get the invite link"),
  };
}
