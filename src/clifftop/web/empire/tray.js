/** What lies round Empire's board: the strip of phases and decks, and the hand. */

/** @import { Child, Host, Picture, Step } from "../shell/types.js" */
/** @import { Dealing } from "./dealing.js" */
/** @import { Reference, View } from "./models.js" */
/** @import { Empire } from "./types.js" */

import { h, readAs, refill, refresh } from "../shell/widgets/dom.js";
import { msg, plural, sentences, term } from "../shell/widgets/messages.js";
import { sheet, toast } from "../shell/widgets/sheets.js";
import { cardBack, cardFace, cardFacts, cardRow, cardTitle, describeCard, motif } from "./cards.js";
import { sampleTile, still } from "./land.js";

const PHASES = [
  ["action", term("phase of a turn", "1. Action")],
  ["play", term("phase of a turn", "2. Cards")],
  ["draw", term("phase of a turn", "3. Draw")],
];

/** @param {View} view @param {Reference} reference */
function openPiles(view, reference) {
  const piles = Object.entries(reference.lands).map(([key, { name, colour }]) => [
    h("h3", {}, msg("{land} ({colour})", { land: name, colour })),
    h(
      "p",
      { class: "note" },
      sentences(
        plural("{count} card in the deck.", "{count} cards in the deck.", view.decks[key]),
        view.piles[key].length
          ? msg("Its discard pile, newest first:")
          : msg("Its discard pile is empty."),
      ),
    ),
    cardRow([...view.piles[key]].reverse(), reference),
  ]);
  const spent = view.spent.length > 0 && [
    h("h3", {}, msg("Instants from this turn")),
    cardRow(view.spent, reference),
  ];
  const round = msg("Round {round}.", { round: view.round });
  sheet(msg("Decks and piles"), [h("p", {}, sentences(round, tilesLeft(view))), piles, spent], {
    className: "manual",
  });
}

/** @param {View} view */
const tilesLeft = ({ stack }) =>
  plural("{count} tile left in the stack.", "{count} tiles left in the stack.", stack);

/** @param {HTMLElement} strip @param {View} view @param {Reference} reference */
export const drawStrip = (strip, view, reference) =>
  refresh(strip, [view], () => stripOf(view, reference));

/** @param {View} view @param {Reference} reference */
function stripOf(view, reference) {
  const phases = PHASES.map(([phase, label]) =>
    h("li", { "aria-current": phase === view.phase && view.to_move !== null && "step" }, label),
  );
  const decks = Object.entries(view.decks).map(([colour, size]) =>
    h("i", { class: `deck-count ${colour}` }, motif(colour), String(size)),
  );
  const label = sentences(
    msg("Decks and piles: {yellow} yellow, {blue} blue, {red} red.", {
      yellow: view.decks.yellow,
      blue: view.decks.blue,
      red: view.decks.red,
    }),
    tilesLeft(view),
  );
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
  return [h("ol", { class: "phases", "aria-label": msg("Phases of the turn") }, phases), piles];
}

/** @param {HTMLElement} tray @param {Picture<Empire>} picture @param {Host<Empire>} host @param {Dealing} dealing */
export function drawTray(tray, picture, host, dealing) {
  const { view, scene, path, offered, hint, curtain, players } = picture;
  const { reference } = host;
  // A step that has a button of its own may show the card that it plays.
  /** @param {Step<Empire>[]} steps @param {string} name */
  const find = (steps, name) => steps.find(({ target, show }) => (target ?? show?.card) === name);
  /** @param {string} name @param {string} label @param {Element} face @param {boolean} [isFirstCopy] */
  const pressable = (name, label, face, isFirstCopy = true) => {
    const [open, chosen] = [find(offered, name), Boolean(find(path, name)) && isFirstCopy];
    const why = scene.unplayable[name];
    const onclick = () => {
      if (open && !open.target) host.take(open);
      else if (open || !why) host.tap(name);
      else
        toast(
          sentences(
            msg("{card} cannot be played.", { card: cardFacts(name, reference).title }),
            why,
            // A small card has no room to say what it does.
            !face.querySelector(".effect")?.clientHeight && cardFacts(name, reference).text,
          ),
        );
    };
    const state = `${open ? " offered" : ""}${chosen ? " chosen" : ""}${find(hint, name) ? " hinted" : ""}${why && !open && offered.length ? " idle" : ""}`;
    // A face that was dealt earlier keeps its button, and so need not be laid out again.
    const held =
      face.closest("button") ??
      h("button", { type: "button", "data-target": name, "data-key": name }, readAs(label, face));
    held.setAttribute("aria-pressed", String(chosen));
    return Object.assign(held, { className: `held${state}`, onclick });
  };
  const cards = (/** @type {string[]} */ names, /** @type {Element[]} */ faces = []) =>
    names.map((name, n) =>
      pressable(
        name,
        describeCard(name, reference),
        faces[n] ?? cardFace(name, reference),
        names.indexOf(name) === n,
      ),
    );
  const decks = offered
    .filter(({ kind }) => kind === "deck")
    .map(({ target }) => {
      const { name, deck } = reference.lands[String(target)];
      return pressable(
        String(target),
        msg("Draw a card: {deck}, {land}", { deck, land: name }),
        cardBack(String(target), cardTitle(name)),
      );
    });
  const { revealed, attack } = view;
  const turnedUp =
    revealed &&
    h(
      "div",
      { class: "turned-up panel" },
      still([sampleTile("0,0", revealed.colour, revealed.boost)]),
      h("b", {}, reference.lands[revealed.colour].name),
      revealed.boost && h("small", {}, term("under the name of a tile", "with a boost")),
    );
  const player = players[view.active].name;
  const aimed = attack && !attack.warded && aimedCard(picture);
  const threat =
    aimed &&
    apart(
      term("above a card", "{player} plays", { player }),
      h(
        "span",
        { class: "aimed" },
        readAs(describeCard(aimed, reference), cardFace(aimed, reference)),
      ),
    );
  const instants =
    view.instants.length > 0 &&
    apart(term("above a card", "{player} drew", { player }), cards(view.instants));
  const hand = curtain || decks.length ? [] : (view.hand ?? []);
  dealing.deal(curtain ? null : view.hand, (faces) =>
    refill(
      tray,
      decks.length ? decks : [turnedUp, threat, instants, curtain ?? cards(hand, faces)],
    ),
  );
  // They share its width. An empty hand keeps its room, so that the map stays where it is.
  const count = tray.querySelectorAll(".card, .turned-up").length;
  tray.style.setProperty("--count", String(Math.max(count + (threat || instants ? 0.5 : 0), 1)));
  tray.classList.toggle("crowded", count > 5);
  tray.hidden = !tray.children.length && !view.hand && !players.some(({ yours }) => yours);
  if (count > 5)
    tray.querySelector(".chosen, .hinted")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Cards that lie face up, framed so that they are not taken for the hand. @param {string} caption @param {Child} cards */
const apart = (caption, cards) =>
  h(
    "div",
    { class: "apart", role: "group", "aria-label": caption },
    h("bdi", { "aria-hidden": "true" }, caption),
    cards,
  );

/** It tops its pile, but another pile may have its like on top, so the log is asked first. @param {Picture<Empire>} picture */
function aimedCard({ view, entries }) {
  const candidates = [
    entries.at(-1)?.ui.cards?.[0],
    ...Object.values(view.piles).map((pile) => pile.at(-1)),
  ];
  return candidates.find((card) => card?.endsWith(` ${view.attack?.kind}`));
}
