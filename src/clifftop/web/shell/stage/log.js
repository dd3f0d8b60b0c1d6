/** The log as a list. Each line leads to its position, and says when it is pointed at or tabbed to. */

/** @import { Child, Entry, LogEntry, Player } from "../types.js" */

import { notation } from "../data/notation.js";
import { goTo } from "../widgets/address.js";
import { button, h, refill } from "../widgets/dom.js";
import { msg, term } from "../widgets/messages.js";
import { emblem } from "./pieces.js";

/** @param {string} id @param {number | "last" | "review"} at */
export const goToReplay = (id, at) => goTo(`#/replay/${id}/${at}`);

/** @param {HTMLElement} element @param {Entry | null} detail */
const point = (element, detail) =>
  element.dispatchEvent(new CustomEvent("point", { bubbles: true, detail }));

/** @param {LogEntry} entry @param {Player[]} players @param {() => void} onclick @param {Child} [mark] */
export function logLine(entry, players, onclick, mark) {
  const { number, seat, text } = entry;
  /** @type {HTMLElement} */
  const line = h(
    "li",
    {
      onpointermove: () => point(line, entry),
      onkeyup: (/** @type {KeyboardEvent} */ { key }) => key === "Tab" && point(line, entry),
    },
    h(
      "button",
      { type: "button", onclick },
      h("small", {}, number),
      emblem(players[seat].colour),
      h("span", {}, text, notation(entry.move)),
      mark,
    ),
  );
  return line;
}

/** @param {HTMLElement[]} lines */
export function logOf(lines) {
  if (!lines.length) return h("p", { class: "note" }, msg("No move has been made yet."));
  const leave = () => point(list, null);
  /** @type {HTMLElement} */
  const list = h("ol", { class: "log", onpointerleave: leave, onfocusout: leave }, lines);
  return list;
}

/** @param {LogEntry[]} entries @param {Player[]} players @param {(number: number) => void} go */
export const logList = (entries, players, go) =>
  logOf(entries.map((entry) => logLine(entry, players, () => go(entry.number))));

/** Scrolls the list that `holder` has to its current line. @param {HTMLElement} holder @param {"first" | "last"} [otherwise] */
export function scrollLog(holder, otherwise = "last") {
  const list = holder.querySelector(".log");
  const line = holder.querySelector("[aria-current]")?.parentElement;
  if (!list) return;
  // A line with a long comment is shown from its top.
  const above = line ? Math.max(list.clientHeight - line.offsetHeight, 0) / 2 : 0;
  list.scrollTop = line ? line.offsetTop - above : otherwise === "last" ? list.scrollHeight : 0;
}

/** Shows a game's log as it grows. Only new lines are made. @param {HTMLElement} holder @param {string} id the game's */
export function growingLog(holder, id) {
  const heading = h("h2", {}, term("of moves", "Log"));
  const whole = button(msg("Step through the game"), () => goToReplay(id, "last"), "quiet");
  // It is told once the page has been laid out, where scrolling at once would force that.
  const scroller = new ResizeObserver(() => scrollLog(holder));
  /** @type {Map<string, HTMLElement>} */
  let made = new Map();
  return (/** @type {LogEntry[]} */ entries, /** @type {Player[]} */ players) => {
    made = new Map(
      entries.map((entry) => {
        const key = JSON.stringify([entry, players[entry.seat].colour]);
        return [key, made.get(key) ?? logLine(entry, players, () => goToReplay(id, entry.number))];
      }),
    );
    const [lines, list] = [[...made.values()], holder.querySelector(".log")];
    if (list && lines.length) refill(list, lines);
    else refill(holder, heading, logOf(lines), lines.length > 0 && whole);
    scroller.disconnect();
    if (lines.length) scroller.observe(lines[lines.length - 1]);
  };
}
