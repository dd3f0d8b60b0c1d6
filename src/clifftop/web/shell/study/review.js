/** The review of a finished game: it fills in move by move, and leads with the plainest mistakes. */

/** @import { Replay } from "./replay.js" */
/** @import { Sketch, StudyFrame } from "../types.js" */

import { Refused } from "../data/api.js";
import { whyItEnded } from "../play/words.js";
import { keyed } from "../stage/marks.js";
import { readingTime, sleep } from "../stage/pace.js";
import { emblem } from "../stage/pieces.js";
import { button, h, refill } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { chancesGraph } from "./chances.js";

/**
 * @typedef {object} Judgement
 * @property {number} seat
 * @property {string} move
 * @property {number} chance
 * @property {number} chance_after
 * @property {string | null} better
 * @property {boolean} plain
 * @property {boolean} decisive
 * @property {StudyFrame} before
 * @property {Sketch[]} sketches
 * @property {StudyFrame[]} punishment
 */

const MISTAKES_SHOWN = 3;
/** Reviews made in this tab, by game and revision. @type {Map<string, Map<number, Judgement | null>>} */
const made = new Map();

/** @param {number} chance */
const percent = (chance) => `${Math.round(100 * chance)}%`;

export class Review {
  /** @param {Replay} replay @param {boolean} leads whether to open the first mistake when all are known */
  constructor(replay, leads) {
    const key = `${replay.game.id} ${replay.game.revision}`;
    this.replay = replay;
    this.leads = leads;
    /** @type {Map<number, Judgement | null>} */
    this.judged = made.get(key) ?? new Map();
    made.set(key, this.judged);
    replay.onGo = () => this.#draw();
  }

  /** @param {AbortSignal} signal */
  async run(signal) {
    const { replay, judged } = this;
    const { visit } = replay;
    while (judged.size < replay.entries.length && !signal.aborted) {
      this.#draw();
      try {
        const index = judged.size;
        judged.set(index, (await replay.seated.requestUi(`/review/${index}`)).judgement);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (!error.passing)
          return void refill(replay.stage.shelf, h("p", { class: "caution" }, error.message));
        await sleep(2000);
      }
    }
    this.#draw();
    const [first] = this.#mistakes();
    if (this.leads && first && visit === replay.visit && !signal.aborted)
      await this.#explain(...first);
  }

  get #judgements() {
    return /** @type {Map<number, Judgement>} */ (
      new Map([...this.judged].filter(([, judgement]) => judgement))
    );
  }

  /** The player's own, or everybody's for a spectator. */
  #mistakes() {
    const { you } = this.replay.game;
    const loss = (/** @type {Judgement} */ { chance, chance_after }) => chance - chance_after;
    return [...this.#judgements]
      .filter(([, { plain, seat }]) => plain && (!you.length || you.includes(seat)))
      .sort(([, a], [, b]) => loss(b) - loss(a))
      .filter(([, { decisive }], rank) => decisive || rank < MISTAKES_SHOWN)
      .sort(([a], [b]) => a - b);
  }

  #draw() {
    const { replay } = this;
    const { entries, players, at } = replay;
    const divided = !replay.seated.kit.facts.has_secrets;
    const graph = chancesGraph(this.#judgements, {
      moves: entries.length,
      at,
      players,
      divided,
      go: (to) => replay.go(to),
    });
    const done = this.judged.size >= entries.length;
    const chips = this.#mistakes().map(([index, judged]) =>
      button(
        [emblem(players[judged.seat].colour), `Move ${index + 1}`],
        () => this.#explain(index, judged),
        `mistake ${index === at ? "primary" : ""}`,
      ),
    );
    const dots = graph.querySelector(".turning-point") ? " The dots are turning points." : "";
    const status = done
      ? h("span", { class: "note" }, chips.length ? "Mistakes" : `No plain mistake.${dots}`)
      : h(
          "span",
          { class: "note busy" },
          `Reviewing ${percent(this.judged.size / entries.length)}`,
        );
    refill(
      replay.stage.shelf,
      h("div", { class: "panel review" }, graph, h("div", { class: "mistakes" }, status, chips)),
    );
    replay.stage.shelf
      .querySelector(".mistake.primary")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** Shows the position before a mistake, with it, its reply and the better move drawn. @param {number} index @param {Judgement} judged */
  async #explain(index, judged) {
    const { replay } = this;
    const buttons = [
      iconButton("steps", "Step through from here", () => replay.go(index)),
      button("Play it out", () => this.#punish(index, judged)),
      button("Try it again", () => replay.playOn(judged.seat), "primary"),
    ];
    await replay.go(index, {
      frame: { ...judged.before, steps: null },
      sketches: judged.sketches,
      lead: "",
      say: keyed(judged.sketches),
      buttons,
    });
  }

  /** @param {number} index @param {Judgement} judged */
  async #punish(index, judged) {
    const { replay } = this;
    const [visit, entries] = [++replay.visit, replay.entries.slice(0, index)];
    for (const frame of judged.punishment) {
      entries.push(frame.entry);
      await replay.stage.perform(frame.entry, {
        frame,
        entries: [...entries],
        players: replay.players,
      });
      await sleep(readingTime(frame.entry.text));
      if (visit !== replay.visit) return;
    }
    const { entry, result } = judged.punishment[judged.punishment.length - 1];
    const names = replay.players.map(({ name }) => name);
    replay.stage.update({
      lead: "So it could go.",
      say: result ? `${entry.text} ${whyItEnded(replay.seated.kit, result, names)}` : entry.text,
      buttons: button("Back to the mistake", () => this.#explain(index, judged), "primary"),
    });
  }
}
