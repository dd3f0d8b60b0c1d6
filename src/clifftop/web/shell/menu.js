/** The ⋯ menu of a game, and the sheets that it opens. */

/** @import { IconName } from "./icons.js" */
/** @import { Seated } from "./seated.js" */
/** @import { Snapshot } from "./types.js" */

import { button, counted, h } from "./dom.js";
import { icon } from "./icons.js";
import { logList } from "./log.js";
import { legend, openManual, table } from "./manual.js";
import { openRecord } from "./records.js";
import { openSettings } from "./settings.js";
import { openSetup } from "./setup.js";
import { shareable } from "./sharing.js";
import { attempt, confirmed, sheet } from "./sheets.js";
import { describeGame, playersOf } from "./words.js";

/** @param {string} id @param {number | string} at */
export function goToReplay(id, at) {
  location.hash = `#/replay/${id}/${at}`;
}

/** @param {Seated} seated @param {Snapshot} game @param {{ undo(): Promise<void>, receive(game: Snapshot): void }} screen */
export function openMenu(seated, game, screen) {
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
  const resign = async () => {
    const seat =
      game.to_move !== null && game.you.includes(game.to_move) ? game.to_move : game.you[0];
    const question = h(
      "p",
      {},
      game.you.length > 1
        ? `${game.seats[seat].name} gives up this game.`
        : "You give up this game.",
    );
    if (await confirmed("Resign?", question, "Resign", "Play on"))
      screen.receive(await seated.request("/resign", { seat }));
  };
  const items = [
    playing && !game.online && item("undo", "Undo", screen.undo),
    item("info", "Game info", () => openInfo(seated, game)),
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
    item("settings", "Settings", openSettings),
    playing && !over && item("flag", "Resign", resign),
  ];
  const dialog = sheet("Menu", h("div", { class: "menu" }, items));
}

/** @param {Seated} seated */
async function openSeatLink({ id, token }) {
  const words = h(
    "p",
    {},
    "Open this link on your other device. ",
    h("b", {}, "Keep it private: "),
    "whoever has it can play your seat.",
  );
  sheet("Move to another device", [words, await shareable("Private link", `seat/${id}/${token}`)]);
}

/** @param {Seated} seated @param {Snapshot} game */
async function openInfo(seated, game) {
  const { kit } = seated;
  const [manual, entries] = await Promise.all([kit.ui.manual(), seated.wholeLog()]);
  const facts = [
    describeGame(kit, game),
    game.spectators > 0 && counted(game.spectators, "spectator"),
  ]
    .filter(Boolean)
    .join(" · ");
  const body = [
    facts && h("p", { class: "note" }, facts),
    h("h3", {}, "Pieces left"),
    table(
      ["Piece", "Left"],
      kit.ui.stock(
        game.view,
        game.seats.map(({ name }) => name),
      ),
    ),
    h("h3", {}, "Board key"),
    legend(manual.key()),
    h("h3", {}, "Log"),
    logList(entries, playersOf(kit.facts, game), (number) => goToReplay(game.id, number)),
  ];
  sheet("Game info", body, { className: "manual" });
}
