/** What is shown while an online game waits for its players. */

/** @import { Seated } from "./seated.js" */
/** @import { Snapshot } from "../types.js" */

import { attempt } from "../data/attempt.js";
import { isComputer } from "../data/snapshots.js";
import { keepGame } from "../data/storage.js";
import { challengedIn, summaries } from "../data/summaries.js";
import { shareable } from "../sharing/links.js";
import { emblem } from "../stage/pieces.js";
import { colourOf, levelTitle } from "../stage/players.js";
import { goTo } from "../widgets/address.js";
import { button, fill, h, link } from "../widgets/dom.js";
import { msg, sentences } from "../widgets/messages.js";
import { cover } from "../widgets/portraits.js";
import { sheet } from "../widgets/sheets.js";
import { cancel } from "./leaving.js";
import { termsOf } from "./terms.js";

/** @param {Seated} seated @param {Snapshot} game @param {HTMLElement} trouble tells of a lost connection */
export async function createLobby(seated, game, trouble) {
  const { kit } = seated;
  const leave = attempt(async () => {
    if (!(await cancel(seated, game))) return;
    goTo("#/");
    keepGame(game.id, { removed: true });
  });
  const { hosts, challenge } = game.ui;
  const [summary] = hosts && challenge ? await summaries([game.id]).catch(() => []) : [];
  const rival = summary ? await challengedIn(summary) : "";
  const { title, how } = waitingWords(game, kit.facts.title, rival);
  const isByInvite = !game.listed && !challenge;
  const inviteLink = () =>
    shareable(msg("Invite link"), ["join", game.id, game.invite].filter(Boolean).join("/"));
  const share = attempt(async () => sheet(msg("Invite a friend"), await inviteLink()));
  const spare = game.seats.filter(({ open }) => open).length - Number(challenge);
  const mayShare = !isByInvite && spare > 0 && Boolean(game.listed || game.invite);
  const seats = h("ul", { class: "lobby-seats", "aria-live": "polite" });
  const unseated = h("p", { class: "caution", role: "alert" });
  const element = h(
    "div",
    { class: "panel lone" },
    cover(kit, "wide low"),
    h("h1", {}, title),
    termsOf(kit, game),
    h("p", { class: "note" }, sentences(how, msg("The game starts when every seat is taken."))),
    trouble,
    unseated,
    isByInvite && game.invite && (await inviteLink()),
    seats,
    h(
      "div",
      { class: "actions" },
      mayShare &&
        (seated.isOwn
          ? button(msg("Invite a friend"), share)
          : link(msg("Take the seat"), `#/join/${game.id}`, "primary")),
      game.listed
        ? link(
            seated.isOwn ? msg("Wait in the lobby") : msg("Back to the lobby"),
            "#/club",
            "quiet",
          )
        : link(msg("Wait on the home screen"), "#/", "quiet"),
      (hosts || game.you.length > 0) &&
        button(hosts ? msg("Cancel the game") : msg("Give up my seat"), leave, "quiet"),
    ),
  );
  /** @param {Snapshot} latest */
  const update = (latest) => {
    // A restored backup may be older than the joining.
    const isLost = seated.isOwn && !latest.you.length && !latest.ui.hosts;
    unseated.textContent = isLost
      ? msg("You have no seat now. Open your invite again to take one.")
      : "";
    if (latest.result)
      fill(
        element,
        h(
          "h1",
          {},
          challenge ? msg("The challenge was not accepted") : msg("This game was cancelled"),
        ),
        h(
          "div",
          { class: "actions" },
          game.listed && link(msg("Back to the lobby"), "#/club"),
          link(msg("Home"), "#/", "primary"),
        ),
      );
    fill(
      seats,
      latest.seats.map((seat, number) => {
        if (seat.open)
          return h(
            "li",
            { class: "busy note" },
            isByInvite ? msg("Waiting for a friend") : msg("Waiting for a rival"),
          );
        const player = seat.name;
        const words = isComputer(seat)
          ? msg("{player} ({level})", { player, level: levelTitle(kit.facts, seat.kind) })
          : latest.you.includes(number)
            ? msg("{player} (you)", { player })
            : msg("{player} (seated)", { player });
        return h("li", {}, emblem(colourOf(kit.facts, seat, number)), words);
      }),
    );
  };
  return { element, update };
}

/** @param {Snapshot} waiting @param {string} game its title @param {string} player the one challenged */
function waitingWords({ invite, listed, rated, ui }, game, player) {
  const title = msg("Waiting to play {game}", { game });
  if (ui.hosts && ui.challenge)
    return {
      title: player ? msg("You have challenged {player} to {game}", { player, game }) : title,
      how: msg("They will see your challenge on their next visit."),
    };
  if (listed) return { title, how: msg("Anybody can join it from the lobby.") };
  if (invite)
    return {
      title: msg("Invite a friend to {game}", { game }),
      how: !rated && msg("Send this link; they need no account."),
    };
  return { title, how: ui.hosts && msg("Its invite link is on the device where you set it up.") };
}
