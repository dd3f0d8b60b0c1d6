/** The choice of talents on the new-game screen. */

/** @import { OptionFields } from "../shell/types.js" */
/** @import { Reference, Spires } from "./types.js" */

import { sideTitle } from "../shell/stage/pieces.js";
import { h } from "../shell/widgets/dom.js";
import { choices, dropdown, labelled } from "../shell/widgets/fields.js";
import { msg, term } from "../shell/widgets/messages.js";
import { talentOf, talentOptions } from "./talents.js";

/** @param {Reference} reference @param {Partial<Spires["options"]>} last @returns {OptionFields<Spires>} */
export function optionFields(reference, last) {
  const pair = last.talents?.includes(",") ? last.talents.split(",") : null;
  const labels = [0, 1].map((seat) => msg("{side}’s talent", { side: sideTitle(seat) }));
  const picks = labels.map((label, seat) =>
    dropdown(label, talentOptions(reference), pair?.[seat] ?? reference.suggested[seat], update),
  );
  const powers = picks.map(() => h("small", { class: "note" }));
  const ban = h("p", { class: "banned-pair", role: "alert" });
  const fields = picks.map((pick, seat) => labelled(labels[seat], [pick, powers[seat]]));
  const chosen = h("div", {}, h("div", { class: "pair" }, fields), ban);
  const mode = choices(
    msg("Talents"),
    [
      ["off", term("talents", "Off"), msg("The plain game: best for a first one.")],
      ["dealt", term("talents", "Dealt"), msg("Each side gets a random talent.")],
      ["draft", term("talents", "Draft"), msg("Three are offered. Tide picks first, then Ember.")],
      ["choose", term("talents", "Choose"), msg("Name both, or only one as a handicap.")],
    ],
    pair ? "choose" : (last.talents ?? "off"),
    update,
  );

  function update() {
    const talents = picks.map(({ value }) => talentOf(value, reference));
    chosen.hidden = mode.value !== "choose";
    for (const [seat, talent] of talents.entries()) powers[seat].textContent = talent?.power ?? "";
    ban.textContent = chosen.hidden ? "" : (talents[0]?.bans[picks[1].value] ?? "");
    picks[1].setCustomValidity(ban.textContent);
    if (ban.textContent) ban.scrollIntoView({ block: "nearest" });
  }

  // The ban is on show already, and the browser's own bubble would cover it.
  picks[1].addEventListener("invalid", (event) => {
    event.preventDefault();
    ban.scrollIntoView({ block: "nearest" });
  });
  update();
  const read = () => ({
    options: {
      talents: mode.value === "choose" ? picks.map(({ value }) => value).join(",") : mode.value,
    },
  });
  return { element: h("div", {}, mode.element, chosen), read };
}

/** @param {Spires["options"]} options @param {Reference} reference */
export function describeOptions({ talents }, reference) {
  if (talents === "off") return [];
  if (talents === "dealt") return [msg("Talents dealt")];
  if (talents === "draft") return [msg("Talents drafted")];
  const [first, second] = talents
    .split(",")
    .map((name) => talentOf(name, reference)?.title ?? msg("no talent"));
  return [msg("{first} against {second}", { first, second })];
}
