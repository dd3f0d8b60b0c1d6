/** What the club's screens share: the heading, the way home and the tabs. */

/** @import { Child } from "../types.js" */
/** @import { IconName } from "../widgets/icons.js" */

import { player } from "../data/player.js";
import { h } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { msg, term } from "../widgets/messages.js";

/** @typedef {"lobby" | "tournaments" | "leaderboard" | "you"} Tab */

/** The frame has the screen's only `h1`. @param {Tab | null} current @param {...Child} children */
export function clubFrame(current, ...children) {
  const you = player();
  /** @type {[Tab, IconName, string, string][]} */
  const tabs = [
    ["lobby", "friends", msg("Lobby"), "#/club"],
    ["tournaments", "trophy", msg("Tournaments"), "#/tournaments"],
    ["leaderboard", "chart", msg("Leaderboard"), "#/leaderboard"],
    ["you", "user", term("a tab of the club", "You"), you ? `#/player/${you.id}` : "#/account"],
  ];
  const links = tabs.map(([tab, picture, title, href]) =>
    h("a", { href, "aria-current": tab === current && "page" }, icon(picture), title),
  );
  return h(
    "div",
    { class: "club" },
    h(
      "div",
      { class: "club-head" },
      h("a", { class: "round", href: "#/", "aria-label": msg("Home") }, icon("back")),
      h("h1", {}, msg("The club")),
      h("nav", { class: "club-tabs", "aria-label": msg("The club") }, links),
    ),
    h("div", { class: "club-body" }, children),
  );
}
