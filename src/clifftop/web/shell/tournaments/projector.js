/** A tournament for a whole room to read. Nothing scrolls, and the views take turns by themselves. */

/** @import { Sheet } from "./table.js" */
/** @import { Tournament } from "./words.js" */

import { patch } from "../club/patch.js";
import { fill, h } from "../widgets/dom.js";
import { icon, iconButton } from "../widgets/icons.js";
import { msg, sideBySide } from "../widgets/messages.js";
import { repeatable } from "../widgets/taps.js";
import { crosstableKey, crosstableOf } from "./crosstable.js";
import { fitting, rowHeight, sizeFor } from "./fitting.js";
import { followTournament } from "./following.js";
import { projectedPairings } from "./pairings.js";
import { entrantsOf, standingsOf, tieBreakOrder } from "./standings.js";
import { tableOf } from "./table.js";
import { awaited, countOfPlayers, describe, stageOf, VIEWS, winners } from "./words.js";

const SLIDE_MS = 12_000;
/** So many players' standings and pairings fit side by side. */
const FEW = 16;
/** In ems. A name may take two lines of a row this high. */
const TWO_LINES = 2.9;

/** @typedef {{ title: string, sheets: () => Sheet[], note: string }} Slide */

/** @param {HTMLElement} screen @param {string} id @param {HTMLElement} sharing its link and QR code @param {AbortSignal} signal */
export async function project(screen, id, sharing, signal) {
  /** @type {Tournament} */
  let tournament;
  /** Each slide has a turn, and shows its next page at each of its turns. */
  let [turn, timer, isHeld] = [0, 0, false];
  const [header, tables, caption] = [h("header"), h("div", { class: "slide" }), h("p")];
  const entry = h("div", { class: "projected-entry" }, h("h2", {}, msg("Scan to enter")), sharing);
  let showsCode = false;
  const code = iconButton("phone", msg("Show the code for late entries"), () => {
    showsCode = !showsCode;
    drawEntry();
  });
  const drawEntry = () => {
    const isOpen = tournament.status === "open";
    code.hidden = isOpen || !tournament.takes_newcomers;
    code.setAttribute("aria-pressed", String(showsCode));
    entry.hidden = !isOpen && (code.hidden || !showsCode);
  };

  const tick = () => patch(header, heading(tournament));
  const drawSlide = () => {
    const slides = slidesOf(tournament);
    const { title, sheets, note } = slides[turn % slides.length];
    const shown = pageOf(sheets(), Math.floor(turn / slides.length), tables);
    tables.style.fontSize = `${shown.size}px`;
    const row = rowHeight(shown.rows, shown.size, tables.clientHeight);
    tables.style.setProperty("--row", `${row}em`);
    tables.classList.toggle("roomy", row >= TWO_LINES);
    patch(tables, shown.columns);
    fill(caption, h("b", {}, sideBySide(title, shown.page)), " ", note);
  };
  const goToTurn = (/** @type {number} */ wanted) => {
    turn = wanted;
    clearTimeout(timer);
    if (!isHeld) timer = setTimeout(() => goToTurn(turn + 1), SLIDE_MS);
    drawSlide();
  };
  const draw = (/** @type {Tournament} */ loaded) => {
    const isNews = loaded.round !== tournament?.round || loaded.status !== tournament.status;
    tournament = loaded;
    drawEntry();
    tick();
    if (isNews && !isHeld) goToTurn(0);
    else drawSlide();
  };
  signal.addEventListener("abort", () => clearTimeout(timer));
  const { trouble } = await followTournament(id, { draw, tick }, signal);
  if (signal.aborted) return;

  const hold = iconButton("pause", msg("Stay on this view"), () => {
    isHeld = !isHeld;
    hold.setAttribute("aria-pressed", String(isHeld));
    goToTurn(turn);
  });
  hold.setAttribute("aria-pressed", "false");
  const next = iconButton("next", msg("The next view"), () => goToTurn(turn + 1));
  const leave = h(
    "a",
    { class: "round", href: `#/tournament/${id}`, "aria-label": msg("Back to the tournament") },
    icon("close"),
  );
  const footer = h("footer", {}, caption, trouble, code, hold, repeatable("next", next), leave);
  const middle = h("div", { class: "panel" }, entry, tables);
  fill(screen, h("div", { class: "projector" }, header, middle, footer));
  drawSlide();
  const resizing = new ResizeObserver(drawSlide);
  resizing.observe(tables);
  signal.addEventListener("abort", () => resizing.disconnect());
  keepAwake(signal);
}

/** @param {Tournament} tournament */
function heading(tournament) {
  const { name, status, players } = tournament;
  const news = status === "over" ? winners(tournament) : awaited(tournament);
  return [
    h("div", {}, h("h1", {}, h("bdi", {}, name)), h("p", {}, describe(tournament))),
    h("div", {}, h("b", {}, stageOf(tournament)), h("p", {}, news || countOfPlayers(players))),
  ];
}

/** The first is what the room needs most when a round begins, or the last one ends. @param {Tournament} tournament @returns {Slide[]} */
function slidesOf(tournament) {
  const { round, status } = tournament;
  if (!round) return [{ title: "", sheets: () => [entrantsOf(tournament, true)], note: "" }];
  const standings = {
    title: VIEWS.standings,
    sheets: () => [standingsOf(tournament, true)],
    note: tieBreakOrder(tournament),
  };
  const pairings = {
    title: VIEWS.pairings,
    sheets: () => [projectedPairings(tournament)],
    note: msg("A dot is a game being played."),
  };
  const crosstable = {
    title: VIEWS.crosstable,
    sheets: () => [crosstableOf(tournament, true)],
    note: crosstableKey(tournament),
  };
  if (status === "over") return [standings, crosstable];
  if (tournament.standings.length > FEW) return [pairings, standings, crosstable];
  const both = {
    title: msg("Standings and pairings"),
    sheets: () => [...standings.sheets(), { ...projectedPairings(tournament), ems: 24 }],
    note: standings.note,
  };
  return [both, crosstable];
}

/**
 * One sheet runs over columns and pages. Two stand side by side.
 * @param {Sheet[]} sheets @param {number} showing how often they have been shown @param {HTMLElement} space
 */
function pageOf(sheets, showing, { clientWidth: width, clientHeight: height }) {
  const [sheet] = sheets;
  if (sheets.length > 1) {
    const rows = Math.max(...sheets.map((each) => each.rows.length));
    const ems = Math.max(...sheets.map((each) => each.ems));
    const size = sizeFor(rows, sheets.length, ems, { width, height });
    return { size, rows, columns: sheets.map((each) => tableOf(each)), page: "" };
  }
  const { pages, columns, rows, size } = fitting(sheet.rows.length, sheet.ems, { width, height });
  const page = showing % pages;
  const parts = Array.from({ length: columns }, (_, n) => {
    const from = (page * columns + n) * rows;
    return sheet.rows.slice(from, from + rows);
  });
  return {
    size,
    rows,
    columns: parts.map((part) => part.length > 0 && tableOf(sheet, part)),
    page: pages > 1 && msg("Page {page} of {pages}", { page: page + 1, pages }),
  };
}

/** Where the browser allows it. The lock is lost whenever the tab is hidden. @param {AbortSignal} signal */
function keepAwake(signal) {
  const lock = async () => {
    if (document.hidden || !("wakeLock" in navigator)) return;
    const held = await navigator.wakeLock.request("screen").catch(() => null);
    if (signal.aborted) await held?.release();
    else signal.addEventListener("abort", () => held?.release());
  };
  document.addEventListener("visibilitychange", lock, { signal });
  void lock();
}
