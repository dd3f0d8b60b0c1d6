/** The review of a finished game: it fills in move by move, and leads with the plainest mistakes. */

/** @import { Stepper } from "./stepper.js" */
/** @import { Entry, Judgement, Mistake } from "../types.js" */

import { Refused } from "../data/api.js";
import { whyItEnded } from "../stage/captions.js";
import { keyed } from "../stage/marks.js";
import { readingTime, sleep } from "../stage/pace.js";
import { emblem } from "../stage/pieces.js";
import { namesOf } from "../stage/players.js";
import { button, h, refill } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { msg, percent, sentences } from "../widgets/messages.js";
import { chancesGraph } from "./chances.js";

const MISTAKES_SHOWN = 3;
/** Reviews made in this tab, by game and revision. @type {Map<string, Map<number, Judgement | null>>} */
const made = new Map();

export class Review {
  /** @param {Stepper} stepper @param {boolean} leads whether to open the first mistake when all are known */
  constructor(stepper, leads) {
    const key = `${stepper.game.id} ${stepper.game.revision}`;
    this.stepper = stepper;
    this.leads = leads;
    /** @type {Map<number, Judgement | null>} */
    this.judged = made.get(key) ?? new Map();
    made.set(key, this.judged);
    stepper.onGo = () => this.#draw();
  }

  /** @param {AbortSignal} signal */
  async run(signal) {
    const { stepper, judged } = this;
    const { visit } = stepper;
    while (judged.size < stepper.entries.length && !signal.aborted) {
      this.#draw();
      try {
        const index = judged.size;
        judged.set(
          index,
          (await stepper.seated.ask("ui/games/{id}/review/{index}", { params: { index } }))
            .judgement,
        );
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        refill(stepper.stage.shelf, h("p", { class: "caution" }, error.message));
        if (!error.passing) return;
        await sleep(2000);
      }
    }
    this.#draw();
    const [first] = this.#mistakes();
    if (this.leads && first && visit === stepper.visit && !signal.aborted)
      await this.#explain(...first);
  }

  get #judgements() {
    return /** @type {Map<number, Judgement>} */ (
      new Map([...this.judged].filter(([, judgement]) => judgement))
    );
  }

  /** The player's own, or everybody's for a spectator. */
  #mistakes() {
    const { you } = this.stepper.game;
    const loss = (/** @type {Judgement} */ { chance, chance_after }) => chance - chance_after;
    // A plain mistake always comes with its explanation.
    const plain = /** @type {[number, Mistake][]} */ (
      [...this.#judgements].filter(([, { plain }]) => plain)
    );
    return plain
      .filter(([, { seat }]) => !you.length || you.includes(seat))
      .sort(([, a], [, b]) => loss(b) - loss(a))
      .filter(([, { decisive }], rank) => decisive || rank < MISTAKES_SHOWN)
      .sort(([a], [b]) => a - b);
  }

  #draw() {
    const { stepper } = this;
    const { entries, players, at } = stepper;
    const divided = !stepper.seated.kit.facts.has_secrets;
    const graph = chancesGraph(this.#judgements, {
      moves: entries.length,
      at,
      players,
      divided,
      go: (to) => stepper.go(to),
    });
    const done = this.judged.size >= entries.length;
    const chips = this.#mistakes().map(([index, judged]) =>
      button(
        [emblem(players[judged.seat].colour), msg("Move {number}", { number: index + 1 })],
        () => this.#explain(index, judged),
        `mistake ${index === at ? "primary" : ""}`,
      ),
    );
    const dots = graph.querySelector(".turning-point") && msg("The dots are turning points.");
    const status = done
      ? h(
          "span",
          { class: "note" },
          chips.length ? msg("Mistakes") : sentences(msg("No plain mistake."), dots),
        )
      : h(
          "span",
          { class: "note busy" },
          msg("Reviewing {percent}", { percent: percent(this.judged.size / entries.length) }),
        );
    refill(
      stepper.stage.shelf,
      h("div", { class: "panel review" }, graph, h("div", { class: "mistakes" }, status, chips)),
    );
    stepper.stage.shelf
      .querySelector(".mistake.primary")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** Shows the position before a mistake, with it, its reply and the better move drawn. @param {number} index @param {Mistake} judged */
  async #explain(index, judged) {
    const { stepper } = this;
    const buttons = [
      iconButton("steps", msg("Step through from here"), () => stepper.go(index)),
      button(msg("Play it out"), () => this.#punish(index, judged)),
      button(msg("Try it again"), () => stepper.playOn(judged.seat), "primary"),
    ];
    await stepper.go(index, {
      frame: { ...judged.before, steps: null },
      sketches: judged.sketches,
      lead: "",
      say: keyed(judged.sketches),
      buttons,
    });
  }

  /** @param {number} index @param {Mistake} judged */
  async #punish(index, judged) {
    const { stepper } = this;
    const visit = ++stepper.visit;
    /** @type {Entry[]} */
    const entries = stepper.entries.slice(0, index);
    for (const frame of judged.punishment) {
      entries.push(frame.entry);
      await stepper.stage.perform(frame.entry, {
        frame,
        entries: [...entries],
        players: stepper.players,
      });
      await sleep(readingTime(frame.entry.text));
      if (visit !== stepper.visit) return;
    }
    const { entry, result, view } = judged.punishment[judged.punishment.length - 1];
    stepper.stage.update({
      lead: msg("So it could go."),
      say: sentences(
        entry.text,
        result && whyItEnded(stepper.seated.kit, result, namesOf(stepper.players), view),
      ),
      buttons: button(msg("Back to the mistake"), () => this.#explain(index, judged), "primary"),
    });
  }
}
