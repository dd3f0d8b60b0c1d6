/** The new-game sheet. */

/** @import { Kit } from "../types.js" */

import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { kitOf, prepare } from "../data/catalog.js";
import { standalone } from "../data/standalone.js";
import { recall, remember } from "../data/storage.js";
import { needsServer } from "../sharing/hosting.js";
import { closeSheets } from "../widgets/address.js";
import { button, fill, h } from "../widgets/dom.js";
import { choices, isFilledIn } from "../widgets/fields.js";
import { msg, plural, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
import { enter } from "./enter.js";
import { seatingForSeveral } from "./several.js";
import { seatingForTwo } from "./two.js";

/** Minutes each, and seconds more a turn. */
const CLOCKS = [
  [3, 2],
  [5, 5],
  [10, 5],
  [30, 20],
];

/** @param {string} chosen */
function clockField(chosen) {
  /** @type {[string, string, string][]} */
  const timed = CLOCKS.map(([minutes, seconds]) => [
    `${minutes}+${seconds}`,
    `${minutes}+${seconds}`,
    plural(
      "{count} minute each, and {seconds} seconds more a turn.",
      "{count} minutes each, and {seconds} seconds more a turn.",
      minutes,
      { seconds },
    ),
  ]);
  return choices(
    msg("Clock"),
    [["", term("clock", "None"), msg("The game can last for weeks.")], ...timed],
    chosen,
  );
}

/**
 * A new game has the newest rules, whichever game it is asked for from.
 * @param {string} game @param {"computer" | "device" | "online"} [mode]
 * @param {object} [options] to start from, in place of the last game's
 */
export const openSetup = (game, mode, options) =>
  attempt(async () => showSetup(await kitOf(game), mode, options))();

/** @param {Kit} kit @param {string} [wanted] the mode @param {object} [options] */
function showSetup(kit, wanted, options) {
  const { facts, rules } = kit;
  const last = recall(`setup.${facts.name}`, {});
  const game = kit.ui.optionFields(kit.reference, options ?? last.options ?? {});
  const clock = clockField(last.clock ?? "");
  const [seatsPlace, unavailable] = [h("div"), h("div", { role: "status" })];
  const seatsChanged = () => {
    const { seats } = seating.read();
    const people = seats.filter((kind) => kind === "human").length;
    game.update?.(seats.length, people, seating.side ? seating.side() : null);
    const online = seats.includes("friend");
    clock.element.hidden = !online || Boolean(standalone);
    start.disabled = online && Boolean(standalone);
    fill(unavailable, start.disabled && needsServer());
    seatsPlace.hidden = game.element.hidden = start.disabled && mode.value === "online";
    start.textContent = online ? msg("Get the invite link") : term("a game", "Start");
  };
  const makeSeating = () =>
    (facts.players[1] > 2 ? seatingForSeveral : seatingForTwo)(
      facts,
      mode.value,
      last,
      seatsChanged,
    );
  const mode = choices(
    term("whom to play", "Play"),
    [
      ["computer", term("whom to play", "Computer")],
      ["device", term("whom to play", "One device")],
      ["online", term("whom to play", "Online")],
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
    if (!isFilledIn(seating.element) || !isFilledIn(game.element)) return;
    const { seats, players, choices: chosen, swapped } = seating.read();
    const settings = game.read(swapped);
    const online = seats.includes("friend");
    const [minutes, increment] = clock.value.split("+").map(Number);
    const body = {
      game: facts.name,
      seats,
      players,
      options: { ...settings.options, rules },
      open_hands: !online && settings.open_hands,
      clock: online && minutes ? { minutes, increment } : null,
    };
    const created = await ask("games", { body });
    seating.keepName();
    remember(`setup.${facts.name}`, {
      ...last,
      ...chosen,
      mode: mode.value,
      options: game.read().options,
      clock: clock.value,
    });
    enter(created);
  };
  const start = button(term("a game", "Start"), attempt(create), "primary");
  // The static site has nothing to compile, and loads an engine only for a game that needs it.
  const warmUp = () =>
    standalone || prepare(facts.name, { options: { ...game.read().options, rules } });
  game.element.addEventListener("change", warmUp);
  seatsChanged();
  void warmUp();
  closeSheets();
  sheet(
    msg("New game of {game}", { game: facts.title }),
    [mode.element, unavailable, fill(seatsPlace, seating.element), game.element, clock.element],
    { footer: start },
  );
}
