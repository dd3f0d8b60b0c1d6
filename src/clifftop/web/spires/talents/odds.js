/** How even a pair of talents is, by the server's measured table. */

/** @import { Reference } from "../types.js" */

import { talentOf } from "./badges.js";

/** A handicap gives the favoured player about this many games in a hundred. */
const HANDICAP = 75;
/** It is drawn from this many of the pairs that come nearest. */
const CANDIDATES = 40;

/**
 * The per cent of games that the first of a pair wins. A name of "-" is no talent.
 * @param {string[]} pair @param {number | null} side the first one's seat, or null if lots decide it
 * @param {Reference} reference
 */
export function chanceOf(pair, side, { talents, odds }) {
  const [own, other] = pair.map((name) => 1 + talents.findIndex((one) => one.name === name));
  const bySide = [odds.table[own][other], 100 - odds.table[other][own]];
  return side === null ? (bySide[0] + bySide[1]) / 2 : bySide[side];
}

/** Which of a pair has the better of it, or null if it is even. @param {number} chance the first one's @param {Reference} reference */
export const favoured = (chance, { odds: { fair } }) =>
  chance > fair[1] ? 0 : chance < fair[0] ? 1 : null;

/** Why two talents may not meet. @param {string[]} pair @param {Reference} reference */
export const banOn = ([first, second], reference) => talentOf(first, reference)?.bans[second];

/**
 * A lopsided pair, other than the present one.
 * @param {number} whom which of the pair it favours @param {number | null} side as for `chanceOf`
 * @param {string[]} present @param {Reference} reference
 */
export function handicap(whom, side, present, reference) {
  const names = ["-", ...reference.talents.map(({ name }) => name)];
  const wanted = whom ? 100 - HANDICAP : HANDICAP;
  const nearest = names
    .flatMap((first) => names.map((second) => [first, second]))
    .filter((pair) => !banOn(pair, reference) && String(pair) !== String(present))
    .map((pair) => ({ pair, chance: chanceOf(pair, side, reference) }))
    .filter(({ chance }) => favoured(chance, reference) === whom)
    .map(({ pair, chance }) => ({ pair, miss: Math.abs(chance - wanted) + Math.random() }))
    .sort((a, b) => a.miss - b.miss)
    .slice(0, CANDIDATES);
  return nearest[Math.floor(Math.random() * nearest.length)]?.pair ?? present;
}
