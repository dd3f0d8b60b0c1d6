/** The new-game sheet. */

/** @import { Kit } from "../types.js" */
/** @import { Wanted } from "./rivals.js" */

import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { kitOf, prepare } from "../data/catalog.js";
import { playerToken } from "../data/player.js";
import { standalone } from "../data/standalone.js";
import { recall, remember } from "../data/storage.js";
import { needsServer } from "../sharing/hosting.js";
import { closeSheets } from "../widgets/address.js";
import { button, fill, h } from "../widgets/dom.js";
import { choices, isFilledIn } from "../widgets/fields.js";
import { icon } from "../widgets/icons.js";
import { msg, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
import { clockField } from "./clock.js";
import { enter } from "./enter.js";
import { haveName } from "./naming.js";
import { isSettled, rivalFields } from "./rivals.js";
import { seatingForSeveral } from "./several.js";
import { seatingForTwo } from "./two.js";

/**
 * A new game has the newest rules, whichever game it is asked for from.
 * @param {string} game @param {"computer" | "device" | "online"} [mode]
 * @param {object} [options] to start from, in place of the last game's
 */
export const openSetup = (game, mode, options) =>
  attempt(async () => showSetup(await kitOf(game), { mode, options }))();

/** @param {Kit} kit @param {Wanted & { mode?: string, options?: object }} wanted */
export function showSetup(kit, wanted) {
  const { facts, rules } = kit;
  const last = recall(`setup.${facts.name}`, {});
  const game = kit.ui.optionFields(kit.reference, wanted.options ?? last.options ?? {});
  const clock = clockField(last.clock);
  const rivals = rivalFields(wanted, () => seatsChanged());
  const [seatsPlace, unavailable] = [h("div"), h("div", { role: "status" })];
  const seatsChanged = () => {
    const { seats } = seating.read();
    const people = seats.filter((kind) => kind === "human").length;
    game.update?.(seats.length, people, seating.side ? seating.side() : null);
    const online = seats.includes("friend");
    rivals.update(seats, online && !standalone);
    clock.element.hidden = !online || Boolean(standalone);
    start.disabled = online && Boolean(standalone);
    fill(unavailable, start.disabled && needsServer());
    seatsPlace.hidden = game.element.hidden = start.disabled && mode.value === "online";
    start.textContent = online ? rivals.action() : term("a game", "Start");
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
      ["computer", [icon("robot"), term("whom to play", "Computer")]],
      ["device", [icon("phone"), term("whom to play", "One device")]],
      ["online", [icon("friends"), term("whom to play", "Online")]],
    ],
    wanted.mode ?? last.mode ?? "computer",
    () => {
      seating = makeSeating();
      fill(seatsPlace, seating.element);
      seatsChanged();
    },
  );
  mode.element.classList.add("modes");
  mode.element.hidden = isSettled(wanted);
  let seating = makeSeating();

  // A rating should not depend on who listed the game.
  rivals.rated.addEventListener("change", () => {
    if (rivals.isRated()) seating.drawLots?.();
    seatsChanged();
  });

  const create = async () => {
    if (!isFilledIn(seating.element) || !isFilledIn(game.element)) return;
    const { seats, players, choices: chosen, swapped } = seating.read();
    const settings = game.read(swapped);
    const online = seats.includes("friend");
    const club = online ? rivals.read() : null;
    if (online && !club) return;
    // Before a name is asked for, so that it need not be typed twice.
    seating.keepName();
    if (
      club?.challenge &&
      !(await haveName(msg("Choose a name, so that your rival knows who the challenge is from.")))
    )
      return;
    if (
      club?.rated &&
      !(await haveName(msg("To play a rated game, choose a name to keep your rating under.")))
    )
      return;
    const body = {
      game: facts.name,
      seats,
      players,
      options: { ...settings.options, rules },
      open_hands: !online && settings.open_hands,
      clock: online ? clock.read() : null,
      ...club,
    };
    const created = await ask("games", { body, token: playerToken() });
    remember(`setup.${facts.name}`, {
      ...last,
      ...chosen,
      mode: mode.element.hidden ? last.mode : mode.value,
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
    wanted.challenge
      ? msg("Challenge {player} to {game}", { player: wanted.challenge.title, game: facts.title })
      : msg("New game of {game}", { game: facts.title }),
    [
      mode.element,
      unavailable,
      rivals.who,
      fill(seatsPlace, seating.element),
      // Above the options, which would push it off a phone's screen.
      rivals.rated,
      game.element,
      clock.element,
    ],
    { footer: start },
  );
}
