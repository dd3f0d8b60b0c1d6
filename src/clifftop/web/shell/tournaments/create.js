/** The sheet on which an organiser opens a tournament. */

/** @import { Kit } from "../types.js" */

import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { playerToken } from "../data/player.js";
import { recall } from "../data/storage.js";
import { needPlayer } from "../players/sign-up.js";
import { clockField } from "../setup/clock.js";
import { closeSheets, goTo } from "../widgets/address.js";
import { button } from "../widgets/dom.js";
import { choices, dropdown, isFilledIn, labelled, nameInput, toggle } from "../widgets/fields.js";
import { msg, numeral, plural, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
import { SYSTEMS } from "./words.js";

// These are the server's limits.
const [NAME_LENGTH, MOST_ROUNDS] = [60, 20];

const [MINUTE, DAY] = [60, 86400];

/** @param {Kit} kit */
export function openCreation(kit) {
  const { name: game, title } = kit.facts;
  const name = nameInput(msg("Tournament name"), "", msg("{game} tournament", { game: title }));
  name.maxLength = NAME_LENGTH;
  name.dir = "auto";
  const format = formatFields();
  const options = kit.ui.optionFields(kit.reference, recall(`setup.${game}`, {}).options ?? {});
  // Nobody is seated yet, so what is chosen for each player goes by side.
  options.update?.(2, 0, 0);
  const timing = timingFields();
  const listed = toggle(msg("List it in the club, with its games"), true);
  const rated = toggle(msg("Rated games"), false);
  const create = attempt(async () => {
    if (!isFilledIn(options.element)) return;
    if (
      !(await needPlayer(msg("To organise a tournament, choose a name that the players will see.")))
    )
      return;
    const body = {
      name: name.value.trim() || name.placeholder,
      game,
      options: { ...options.read().options, rules: kit.rules },
      listed: listed.input.checked,
      rated: rated.input.checked,
      ...format.read(),
      ...timing.read(),
    };
    const { id } = await ask("tournaments", { body, token: playerToken() });
    goTo(`#/tournament/${id}`);
  });
  closeSheets();
  sheet(
    msg("New tournament of {game}", { game: title }),
    [
      labelled(msg("Tournament name"), name),
      format.elements,
      options.element,
      timing.elements,
      listed.element,
      rated.element,
    ],
    { footer: button(msg("Open it for entries"), create, "primary") },
  );
}

function formatFields() {
  /** @type {[string, string][]} */
  const counts = Array.from({ length: MOST_ROUNDS }, (_, n) => [String(n + 1), numeral(n + 1)]);
  const rounds = dropdown(msg("Rounds"), [["", msg("As many as the players need")], ...counts], "");
  const roundsField = labelled(msg("Rounds"), rounds);
  const system = choices(
    term("of a tournament", "Format"),
    [
      [
        "swiss",
        SYSTEMS.swiss,
        msg("A few rounds, in which players with similar scores meet. Good for a big group."),
      ],
      [
        "all",
        SYSTEMS["round robin"],
        msg("Everybody plays everybody once. Good for a small group."),
      ],
    ],
    "swiss",
    () => {
      roundsField.hidden = system.value !== "swiss";
    },
  );
  return {
    elements: [system.element, roundsField],
    /** @returns {{ system: keyof typeof SYSTEMS, rounds?: number | null }} */
    read: () =>
      system.value === "swiss"
        ? { system: "swiss", rounds: Number(rounds.value) || null }
        : { system: "round robin" },
  };
}

function timingFields() {
  const clock = clockField("5+5");
  const grace = durations(
    msg("Time to come to the board"),
    [MINUTE, 3 * MINUTE, 10 * MINUTE],
    3 * MINUTE,
    msg("Whoever has not moved by then loses, and is not paired until they come back."),
  );
  const pause = durations(
    msg("Pause between rounds"),
    [30, 2 * MINUTE, 10 * MINUTE, DAY],
    30,
    msg("You can always begin a round sooner."),
  );
  clock.element.addEventListener("change", () => {
    grace.element.hidden = !clock.read()?.minutes;
  });
  return {
    elements: [clock.element, grace.element, pause.element],
    read: () => ({ clock: clock.read(), grace: Number(grace.value), pause: Number(pause.value) }),
  };
}

/** @param {string} legend @param {number[]} offered in seconds @param {number} usual @param {string} note */
function durations(legend, offered, usual, note) {
  /** @type {[string, string, string][]} */
  const options = offered.map((seconds) => [String(seconds), duration(seconds), note]);
  return choices(legend, options, String(usual));
}

/** @param {number} seconds */
function duration(seconds) {
  if (seconds >= DAY) return plural("{count} day", "{count} days", seconds / DAY);
  return seconds >= MINUTE
    ? msg("{minutes} min", { minutes: seconds / MINUTE })
    : msg("{seconds} s", { seconds });
}
