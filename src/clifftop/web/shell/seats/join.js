/** What a friend sees of an invite. Opening it takes no seat: only the tap does. */

import { ask, Refused } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { kitOf } from "../data/catalog.js";
import { rulesOf } from "../data/snapshots.js";
import { keepGame, keptGame, prefer, preferences, recall, remember } from "../data/storage.js";
import { openManual } from "../manual/manual.js";
import { describeGame } from "../stage/captions.js";
import { colourTitle, emblem } from "../stage/pieces.js";
import { goTo } from "../widgets/address.js";
import { birthdayField } from "../widgets/birthday.js";
import { button, fill, h, link } from "../widgets/dom.js";
import { choices, isFilledIn, labelled, nameInput } from "../widgets/fields.js";
import { msg, term } from "../widgets/messages.js";
import { toast } from "../widgets/sheets.js";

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
    params: { id, seat: "public" },
    token: keptGame(id).token,
  });
  if (game.you.length || game.invite) return goToGame();
  await ask("ui/games/{id}/invite", { params: { id }, body: { invite } });
  const kit = await kitOf(game.game, rulesOf(game));
  const { facts } = kit;
  const host = game.seats.find(({ kind }) => kind === "human");
  const panel = h("div", { class: "panel lone" });
  const heading = [
    h("div", { class: "cover wide" }, kit.ui.cover()),
    h(
      "h1",
      {},
      host
        ? msg("{player} invites you to {game}", { player: host.name, game: facts.title })
        : msg("A friend invites you to {game}", { game: facts.title }),
    ),
    h("p", {}, facts.blurb, " ", describeGame(kit, game)),
  ];
  const showFull = (why = msg("All the seats are taken, but you can watch.")) =>
    fill(
      panel,
      heading,
      h("p", { class: "caution" }, why),
      h(
        "div",
        { class: "actions" },
        link(msg("Home"), "#/"),
        link(term("as a spectator", "Watch"), `#/game/${id}`, "primary"),
      ),
    );

  const name = nameInput(msg("Your name"), preferences().name, msg("Optional"));
  const free = facts.colours.filter((colour) => game.seats.every((seat) => seat.colour !== colour));
  const colour = free.length
    ? choices(
        msg("Your colour"),
        free.map((c) => [c, [emblem(c), colourTitle(c)]]),
        "",
      )
    : null;
  const birthday = birthdayField(msg("Your birthday: day"), msg("Your birthday: month"));
  const take = attempt(async () => {
    if (!isFilledIn(panel)) return;
    const body = {
      invite,
      key: joinKey(),
      name: name.value,
      colour: colour?.value,
      birthday: birthday.read(),
    };
    try {
      const { seat, token } = await ask("games/{id}/join", { params: { id }, body });
      keepGame(id, { token });
      if (body.colour) void tellIfTaken(id, seat, body.colour);
    } catch (error) {
      if (error instanceof Refused && error.status === 409) return showFull(error.message);
      throw error;
    }
    prefer({ name: name.value });
    return goToGame();
  });
  name.addEventListener("keydown", (event) => {
    // Safari ends a composition before its Enter arrives, and tells of it only by this code.
    if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) void take();
  });
  const open = game.seats.findIndex((seat) => seat.open);
  const extra = colour
    ? [
        colour.element,
        birthday.element,
        h(
          "p",
          { class: "note" },
          msg("Optional. The next birthday goes first; it is not kept or shown."),
        ),
      ]
    : h(
        "p",
        { class: "note" },
        open
          ? msg("You play {side}, and move second.", { side: facts.sides[1] })
          : msg("You play {side}, and move first.", { side: facts.sides[0] }),
      );
  fill(
    panel,
    heading,
    labelled(msg("Your name"), name),
    extra,
    h(
      "div",
      { class: "actions" },
      button(msg("How to play"), () => openManual(kit)),
      button(msg("Take the seat"), take, "primary"),
    ),
  );
  if (open < 0) showFull();
  fill(screen, panel);
}

/** @param {string} id @param {number} seat @param {string} wanted */
async function tellIfTaken(id, seat, wanted) {
  const given =
    (await ask("games/{id}", { params: { id } }).catch(() => null))?.seats[seat].colour ?? wanted;
  if (given !== wanted)
    toast(
      msg("{wanted} was just taken, so you play {given}.", {
        wanted: colourTitle(wanted),
        given: colourTitle(given),
      }),
    );
}
