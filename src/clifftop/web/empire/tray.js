/** What lies round Empire's board: the strip of phases and decks, and the hand. */

/** @import { Child, Host, Json, Picture, Step } from "../shell/types.js" */

import { capital, counted, h, readAs, refill } from "../shell/widgets/dom.js";
import { sheet, toast } from "../shell/widgets/sheets.js";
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
export function drawTray(tray, picture, host) {
  const { view, scene, path, offered, hint, curtain, players } = picture;
  const { reference } = host;
  // A step that has a button of its own may show the card that it plays.
  /** @param {Step[]} steps @param {string} name */
  const find = (steps, name) => steps.find(({ target, show }) => (target ?? show?.card) === name);
  /** @param {string} name @param {string} label @param {Element} face @param {boolean} [isFirstCopy] */
  const pressable = (name, label, face, isFirstCopy = true) => {
    const [open, chosen] = [find(offered, name), Boolean(find(path, name)) && isFirstCopy];
    const why = scene.unplayable?.[name];
    const onclick = () => {
      if (open && !open.target) host.take(open);
      else if (open || !why) host.tap(name);
      else toast(`${capital(name.split(" ")[1])} cannot be played. ${why}`);
    };
    const state = `${open ? " offered" : ""}${chosen ? " chosen" : ""}${find(hint, name) ? " hinted" : ""}${why && !open && offered.length ? " idle" : ""}`;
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
  const active = players[view.active].name;
  const aimed = attack && !attack.warded && aimedCard(picture);
  const threat =
    aimed &&
    apart(
      `${active} plays`,
      h(
        "span",
        { class: "aimed" },
        readAs(describeCard(aimed, reference), cardFace(aimed, reference)),
      ),
    );
  const instants = view.instants.length > 0 && apart(`${active} drew`, cards(view.instants));
  const hand = curtain ?? cards(view.hand ?? []);
  refill(tray, decks.length ? decks : [turnedUp, threat, instants, hand]);
  tray.hidden = !tray.children.length;
  tray.querySelector(".chosen, .hinted")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Cards that lie on the table, framed so that they are not taken for the hand. @param {string} caption @param {Child} cards */
const apart = (caption, cards) =>
  h(
    "div",
    { class: "apart", role: "group", "aria-label": caption },
    h("bdi", { "aria-hidden": "true" }, caption),
    cards,
  );

/** It tops its pile, but another pile may have its like on top, so the log is asked first. @param {Picture} picture @returns {string} */
function aimedCard({ view, entries }) {
  const candidates = [
    entries.at(-1)?.ui.cards?.[0],
    ...Object.values(view.piles).map((pile) => pile.at(-1)),
  ];
  return candidates.find((card) => card?.endsWith(` ${view.attack.kind}`));
}
