/** All that the home screen shows of the club: a way in, and an offer to a guest who has games. */

import { player } from "../data/player.js";
import { keptIds, recall, remember } from "../data/storage.js";
import { haveName } from "../setup/naming.js";
import { button, fill, h, link } from "../widgets/dom.js";
import { icon, iconButton } from "../widgets/icons.js";
import { msg, term } from "../widgets/messages.js";

const entry = h("nav", { class: "club-entry", "aria-label": msg("Club") });

export function clubEntry() {
  const own = player();
  const label = own && msg("{name}’s profile", { name: own.name });
  return fill(
    entry,
    link(msg("Club"), "#/club"),
    own &&
      h(
        "a",
        { class: "round", href: `#/player/${own.id}`, "aria-label": label, title: label },
        icon("user"),
      ),
  );
}

/** Safari clears a guest's seats after a week away, so they are told once that a name keeps them. */
export function keepingOffer() {
  if (player() || !keptIds().length || recall("nameless", false)) return null;
  const withdraw = () => {
    entry.querySelector("a")?.focus({ preventScroll: true });
    offer.remove();
  };
  const accept = async () => {
    const why = msg("Choose a name to keep your games safe and open them on any device.");
    if (!(await haveName(why))) return;
    clubEntry();
    withdraw();
  };
  const decline = () => {
    remember("nameless", true);
    withdraw();
  };
  const offer = h(
    "div",
    { class: "keeping" },
    h("p", {}, msg("A browser may forget your games after a week away.")),
    button(term("your games", "Keep them"), accept, "quiet"),
    iconButton("close", msg("No, thanks"), decline),
  );
  return offer;
}
