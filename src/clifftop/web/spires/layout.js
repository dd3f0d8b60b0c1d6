/** What stands on the board, part of the way through a move. */

/** @import { Step } from "../shell/types.js" */
/** @import { Show, Spires, Token, View } from "./types.js" */

import { indexOf } from "./squares.js";

/** Its `id` lasts through a move, so that the right figure hops. @typedef {{ id: string, seat: number, square: string }} Builder */
/** @typedef {{ heights: number[], caps: string[], builders: Builder[], tokens: Token[] }} Layout */

/** @param {View} view @param {Token[]} tokens @returns {Layout} */
export const layoutOf = ({ heights, caps, builders, position }, tokens) => ({
  heights,
  caps,
  tokens,
  builders: builders.flatMap((guild, seat) =>
    guild.map((square) => ({ id: `${position} ${seat} ${square}`, seat, square })),
  ),
});

/** @param {Step<Spires>[]} steps */
export const effectsOf = (steps) => steps.flatMap(({ show }) => show ?? []);

/** @param {Builder[]} builders @param {NonNullable<Show["forced"]>} forced @returns {Builder[]} */
const afterForcing = (builders, forced) => [
  ...builders.flatMap((builder) => {
    const own = forced.find(
      ({ seat, source }) => seat === builder.seat && source === builder.square,
    );
    return own ? (own.to ? { ...builder, square: own.to } : []) : builder;
  }),
  ...forced.flatMap(({ seat, source, to }) =>
    !source && to ? { id: `new ${seat} ${to}`, seat, square: to } : [],
  ),
];

/** The board once some effects of a move by `mover` are made. @param {Layout} layout @param {Show[]} effects @param {number | null} mover @returns {Layout} */
export function withEffects({ heights, caps, builders, tokens }, effects, mover) {
  for (const effect of effects) {
    const { source, to, on, level } = effect;
    if (source && to) builders = afterForcing(builders, [{ seat: Number(mover), source, to }]);
    if (on && level !== undefined)
      heights = heights.map((height, index) => (index === indexOf(on) ? level : height));
    if (on && effect.cap) caps = [...caps, on];
    builders = afterForcing(builders, effect.forced ?? []);
    tokens = effect.tokens ?? tokens;
  }
  return { heights, caps, builders, tokens };
}
