/** The log as a list. Each line leads to its position, and says when it is pointed at or tabbed to. */

/** @import { Entry, LogEntry, Player } from "../types.js" */

import { goTo } from "../widgets/address.js";
import { fill, h } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";
import { emblem } from "./pieces.js";

/** @param {string} id @param {number | "last" | "review"} at */
export const goToReplay = (id, at) => goTo(`#/replay/${id}/${at}`);

/** @param {LogEntry[]} entries @param {Player[]} players @param {(number: number) => void} go @param {number} [current] */
export function logList(entries, players, go, current) {
  if (!entries.length) return h("p", { class: "note" }, msg("No move has been made yet."));
  /** @type {HTMLElement} */
  const list = h("ol", {
    class: "log",
    onpointerleave: () => point(null),
    onfocusout: () => point(null),
  });
  const point = (/** @type {Entry | null} */ detail) =>
    list.dispatchEvent(new CustomEvent("point", { bubbles: true, detail }));
  const lines = entries.map((entry) => {
    const { number, seat, text } = entry;
    return h(
      "li",
      {
        onpointermove: () => point(entry),
        onkeyup: (/** @type {KeyboardEvent} */ { key }) => key === "Tab" && point(entry),
      },
      h(
        "button",
        { type: "button", "aria-current": number === current && "step", onclick: () => go(number) },
        h("small", {}, number),
        emblem(players[seat].colour),
        h("span", {}, text),
      ),
    );
  });
  return fill(list, lines);
}

/** Scrolls the list that `holder` has to its current line, or else its last. @param {HTMLElement} holder */
export function scrollLog(holder) {
  const list = holder.querySelector(".log");
  const line = /** @type {HTMLElement | null} */ (holder.querySelector("[aria-current]"));
  if (list) list.scrollTop = line ? line.offsetTop - list.clientHeight / 2 : list.scrollHeight;
}
