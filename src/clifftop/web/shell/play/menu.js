/** The ⋯ menu of a game. */

/** @import { Live } from "./live.js" */
/** @import { Seated } from "../seats/seated.js" */
/** @import { Child } from "../types.js" */
/** @import { Shown } from "./info.js" */

import { player } from "../data/player.js";
import { standalone } from "../data/standalone.js";
import { keptGame } from "../data/storage.js";
import { cancel, resign, seatsIn } from "../seats/leaving.js";
import { openSeatLink } from "../seats/link.js";
import { OWN_SEAT } from "../seats/switch.js";
import { openSettings } from "../settings/settings.js";
import { openSetup } from "../setup/setup.js";
import { openNeedsServer } from "../sharing/hosting.js";
import { shareable } from "../sharing/links.js";
import { openRecord } from "../sharing/record.js";
import { goToReplay } from "../stage/log.js";
import { goTo } from "../widgets/address.js";
import { h } from "../widgets/dom.js";
import { msg, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
import { answerDraw, mayOfferDraw } from "./draws.js";
import { menuItem } from "./menu-item.js";

/** @param {string} heading @param {Child} items */
const group = (heading, items) => h("div", { class: "menu-group" }, h("h3", {}, heading), items);

/** @param {Seated} seated @param {Shown & { live: Live, undo(): Promise<void> }} shown its game may move on while a sheet is open */
export function openMenu(seated, shown) {
  const { game } = shown;
  const { kit } = seated;
  const [playing, over] = [game.you.length > 0, game.status === "over"];
  /** One that needs a second device. @type {typeof menuItem} */
  const remote = (name, label, act) =>
    menuItem(name, label, standalone ? () => openNeedsServer(label) : act);
  /** @param {typeof resign} how */
  const leave = async (how) => {
    const after = await how(seated, shown.game);
    if (after) shown.live.receive(after);
  };
  const own = game.seats.findIndex((seat) => seat.player === player()?.id);
  // The player's own, or else the one that has been open here the longest.
  const [otherSeat] =
    own < 0 || game.you.includes(own) ? (keptGame(game.id).others ?? []) : [OWN_SEAT];
  const ofThisGame = [
    playing && !game.online && menuItem("undo", msg("Undo"), shown.undo),
    menuItem("info", msg("Game info"), async () =>
      (await import("./info.js")).openInfo(seated, shown),
    ),
    over
      ? menuItem("chart", term("of a game", "Review"), () => goToReplay(game.id, "review"))
      : menuItem("steps", msg("Step through"), () => goToReplay(game.id, "last")),
    playing &&
      game.ui.cancellable &&
      menuItem("close", msg("Cancel the game"), () => leave(cancel)),
    mayOfferDraw(game) && menuItem("half", msg("Offer a draw"), () => answerDraw(shown.live, true)),
    seatsIn(game).length > 0 && menuItem("flag", msg("Resign"), () => leave(resign)),
  ];
  const forSharing = [
    menuItem("file", term("a game as text", "Record"), () => openRecord(game)),
    remote("eye", msg("Link for spectators"), async () =>
      sheet(msg("Link for spectators"), [
        h("p", {}, msg("Anybody with this link can watch, but sees nothing that is secret.")),
        await shareable(msg("Spectators’ link"), `game/${game.id}`),
      ]),
    ),
    playing &&
      remote("phone", term("go on playing there", "Move to another device"), () =>
        openSeatLink(seated, term("go on playing there", "Move to another device")),
      ),
    Boolean(otherSeat) &&
      menuItem("friends", msg("Switch seat"), () => goTo(`#/seat/${game.id}/${otherSeat}`)),
  ];
  const others = [
    menuItem("plus", msg("New game"), () => openSetup(game.game)),
    remote("friends", msg("Play a friend online"), () => openSetup(game.game, "online")),
    menuItem("book", msg("How to play"), async () =>
      (await import("../manual/manual.js")).openManual(kit),
    ),
    menuItem("settings", msg("Settings"), openSettings),
  ];
  const groups = [
    group(term("a menu’s heading", "This game"), ofThisGame),
    group(term("a menu’s heading", "Sharing"), forSharing),
    group(term("a menu’s heading", "More"), others),
  ];
  sheet(msg("Menu"), groups, { className: "game-menu" });
}
