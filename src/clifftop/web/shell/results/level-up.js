/** What follows a game against the computer: the level to try next, and a first win's celebration. */

/** @import { GameFacts, Snapshot } from "../types.js" */

import { claimFirstWin, ladderOf, levelFaced, suggestedLevel, tally } from "../setup/ladder.js";
import { openSetup } from "../setup/setup.js";
import { CLIMAX, cue } from "../stage/finale.js";
import { figure, star } from "../stage/pieces.js";
import { button, h, placed, s } from "../widgets/dom.js";
import { msg, plural } from "../widgets/messages.js";

/** When the player steps up, once the scene above has played. In seconds. */
export const STEP_UP = CLIMAX + 1;
const [WIDTH, HEIGHT] = [260, 44];

/** The levels as a stair, with the player on the one just beaten. @param {GameFacts} facts @param {number} at @param {string} colour */
function stair(facts, at, colour) {
  const beaten = ladderOf(facts).map(({ name }) => tally(facts.name, name).won > 0);
  const tread = WIDTH / beaten.length;
  const topOf = (/** @type {number} */ n) => HEIGHT - 12 - (20 * n) / (beaten.length - 1);
  const rungs = beaten.map((isBeaten, n) =>
    s("rect", {
      x: n * tread + 1,
      y: topOf(n),
      width: tread - 2,
      height: HEIGHT - topOf(n),
      rx: 2,
      class: `rung${isBeaten ? " beaten" : ""}${n === at + 1 ? " next" : ""}`,
    }),
  );
  const label = plural(
    "You have beaten {count} of the {levels} levels.",
    "You have beaten {count} of the {levels} levels.",
    beaten.filter(Boolean).length,
    { levels: beaten.length },
  );
  return s(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    rungs,
    placed(WIDTH - tread / 2, topOf(beaten.length - 1) - 7, 1, star(7, "prize")),
    placed((at + 0.5) * tread, topOf(at) - 11, 0.44, cue("land", STEP_UP - 0.3, figure(colour))),
  );
}

/** @param {GameFacts} facts @param {Snapshot} game @param {string} [className] */
export function nextLevelButton(facts, game, className) {
  const faced = levelFaced(game);
  const next = faced && suggestedLevel(facts);
  if (!next || next.name === faced) return null;
  const label = msg("Next step: play {level}", { level: next.title });
  return button(label, () => openSetup(game.game, "computer"), className);
}

/** Null, except the first time that a level is beaten. @param {GameFacts} facts @param {Snapshot} game @param {string} colour */
export function levelUp(facts, game, colour) {
  const ladder = ladderOf(facts);
  const at = ladder.findIndex(({ name }) => name === levelFaced(game));
  if (at < 0 || !claimFirstWin(game, ladder[at].name)) return null;
  return h(
    "div",
    { class: "level-up" },
    h("h3", {}, msg("Your first win against {level}!", { level: ladder[at].title })),
    stair(facts, at, colour),
    nextLevelButton(facts, game, "primary") ?? h("p", {}, msg("That is the top of the ladder.")),
  );
}
