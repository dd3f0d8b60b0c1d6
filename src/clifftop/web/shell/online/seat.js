/** The private link that brings a seat to another device: giving it out, and opening it. */

/** @import { Seated } from "../play/seated.js" */
/** @import { Snapshot } from "../types.js" */

import { ask, Refused } from "../data/api.js";
import { isFleeting, keepSeat, keptGame } from "../data/storage.js";
import { pinNotice } from "../home/notices.js";
import { goTo } from "../widgets/address.js";
import { button, fill, h, link } from "../widgets/dom.js";
import { attempt, sheet } from "../widgets/sheets.js";
import { shareable } from "./sharing.js";

/** @param {HTMLElement} screen @param {string[]} parts */
export async function show(screen, [id, token = ""]) {
  const held = keptGame(id).token;
  const [wanted, current] = await Promise.all([whoseSeat(id, token), whoseSeat(id, held)]);
  if (!wanted) throw new Refused(403, "That link holds no seat. Copy it again, whole.");
  const sit = () => {
    keepSeat(id, token);
    goTo(`#/game/${id}`, { replace: true });
  };
  if (!current || held === token) return sit();
  fill(
    screen,
    h(
      "div",
      { class: "panel lone" },
      h("h1", {}, `Switch to ${wanted}’s seat?`),
      h("p", {}, `This browser already plays ${current} in this game.`),
      h("p", { class: "note" }, "If you switch, it keeps both seats, and the menu switches back."),
      h(
        "div",
        { class: "actions" },
        button(`Switch to ${wanted}`, sit),
        link(`Stay as ${current}`, `#/game/${id}`, "primary"),
      ),
    ),
  );
}

/** @param {string} id @param {string | null} token */
async function whoseSeat(id, token) {
  if (!token || !/^[\w-]+$/.test(token)) return "";
  /** @type {Snapshot} */
  const game = await ask(`games/${encodeURIComponent(id)}?seat=public`, { token });
  return game.you.map((seat) => game.seats[seat].name).join(" and ");
}

/** To the other seat that has been open here the longest. @param {string} id */
export function switchSeat(id) {
  goTo(`#/seat/${id}/${keptGame(id).others?.[0]}`);
}

/** @param {Seated} seated */
export async function openSeatLink({ id, token }, title = "Move to another device") {
  const words = h(
    "p",
    {},
    "This link opens your seat in any browser. ",
    h("b", {}, "Keep it private: "),
    "whoever has it can play your seat.",
  );
  sheet(title, [words, await shareable("Private link", `seat/${id}/${token}`)]);
}

/** @param {Seated} seated @param {AbortSignal} signal */
export function warnIfFleeting(seated, signal) {
  if (!seated.token || !isFleeting(seated.id)) return;
  const open = attempt(() => openSeatLink(seated, "Your seat’s link"));
  const text = "This browser will forget your seat.";
  pinNotice(
    { key: `fleeting ${seated.id}`, text, actions: button("Get its link", open, "primary") },
    signal,
  );
}
