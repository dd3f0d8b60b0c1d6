/** What a friend sees of an invite. Opening it takes no seat: only the tap does. */

/** @import { Snapshot } from "./types.js" */

import { ask, kitOf, Refused } from "./api.js";
import { button, capital, fill, h, link } from "./dom.js";
import { birthdayField, choices, labelled, nameInput } from "./fields.js";
import { openManual } from "./manual.js";
import { emblem } from "./pieces.js";
import { attempt } from "./sheets.js";
import { keepGame, keptGame, prefer, preferences, recall, remember } from "./storage.js";
import { describeGame } from "./words.js";

/** A secret of this browser's, so that a repeated tap or a lost answer gets the same seat. */
function joinKey() {
  const key = recall("key", "") || [...crypto.getRandomValues(new Uint32Array(4))].join("-");
  remember("key", key);
  return key;
}

/** @param {HTMLElement} screen @param {string[]} parts */
export async function show(screen, [id, invite = ""]) {
  const goToGame = () => location.replace(`#/game/${id}`);
  if (keptGame(id).token) return goToGame();
  /** @type {Snapshot} */
  const game = await ask(`games/${encodeURIComponent(id)}`);
  const kit = await kitOf(game.game);
  const { facts } = kit;
  const host = game.seats.find(({ kind }) => kind === "human");
  const panel = h("div", { class: "panel lone" });
  const heading = [
    h("div", { class: "cover wide" }, kit.ui.cover()),
    h("h1", {}, `${host?.name ?? "A friend"} invites you to ${facts.title}`),
    h("p", {}, facts.blurb, " ", describeGame(kit, game)),
  ];
  const showFull = () =>
    fill(
      panel,
      heading,
      h("p", { class: "caution" }, "All the seats are taken, but you can watch."),
      h("div", { class: "actions" }, link("Watch", `#/game/${id}`, "primary")),
    );

  const name = nameInput("Your name", preferences().name, "Optional");
  const free = facts.colours.filter((colour) => game.seats.every((seat) => seat.colour !== colour));
  const colour = free.length
    ? choices(
        "Your colour",
        free.map((c) => [c, [emblem(c), capital(c)]]),
        "",
      )
    : null;
  const birthday = birthdayField("Your");
  const take = attempt(async () => {
    const body = {
      invite,
      key: joinKey(),
      name: name.value,
      colour: colour?.value,
      birthday: birthday.read(),
    };
    try {
      keepGame(id, { token: (await ask(`games/${id}/join`, { body })).token });
    } catch (error) {
      if (error instanceof Refused && error.status === 409) return showFull();
      throw error;
    }
    prefer({ name: name.value });
    return goToGame();
  });
  name.addEventListener("keydown", (event) => event.key === "Enter" && take());
  const open = game.seats.findIndex((seat) => seat.open);
  const extra = colour
    ? [
        colour.element,
        birthday.element,
        h(
          "p",
          { class: "note" },
          "Optional. The next birthday goes first; it is not kept or shown.",
        ),
      ]
    : h(
        "p",
        { class: "note" },
        `You play ${facts.sides[open]}, and move ${open ? "second" : "first"}.`,
      );
  fill(
    panel,
    heading,
    labelled("Your name", name),
    extra,
    h(
      "div",
      { class: "actions" },
      button("How to play", () => openManual(kit)),
      button("Take the seat", take, "primary"),
    ),
  );
  if (open < 0) showFull();
  fill(screen, panel);
}
