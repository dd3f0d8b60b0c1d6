/** A new game from a position on the study board. */

/** @import { Seated } from "../seats/seated.js" */
/** @import { Created, Kit, Player, Snapshot } from "../types.js" */
/** @import { Study } from "./study.js" */
/** @import { MoveNode } from "./tree.js" */

import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { player, playerToken } from "../data/player.js";
import { enter } from "../setup/enter.js";
import { levelField } from "../setup/levels.js";
import { button, h } from "../widgets/dom.js";
import { choices } from "../widgets/fields.js";
import { iconButton } from "../widgets/icons.js";
import { msg, sentences, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";

/** @typedef {(seat: number, level: string) => Promise<Created>} Start */

/** Your own seat, or the one to move if that is yours too, or if you have none. @param {number} mover @param {number[]} you */
export const seatAt = (mover, you) => (!you.length || you.includes(mover) ? mover : you[0]);

/** @param {() => unknown} act */
export const playFromButton = (act) => iconButton("swords", msg("Play from here"), act);

/** From a point of a game, whose names and colours it keeps. @param {Seated} seated @param {Snapshot} game @param {number} moves @returns {Start} */
export const branchOf = (seated, game, moves) => (seat, level) => {
  // While the game goes on, only a token that holds the seat may play on from it.
  const own = player();
  const token = game.result || game.seats[seat].player === own?.id ? own?.token : null;
  return seated.ask("games/{id}/branch", { body: { moves, seat, level }, token });
};

/** @param {Study} study @param {MoveNode} node @returns {Start} */
export const gameFrom = (study, node) => (seat, level) => {
  const { params, body } = study.about(node);
  const asked = { params, body: { ...body, side: seat, level }, token: playerToken() };
  return ask("ui/catalog/{game}/games", asked);
};

/** A game round this device, with the moves that lead to `node`. @param {Study} study @param {MoveNode} node */
export async function sharedGame(study, node) {
  const moves = node.path.map(({ move }, after) => ({ after, move }));
  const body = { ...study.heading, verdict: null, comment: "", moves };
  const { record } = await ask("ui/studies/write", { body });
  return ask("records", { body: new Blob([record]), token: playerToken() });
}

/**
 * @param {Kit} kit @param {Player[]} players
 * @param {{ seat: number, level?: string, start: Start, anySeat?: boolean, shared?: () => Promise<Created> }} offer
 */
export function openPlayFrom({ facts }, players, { seat, level, start, anySeat, shared }) {
  const levels = levelField(facts, level ?? "normal");
  const seats = choices(
    msg("You play"),
    players.map(({ name }, number) => [String(number), h("bdi", {}, name)]),
    String(seat),
  );
  const words = sentences(
    anySeat
      ? msg("A new game against the computer.")
      : msg("A new game, with you as {player}.", { player: players[seat].name }),
    facts.has_secrets && msg("What you could not see is dealt afresh."),
  );
  const begin = attempt(async () => enter(await start(Number(seats.value), levels.read())));
  const footer = [
    shared &&
      button(
        msg("No computer"),
        attempt(async () => enter(await shared())),
      ),
    button(term("a game", "Start"), begin, "primary"),
  ];
  const body = [h("p", {}, words), anySeat && seats.element, levels.element];
  sheet(msg("Play from here"), body, { footer });
}
