/** What stands on the board, part of the way through a move. */

/** @import { Step } from "../shell/types.js" */
/** @import { Show, Spires, Token } from "./types.js" */

import { indexOf } from "./art.js";

/** @typedef {{ heights: number[], caps: string[], builders: string[][], tokens: Token[] }} Layout */

/** @param {{ show?: Show | null }[]} steps */
export const effectsOf = (steps) => steps.flatMap(({ show }) => show ?? []);

/** What a tap on `square` does. A low cap that cannot be anything else is told from a build. @param {string} square @param {Step<Spires>[]} offered */
export function offerOn(square, offered) {
  const steps = offered.filter(({ target }) => target === square);
  const capsLow = steps.every(({ show }) => show?.cap && show.level !== 3);
  return steps.length ? { ...steps[0], kind: capsLow ? "cap" : steps[0].kind } : null;
}

/** The board once some effects of a move are made. @param {Layout} layout @param {Show[]} effects @returns {Layout} */
export function withEffects({ heights, caps, builders, tokens }, effects) {
  for (const effect of effects) {
    const { source, to, on, level } = effect;
    if (to) builders = builders.map((guild) => guild.map((at) => (at === source ? to : at)));
    if (on && level !== undefined)
      heights = heights.map((height, index) => (index === indexOf(on) ? level : height));
    if (on && effect.cap) caps = [...caps, on];
    builders = effect.builders ?? builders;
    tokens = effect.tokens ?? tokens;
  }
  return { heights, caps, builders, tokens };
}
