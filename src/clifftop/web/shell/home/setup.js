/** The new-game sheet. */

/** @import { Json, Kit } from "../types.js" */

import { ask, prepare } from "../data/api.js";
import { keepSeat, recall, remember } from "../data/storage.js";
import { closeSheets, goTo } from "../widgets/address.js";
import { button, fill, h } from "../widgets/dom.js";
import { choices, isFilledIn } from "../widgets/fields.js";
import { attempt, sheet } from "../widgets/sheets.js";
import { duelFields, tableFields } from "./seats.js";

/** @type {[string, string, string][]} */
const CLOCKS = [
  ["", "None", "The game can last for weeks."],
  ["3+2", "3+2", "3 minutes each, and 2 seconds more a turn."],
  ["5+5", "5+5", "5 minutes each, and 5 seconds more a turn."],
  ["10+5", "10+5", "10 minutes each, and 5 seconds more a turn."],
  ["30+20", "30+20", "30 minutes each, and 20 seconds more a turn."],
];

/** Keeps the seat of a game just created, and goes to it. @param {{ id: string, token: string }} created */
export function enter({ id, token }) {
  keepSeat(id, token);
  goTo(`#/game/${id}`);
}

/** @param {Kit} kit @param {string} [wanted] "computer", "device" or "online" */
export function openSetup(kit, wanted) {
  const { facts } = kit;
  const last = recall(`setup.${facts.name}`, /** @type {Json} */ ({}));
  const game = kit.ui.optionFields(kit.reference, last.options ?? {});
  const clock = choices("Clock", CLOCKS, last.clock ?? "");
  const seatsPlace = h("div");
  const seatsChanged = () => {
    const { seats } = seating.read();
    game.update?.(seats.length, seats.filter((kind) => kind === "human").length);
    clock.element.hidden = !seats.includes("friend");
    start.textContent = seats.includes("friend") ? "Get the invite link" : "Start";
  };
  const makeSeating = () =>
    (facts.players[1] > 2 ? tableFields : duelFields)(facts, mode.value, last, seatsChanged);
  const mode = choices(
    "Play",
    [
      ["computer", "Computer"],
      ["device", "One device"],
      ["online", "Online"],
    ],
    wanted ?? last.mode ?? "computer",
    () => {
      seating = makeSeating();
      fill(seatsPlace, seating.element);
      seatsChanged();
    },
  );
  let seating = makeSeating();

  const create = async () => {
    if (!isFilledIn(seating.element)) return;
    const [{ seats, players, choices: chosen }, settings] = [seating.read(), game.read()];
    const online = seats.includes("friend");
    const [minutes, increment] = clock.value.split("+").map(Number);
    const body = {
      game: facts.name,
      seats,
      players,
      options: settings.options,
      open_hands: !online && settings.open_hands,
      clock: online && minutes ? { minutes, increment } : null,
    };
    const created = await ask("games", { body });
    seating.keepName();
    remember(`setup.${facts.name}`, {
      ...last,
      ...chosen,
      mode: mode.value,
      options: settings.options,
      clock: clock.value,
    });
    enter(created);
  };
  const start = button("Start", attempt(create), "primary");
  const warmUp = () => prepare(facts.name, { options: game.read().options });
  game.element.addEventListener("change", warmUp);
  seatsChanged();
  void warmUp();
  closeSheets();
  sheet(
    `New game of ${facts.title}`,
    [mode.element, fill(seatsPlace, seating.element), game.element, clock.element],
    { footer: start },
  );
}
