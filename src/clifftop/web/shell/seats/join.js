/** What is seen of an invite, a listed game or a challenge. Opening it takes no seat: only the tap does. */

/** @import { Join } from "../models.js" */
/** @import { Child, GameFacts, Snapshot } from "../types.js" */

import { ask, Refused } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { kitOf } from "../data/catalog.js";
import { player, playerToken, tokenFor } from "../data/player.js";
import { rulesOf } from "../data/snapshots.js";
import { keepGame, prefer, preferences, recall, remember } from "../data/storage.js";
import { heldGames } from "../data/summaries.js";
import { openManual } from "../manual/manual.js";
import { haveName } from "../setup/naming.js";
import { colourTitle, emblem } from "../stage/pieces.js";
import { goTo } from "../widgets/address.js";
import { birthdayField } from "../widgets/birthday.js";
import { button, fill, h, link } from "../widgets/dom.js";
import { choices, isFilledIn, labelled, nameInput } from "../widgets/fields.js";
import { msg, rich, sentences, term } from "../widgets/messages.js";
import { cover } from "../widgets/portraits.js";
import { toast } from "../widgets/sheets.js";
import { linkedName } from "./names.js";
import { termsOf } from "./terms.js";

/** A secret of this browser's, so that a repeated tap or a lost answer gets the same seat. */
function joinKey() {
  const key = recall("key", "") || [...crypto.getRandomValues(new Uint32Array(4))].join("-");
  remember("key", key);
  return key;
}

/** @param {HTMLElement} screen @param {string[]} parts */
export async function show(screen, [id = "", invite = ""]) {
  const goToGame = () => goTo(`#/game/${id}`, { replace: true });
  if (!id) throw new URIError();
  const game = await ask("games/{id}", {
    params: { id, ui: "", seat: "public" },
    token: tokenFor(id),
  });
  if (game.you.length || game.ui.hosts) return goToGame();
  await ask("ui/games/{id}/invite", { params: { id }, body: { invite }, token: playerToken() });
  const kit = await kitOf(game.game, rulesOf(game));
  const isChallenged =
    game.ui.challenge && (await heldGames()).challenges.some((each) => each.id === id);
  const panel = h("div", { class: "panel lone" });
  const heading = [
    cover(kit, "wide"),
    h("h1", {}, invitation(kit.facts, game, isChallenged, Boolean(invite))),
    h("p", {}, kit.facts.blurb),
    termsOf(kit, game),
  ];
  const showFull = (why = msg("All the seats are taken, but you can watch.")) =>
    fill(
      panel,
      heading,
      h("p", { class: "caution", role: "alert" }, why),
      h(
        "div",
        { class: "actions" },
        game.listed ? link(msg("Back to the lobby"), "#/club") : link(msg("Home"), "#/"),
        link(term("as a spectator", "Watch"), `#/game/${id}`, "primary"),
      ),
    );

  const person = personFields(kit.facts, game, () => take());
  const take = attempt(async () => {
    if (!isFilledIn(panel)) return;
    if (
      game.rated &&
      !(await haveName(msg("To play a rated game, choose a name to keep your rating under.")))
    )
      return;
    const chosen = person.read();
    try {
      await sit(id, { invite, key: joinKey(), ...chosen });
    } catch (error) {
      if (!(error instanceof Refused && error.status === 409)) throw error;
      const { status } = await ask("games/{id}", { params: { id } });
      return showFull(
        sentences(status === "playing" && msg("Somebody else got there first."), error.message),
      );
    }
    if (!player()) prefer({ name: chosen.name });
    return goToGame();
  });
  const decline = attempt(async () => {
    await ask("games/{id}/cancel", { params: { id }, body: {}, token: playerToken() });
    goTo("#/", { replace: true });
    toast(msg("You declined the challenge."));
  });
  fill(
    panel,
    heading,
    game.rated &&
      h("p", { class: "caution" }, msg("This game is rated: its result changes your rating.")),
    person.elements,
    h(
      "div",
      { class: "actions" },
      isChallenged
        ? [button(msg("Decline"), decline), button(msg("Accept"), take, "primary")]
        : null,
      button(msg("How to play"), () => openManual(kit), isChallenged ? "quiet" : ""),
      !isChallenged && button(msg("Take the seat"), take, "primary"),
    ),
  );
  if (!game.seats.some((seat) => seat.open)) showFull();
  fill(screen, panel);
}

/** @param {GameFacts} facts @param {Snapshot} game @param {boolean} isChallenged @param {boolean} isInvited @returns {Child} */
function invitation(facts, game, isChallenged, isInvited) {
  const host = game.seats.find(({ kind }) => kind === "human");
  if (!host) return msg("A friend invites you to {game}", { game: facts.title });
  const [name, title] = [linkedName(host), facts.title];
  if (isChallenged) return rich("{player} challenges you to {game}", { player: name, game: title });
  return isInvited
    ? rich("{player} invites you to {game}", { player: name, game: title })
    : rich("{player} wants to play {game}", { player: name, game: title });
}

/** @param {GameFacts} facts @param {boolean} isFirst */
export const sideOnOffer = ({ sides }, isFirst) =>
  isFirst
    ? msg("You play {side}, and move first.", { side: sides[0] })
    : msg("You play {side}, and move second.", { side: sides[1] });

/** A player's name is known already. @param {GameFacts} facts @param {Snapshot} game @param {() => unknown} entered */
function personFields(facts, game, entered) {
  const name = nameInput(msg("Your name"), preferences().name, msg("Optional"));
  name.addEventListener("keydown", (event) => {
    // Safari ends a composition before its Enter arrives, and tells of it only by this code.
    if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) entered();
  });
  const free = facts.colours.filter((colour) => game.seats.every((seat) => seat.colour !== colour));
  const colour = free.length
    ? choices(
        msg("Your colour"),
        free.map((c) => [c, [emblem(c), colourTitle(c)]]),
        "",
      )
    : null;
  const birthday = birthdayField(msg("Your birthday: day"), msg("Your birthday: month"));
  const note = colour
    ? msg("Optional. Whoever’s birthday comes next goes first. Yours is not stored or shown.")
    : sideOnOffer(facts, game.seats[0].open);
  return {
    elements: [
      !player() && !game.rated && labelled(msg("Your name"), name),
      colour && [colour.element, birthday.element],
      h("p", { class: "note" }, note),
    ],
    read: () => ({ name: name.value, colour: colour?.value, birthday: birthday.read() }),
  };
}

/** Takes a listed game's free seat, with no questions. @param {string} id */
export const sitAtOnce = (id) => sit(id, { key: joinKey(), name: preferences().name });

/** @param {string} id @param {Join} body */
async function sit(id, body) {
  const own = playerToken();
  const { seat, token } = await ask("games/{id}/join", { params: { id }, body, token: own });
  // A player who has just sat down on another device gets their own back, which is no seat's.
  keepGame(id, { token: token === own ? null : token });
  if (body.colour) void tellIfTaken(id, seat, body.colour);
}

/** @param {string} id @param {number} seat @param {string} wanted */
async function tellIfTaken(id, seat, wanted) {
  const given =
    (await ask("games/{id}", { params: { id } }).catch(() => null))?.seats[seat].colour ?? wanted;
  if (given !== wanted)
    toast(
      msg("The colour {wanted} was just taken, so you play {given}.", {
        wanted: colourTitle(wanted),
        given: colourTitle(given),
      }),
    );
}
