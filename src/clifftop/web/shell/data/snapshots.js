/** Facts that follow from what the server says of a game. */

/** @import { Entry, Frame, NamedSeat, Result, Snapshot } from "../types.js" */

/** What `rules` is wherever it is left out. */
const FIRST_RULES = 1;

/** @param {Pick<Snapshot, "options">} game */
export const rulesOf = (game) => Number(game.options.rules ?? FIRST_RULES);

/** @param {Pick<NamedSeat, "kind">} seat */
export const isComputer = (seat) => seat.kind !== "human" && seat.kind !== "friend";

/** @param {{ to_move: number | null, you: number[] }} game */
export const isYourTurn = (game) => game.to_move !== null && game.you.includes(game.to_move);

/** Whether `seat` is the only one that is played on this device. @param {{ you: number[] }} game @param {number} seat */
export const isViewer = ({ you }, seat) => you.length === 1 && you[0] === seat;

/** Whether all of your seats have left the game. @param {number[]} you @param {number[]} out */
export const areOut = (you, out) => you.length > 0 && you.every((seat) => out.includes(seat));

/** The position of a game that has started. @param {Snapshot} game */
export const frameOf = ({ view, result, ui }) =>
  /** @type {Frame} */ ({
    // The rules know nothing of an agreed draw or a ruling, after which nobody is to move.
    view: result && view ? { ...view, to_move: null } : view,
    scene: ui.scene,
    steps: ui.steps,
  });

/** @param {Snapshot} game */
export const movesOf = (game) => game.log.at(-1)?.number ?? 0;

/** @param {Result | null} result */
export const isCancelled = (result) => result?.reason === "cancelled";

/** @param {Entry} entry */
export const isForfeit = ({ move }) => move.startsWith("forfeit");
