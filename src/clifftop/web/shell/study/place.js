/** Keeps your place in a study through a reload, Back and Forward, and another tab's changes. */

/** @import { StudyBoard } from "./board.js" */
/** @import { Study } from "./study.js" */

import { noteInHistory } from "../widgets/address.js";

/** Browsers limit how often the history may be written. */
const SETTLE_MS = 350;

/** Where this entry of the history last was, if it has been shown before. @param {Study} study */
export function returnToPlace(study) {
  /** @type {{ moves: string[], seat: number | null } | undefined} */
  const place = history.state?.place;
  if (!place) return null;
  study.seat = place.seat;
  return place.moves.reduce((node, move) => node.child(move) ?? node, study.root);
}

/** @param {StudyBoard} board @returns {() => void} to call when the board has gone to a move */
export function keepPlace(board) {
  const { study, signal } = board;
  const note = () =>
    noteInHistory(
      { place: { moves: board.at.path.map(({ move }) => move), seat: study.seat } },
      signal,
    );
  const bookmark = () => study.bookmark(board.at);
  addEventListener("pagehide", bookmark, { signal });
  signal.addEventListener("abort", bookmark);
  // It is opened afresh, so that this tab cannot overwrite what another has added.
  const catchUp = () => !document.hidden && study.isStale && dispatchEvent(new Event("hashchange"));
  addEventListener("storage", catchUp, { signal });
  document.addEventListener("visibilitychange", catchUp, { signal });
  let [timer, noted] = [0, 0];
  return () => {
    clearTimeout(timer);
    const wait = noted + SETTLE_MS - Date.now();
    const write = () => {
      noted = Date.now();
      note();
    };
    if (wait > 0) timer = setTimeout(write, wait);
    else write();
  };
}
