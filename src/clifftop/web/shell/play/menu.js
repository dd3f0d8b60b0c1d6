/** The ⋯ menu of a game, and the sheets that it opens. */

/** @import { IconName } from "../widgets/icons.js" */
/** @import { Live } from "./live.js" */
/** @import { Seated } from "./seated.js" */
/** @import { Snapshot } from "../types.js" */

import { openRecord } from "../data/records.js";
import { keptGame } from "../data/storage.js";
import { openSettings } from "../home/settings.js";
import { openSetup } from "../home/setup.js";
import { legend, table as listing, openManual } from "../manual/manual.js";
import { openSeatLink, switchSeat } from "../online/seat.js";
import { shareable } from "../online/sharing.js";
import { logList } from "../stage/log.js";
import { goTo } from "../widgets/address.js";
import { button, counted, h, refill } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { attempt, sheet } from "../widgets/sheets.js";
import { cancel, resign, seatsIn } from "./leaving.js";
import { describeGame, playersOf } from "./words.js";

/** @param {string} id @param {number | string} at */
export function goToReplay(id, at) {
  goTo(`#/replay/${id}/${at}`);
}

/** @typedef {{ game: Snapshot, live: Live, listeners: Set<() => void>, undo(): Promise<void> }} Table */

/** @param {Seated} seated @param {Table} table its game may move on while a sheet is open */
export function openMenu(seated, table) {
  const { game } = table;
  const { kit } = seated;
  const [playing, over] = [game.you.length > 0, game.status === "over"];
  /** @param {IconName} name @param {string} label @param {() => unknown} act */
  const item = (name, label, act) =>
    button(
      [icon(name), label],
      attempt(async () => {
        dialog.close();
        await act();
      }),
      "menu-item",
    );
  /** @param {typeof resign} how */
  const leave = async (how) => {
    const after = await how(seated, table.game);
    if (after) table.live.receive(after);
  };
  const items = [
    playing && !game.online && item("undo", "Undo", table.undo),
    item("info", "Game info", () => openInfo(seated, table)),
    item("plus", "New game", () => openSetup(kit)),
    item("friends", "Play a friend online", () => openSetup(kit, "online")),
    item("book", "How to play", () => openManual(kit)),
    over
      ? item("chart", "Review", () => goToReplay(game.id, "review"))
      : item("steps", "Step through", () => goToReplay(game.id, "last")),
    item("file", "Record", () => openRecord(game)),
    item("eye", "Link for spectators", async () =>
      sheet("Link for spectators", [
        h("p", {}, "Anyone with it sees only what is public."),
        await shareable("Spectators’ link", `game/${game.id}`),
      ]),
    ),
    playing && item("phone", "Move to another device", () => openSeatLink(seated)),
    keptGame(game.id).others?.length
      ? item("friends", "Switch seat", () => switchSeat(game.id))
      : null,
    item("settings", "Settings", openSettings),
    playing && game.ui.cancellable && item("close", "Cancel the game", () => leave(cancel)),
    seatsIn(game).length > 0 && item("flag", "Resign", () => leave(resign)),
  ];
  const dialog = sheet("Menu", h("div", { class: "menu" }, items));
}

/** @param {Seated} seated @param {Table} table */
async function openInfo(seated, table) {
  const { kit } = seated;
  const [manual, body] = [await kit.ui.manual(), h("div")];
  /** @returns {Promise<void>} */
  const draw = async () => {
    const { game } = table;
    const entries = await seated.log();
    if (game.revision !== table.game.revision) return draw();
    const spectators = game.spectators > 0 && counted(game.spectators, "spectator");
    const facts = [describeGame(kit, game), spectators].filter(Boolean).join(" · ");
    const names = game.seats.map(({ name }) => name);
    refill(
      body,
      facts && h("p", { class: "note" }, facts),
      h("h3", {}, "Pieces left"),
      listing(["Piece", "Left"], kit.ui.stock(game.view, names)),
      h("h3", {}, "Board key"),
      legend(manual.key()),
      h("h3", {}, "Log"),
      logList(entries, playersOf(kit.facts, game), (number) => goToReplay(game.id, number)),
    );
  };
  await draw();
  const redraw = attempt(draw);
  table.listeners.add(redraw);
  const dialog = sheet("Game info", body, { className: "manual" });
  dialog.addEventListener("close", () => table.listeners.delete(redraw));
}
