/** What lies round Empire's board: the strip of phases and decks, and the hand. */

/** @import { Host, Json, Picture } from "../shell/types.js" */

import { capital, counted, h, readAs, refill } from "../shell/dom.js";
import { sheet, toast } from "../shell/sheets.js";
import { cardBack, cardFace, cardRow, describeCard, motif } from "./cards.js";
import { sampleTile, still } from "./land.js";

const PHASES = [
  ["action", "Action"],
  ["play", "Cards"],
  ["draw", "Draw"],
];

/** @param {Json} view @param {Json} reference */
function openPiles(view, reference) {
  const piles = Object.keys(view.decks).map((colour) => [
    h("h3", {}, `${reference.lands[colour].name} (${colour})`),
    h(
      "p",
      { class: "note" },
      `${counted(view.decks[colour], "card")} in the deck. ${view.piles[colour].length ? "Its pile, newest first:" : "Its pile is empty."}`,
    ),
    cardRow([...view.piles[colour]].reverse(), reference),
  ]);
  const spent = view.spent.length > 0 && [
    h("h3", {}, "Resolved in this turn"),
    cardRow(view.spent, reference),
  ];
  sheet(
    "Decks and piles",
    [
      h("p", {}, `Round ${view.round}. ${counted(view.stack, "tile")} left in the stack.`),
      piles,
      spent,
    ],
    { className: "manual" },
  );
}

/** @param {HTMLElement} strip @param {Json} view @param {Json} reference */
export function drawStrip(strip, view, reference) {
  const phases = PHASES.map(([phase, label], n) =>
    h(
      "li",
      { "aria-current": phase === view.phase && view.to_move !== null && "step" },
      `${n + 1} ${label}`,
    ),
  );
  const decks = Object.entries(view.decks).map(([colour, size]) =>
    h("i", { class: `deck-count ${colour}` }, motif(colour), String(size)),
  );
  const label = `Decks and piles: ${Object.entries(view.decks)
    .map(([colour, size]) => `${size} ${colour}`)
    .join(", ")}, ${counted(view.stack, "tile")}`;
  const piles = h(
    "button",
    {
      type: "button",
      class: "decks",
      "data-key": "piles",
      onclick: () => openPiles(view, reference),
    },
    readAs(label, ...decks, h("i", { class: "stack-count" }, view.stack)),
  );
  refill(strip, h("ol", { class: "phases", "aria-label": "Phases of the turn" }, phases), piles);
}

/** @param {HTMLElement} tray @param {Picture} picture @param {Host} host */
export function drawTray(tray, { view, scene, path, offered, hint, curtain }, host) {
  const { reference } = host;
  const has = (
    /** @type {import("../shell/types.js").Step[]} */ steps,
    /** @type {string} */ name,
  ) => steps.some(({ target }) => target === name);
  /** @param {string} name @param {string} label @param {Element} face @param {boolean} [isFirstCopy] */
  const pressable = (name, label, face, isFirstCopy = true) => {
    const [open, chosen] = [has(offered, name), has(path, name) && isFirstCopy];
    const why = scene.unplayable?.[name];
    const onclick = () =>
      open || !why
        ? host.tap(name)
        : toast(`${capital(name.split(" ")[1])} cannot be played. ${why}`);
    const state = `${open ? " offered" : ""}${chosen ? " chosen" : ""}${has(hint, name) ? " hinted" : ""}${why && !open && offered.length ? " idle" : ""}`;
    return h(
      "button",
      {
        type: "button",
        class: `held${state}`,
        "data-target": name,
        "data-key": name,
        "aria-pressed": String(chosen),
        onclick,
      },
      readAs(label, face),
    );
  };
  const cards = (/** @type {string[]} */ names) =>
    names.map((name, n) =>
      pressable(
        name,
        describeCard(name, reference),
        cardFace(name, reference),
        names.indexOf(name) === n,
      ),
    );
  const decks = offered
    .filter(({ kind }) => kind === "deck")
    .map(({ target, label }) =>
      pressable(
        String(target),
        `Draw from the ${target} deck, ${label}`,
        cardBack(String(target), h("b", {}, label)),
      ),
    );
  const { revealed, attack } = view;
  const turnedUp =
    revealed &&
    h(
      "div",
      { class: "turned-up panel" },
      still([sampleTile("0,0", revealed.colour, revealed.boost)]),
      h("b", {}, reference.lands[revealed.colour].name),
      revealed.boost && h("small", {}, "with a boost"),
    );
  const threat =
    attack &&
    !attack.warded &&
    h(
      "span",
      { class: "aimed" },
      cardFace(
        `${Object.keys(reference.lands).findLast((colour) => reference.cards[attack.kind].counts[colour] && view.piles[colour].at(-1)?.endsWith(attack.kind))} ${attack.kind}`,
        reference,
      ),
    );
  const hand =
    curtain && view.players[view.to_move].backs.length ? curtain : cards(view.hand ?? []);
  refill(tray, decks.length ? decks : [turnedUp, threat, cards(view.instants), hand]);
  tray.hidden = !tray.children.length;
  tray.querySelector(".chosen, .hinted")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
