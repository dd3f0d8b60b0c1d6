/** The squares of the board. Each is 100 wide, and c3 lies round the origin. */

export const FILES = "abcde";

export const SQUARES = [5, 4, 3, 2, 1].flatMap((rank) => [...FILES].map((file) => file + rank));

/** @param {string} square */
export const middle = (square) => [
  100 * (FILES.indexOf(square[0]) - 2),
  100 * (3 - Number(square[1])),
];

/** Its place in a view's heights. @param {string} square */
export const indexOf = (square) => 5 * (Number(square[1]) - 1) + FILES.indexOf(square[0]);
