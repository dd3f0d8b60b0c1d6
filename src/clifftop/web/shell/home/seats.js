/** The part of the new-game sheet that says who sits where. */

/** @import { Child, GameFacts, Json, Level } from "../types.js" */

import { prefer, preferences } from "../data/storage.js";
import { emblem } from "../stage/pieces.js";
import { capital, fill, h } from "../widgets/dom.js";
import { birthdayField, choices, dropdown, labelled, nameInput } from "../widgets/fields.js";
import { suggestedLevel, tally } from "./ladder.js";

/**
 * @typedef {object} Seating
 * @property {HTMLElement} element
 * @property {() => { seats: string[], players: Json[], choices: Json }} read
 * @property {() => void} keepName
 */

/** @param {GameFacts} facts @param {Level} level */
function record(facts, level) {
  const { played, won } = tally(facts.name, level.name);
  return played ? `won ${won} of ${played}` : "";
}

/** The main levels as rows, and the whole ladder in a list. @param {GameFacts} facts @param {string | undefined} last */
export function levelField(facts, last) {
  const suggested = suggestedLevel(facts);
  const chosen =
    facts.levels.find(({ name }) => name === (suggested?.name ?? last))?.name ?? "easy";
  /** @type {[string, Child][]} */
  const rows = facts.levels
    .filter(({ rung }) => !rung)
    .map((level) => [
      level.name,
      [
        h(
          "b",
          {},
          level.title,
          level === suggested && h("span", { class: "tag lit" }, "Try next"),
          h("small", {}, record(facts, level)),
        ),
        h("small", {}, level.blurb),
      ],
    ]);
  /** @type {[string, string][]} */
  const steps = facts.levels.map((level) => [
    level.name,
    [level.title, record(facts, level), level === suggested && "try next"]
      .filter(Boolean)
      .join(" · "),
  ]);
  const blurb = h("p", { class: "note" });
  const showStep = () => {
    main.value = ladder.value;
    blurb.textContent =
      facts.levels.find(({ name, rung }) => rung && name === ladder.value)?.blurb ?? "";
  };
  const ladder = dropdown("Or a step of the ladder", steps, chosen, showStep);
  const main = choices(
    "Level",
    rows,
    chosen,
    () => {
      ladder.value = main.value;
      showStep();
    },
    "rows",
  );
  showStep();
  if (facts.levels.some(({ rung }) => rung))
    main.element.append(
      h(
        "label",
        { class: "inline" },
        h("span", { class: "note" }, "Or a step of the ladder"),
        ladder,
      ),
      blurb,
    );
  return { element: main.element, read: () => ladder.value };
}

/** For a game of two sides. @param {GameFacts} facts @param {string} mode @param {Json} last @returns {Seating} */
export function duelFields(facts, mode, last) {
  const level = levelField(facts, last.level);
  const [first, second] = facts.sides;
  const side = choices(
    "Your side",
    [
      ["0", [emblem(first.toLowerCase()), first], `${first} starts.`],
      ["1", [emblem(second.toLowerCase()), second], `${second} moves second.`],
      ["lots", "Draw lots", "Chance decides who starts."],
    ],
    last.side ?? "0",
  );
  const shared = mode === "device";
  const names = shared
    ? facts.sides.map((name) => nameInput(`${name}’s name`, "", name))
    : [nameInput("Your name", preferences().name, "Optional")];
  const nameFields = names.map((input) =>
    labelled(String(input.getAttribute("aria-label")), input),
  );
  return {
    element: h(
      "div",
      {},
      mode === "computer" && level.element,
      !shared && side.element,
      h("div", { class: "pair" }, nameFields),
    ),
    keepName: () => shared || prefer({ name: names[0].value }),
    read() {
      const seats = ["human", shared ? "human" : mode === "online" ? "friend" : level.read()];
      const players = [{ name: names[0].value }, shared ? { name: names[1].value } : null];
      const swap = !shared && (side.value === "lots" ? Math.random() < 0.5 : side.value === "1");
      const choices = { level: level.read(), side: side.value };
      return {
        seats: swap ? seats.reverse() : seats,
        players: swap ? players.reverse() : players,
        choices,
      };
    },
  };
}

/** For a table of several, with colours and birthdays. @param {GameFacts} facts @param {string} mode @param {Json} last @param {() => void} changed @returns {Seating} */
export function tableFields(facts, mode, last, changed) {
  const [fewest, most] = facts.players;
  const counts = Array.from({ length: most - fewest + 1 }, (_, n) => String(fewest + n));
  const count = choices(
    "Players",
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
    "The next birthday goes first; with none, lots are drawn. Birthdays are not kept.",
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
  const who = `Player ${seat + 1}`;
  /** @type {[string, string][]} */
  const levels = facts.levels.map(({ name, title }) => [name, `${title} computer`]);
  const kind = dropdown(
    who,
    [["human", seat ? "Person here" : "You"], ["friend", "Friend online"], ...levels],
    usual,
    changed,
  );
  const colour = dropdown(
    `${who}’s colour`,
    facts.colours.map((name) => [name, capital(name)]),
    colours[seat],
    () => {
      colours[colours.indexOf(colour.value)] = colours[seat];
      colours[seat] = colour.value;
      changed();
    },
  );
  const name = nameInput(`${who}’s name`, seat ? "" : preferences().name, "Name");
  const [birthday, mark, blurb] = [birthdayField(`${who}’s`), h("span"), h("p", { class: "note" })];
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
