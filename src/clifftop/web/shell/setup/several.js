/** Who sits where in a game for several, with colours and birthdays. */

/** @import { LastSetup } from "../data/stored.js" */
/** @import { GameFacts } from "../types.js" */
/** @import { Seating } from "./seating.js" */

import { player } from "../data/player.js";
import { prefer, preferences } from "../data/storage.js";
import { colourTitle, emblem } from "../stage/pieces.js";
import { birthdayField } from "../widgets/birthday.js";
import { fill, h } from "../widgets/dom.js";
import { choices, dropdown, nameInput } from "../widgets/fields.js";
import { msg, term } from "../widgets/messages.js";
import { suggestedLevel } from "./ladder.js";

/** @param {GameFacts} facts @param {string} mode @param {LastSetup} last @param {() => void} changed @returns {Seating} */
export function seatingForSeveral(facts, mode, last, changed) {
  const [fewest, most] = facts.players;
  const counts = Array.from({ length: most - fewest + 1 }, (_, n) => String(fewest + n));
  const count = choices(
    msg("Players"),
    counts.map((n) => [n, n]),
    last.players ?? counts[0],
    () => update(),
  );
  const usual =
    mode === "device"
      ? "human"
      : mode === "online"
        ? "friend"
        : (suggestedLevel(facts)?.name ?? last.level ?? "easy");
  const colours = [...facts.colours];
  const rows = colours.map((_, seat) =>
    seatRow(facts, seat, seat ? usual : "human", colours, () => update()),
  );
  const seated = () => rows.slice(0, Number(count.value));
  const show = () => {
    for (const [seat, row] of rows.entries()) row.show(seat < Number(count.value));
  };
  const update = () => {
    show();
    changed();
  };
  show();
  const note = h(
    "p",
    { class: "note" },
    msg(
      "Whoever’s birthday comes next goes first. With no birthdays, chance decides. They are not stored.",
    ),
  );
  return {
    element: h(
      "div",
      {},
      count.element,
      rows.map(({ element }) => element),
      note,
    ),
    keepName: () => prefer({ name: rows[0].read().name }),
    read: () => ({
      seats: seated().map((row) => row.kind.value),
      players: seated().map((row) => row.read()),
      choices: {
        players: count.value,
        ...(mode === "computer" && facts.levels.some(({ name }) => name === rows[1].kind.value)
          ? { level: rows[1].kind.value }
          : {}),
      },
    }),
  };
}

/** `colours` is shared by all the rows: taking one swaps it. @param {GameFacts} facts @param {number} seat @param {string} usual @param {string[]} colours @param {() => void} changed */
function seatRow(facts, seat, usual, colours, changed) {
  const number = seat + 1;
  /** @type {[string, string][]} */
  const levels = facts.levels.map(({ name, title }) => [
    name,
    term("the computer at a level, such as Easy", "{level} computer", { level: title }),
  ]);
  const kind = dropdown(
    msg("Player {number}", { number }),
    [
      ["human", seat ? msg("Person here") : msg("You")],
      ["friend", msg("Friend online")],
      ...levels,
    ],
    usual,
    changed,
  );
  const colour = dropdown(
    msg("Player {number}’s colour", { number }),
    facts.colours.map((name) => [name, colourTitle(name)]),
    colours[seat],
    () => {
      colours[colours.indexOf(colour.value)] = colours[seat];
      colours[seat] = colour.value;
      changed();
    },
  );
  const name = nameInput(
    msg("Player {number}’s name", { number }),
    seat ? "" : (player()?.name ?? preferences().name),
    msg("Name"),
  );
  name.hidden = seat === 0 && Boolean(player());
  const birthday = birthdayField(
    msg("Player {number}’s birthday: day", { number }),
    msg("Player {number}’s birthday: month", { number }),
  );
  const [mark, blurb] = [h("span"), h("p", { class: "note" })];
  const personal = h("div", { class: "inline" }, name, birthday.element);
  const element = h(
    "div",
    { class: "seat-row" },
    h("div", { class: "inline" }, mark, kind, colour),
    personal,
    blurb,
  );
  return {
    element,
    kind,
    /** @param {boolean} inUse */
    show(inUse) {
      [element.hidden, personal.hidden, colour.hidden] = [
        !inUse,
        kind.value !== "human",
        kind.value === "friend",
      ];
      colour.value = colours[seat];
      fill(mark, emblem(colours[seat]));
      blurb.textContent = facts.levels.find((level) => level.name === kind.value)?.blurb ?? "";
    },
    read: () => ({
      name: personal.hidden ? "" : name.value,
      colour: colours[seat],
      birthday: personal.hidden ? null : birthday.read(),
    }),
  };
}
