/** The choice of talents on the new-game screen. */

/** @import { OptionFields } from "../../shell/types.js" */
/** @import { Reference, Spires } from "../types.js" */

import { sideTitle } from "../../shell/stage/pieces.js";
import { button, h } from "../../shell/widgets/dom.js";
import { choices } from "../../shell/widgets/fields.js";
import { icon } from "../../shell/widgets/icons.js";
import { msg, term } from "../../shell/widgets/messages.js";
import { talentOf } from "./badges.js";
import { GALLERY_TITLE, openGallery } from "./gallery.js";
import { chanceOf, favoured } from "./odds.js";
import { PairField } from "./pair.js";

/** @param {Reference} reference @param {Partial<Spires["options"]>} last @returns {OptionFields<Spires>} */
export function optionFields(reference, last) {
  const named = last.talents?.includes(",") ? last.talents.split(",") : null;
  const field = new PairField(named ?? reference.suggested, reference);
  const browse = button(
    [icon("search"), GALLERY_TITLE],
    () => openGallery(reference),
    "quiet browse",
  );
  const mode = choices(
    msg("Talents"),
    [
      ["off", term("talents", "Off"), msg("The plain rules: best for your first game.")],
      [
        "dealt",
        term("talents", "Dealt"),
        msg("Each side gets a random talent of about equal strength."),
      ],
      ["draft", term("talents", "Draft"), msg("Three are offered. Tide picks first, then Ember.")],
      [
        "choose",
        term("talents", "Choose"),
        msg("Pick both talents, or give one side an advantage."),
      ],
    ],
    named ? "choose" : (last.talents ?? "off"),
    () => {
      showMode();
      field.element.scrollIntoView({ block: "nearest" });
    },
  );
  const showMode = () => {
    field.element.hidden = mode.value !== "choose";
    browse.hidden = mode.value === "choose";
  };
  showMode();
  return {
    element: h("div", {}, mode.element, field.element, browse),
    update: (_, people, side) => field.seat(people !== 1, side),
    read(swapped) {
      const pair = swapped ? [...field.pair].reverse() : field.pair;
      return { options: { talents: mode.value === "choose" ? pair.join(",") : mode.value } };
    },
  };
}

/** @param {Spires["options"]} options @param {Reference} reference */
export function describeOptions({ talents }, reference) {
  if (talents === "off") return [];
  if (talents === "dealt") return [msg("Talents dealt")];
  if (talents === "draft") return [msg("Talents drafted")];
  const pair = talents.split(",");
  const [first, second] = pair.map((name) => talentOf(name, reference)?.title ?? msg("no talent"));
  const named = msg("{first} for Ember, {second} for Tide", { first, second });
  const whom = favoured(chanceOf(pair, 0, reference), reference);
  return whom === null
    ? [named]
    : [named, msg("The pair favours {side}", { side: sideTitle(whom) })];
}
