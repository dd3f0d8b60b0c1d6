/** Shares a table's rows among columns and pages, so that they fill a space and never overflow it. */

/** In ems. The gap between columns is that of projector.css. */
const [ROW, TALLEST_ROW, GAP] = [1.55, 3.2, 1];
/** The smallest and largest type, as shares of the space's height. */
const [SMALLEST, LARGEST] = [1 / 38, 1 / 16];
const MOST_COLUMNS = 5;

/** In pixels. @typedef {{ width: number, height: number }} Space */

/**
 * The largest type that fits.
 * @param {number} rows under the heading @param {number} columns
 * @param {number} ems the width that a column needs @param {Space} space
 */
export const sizeFor = (rows, columns, ems, { width, height }) =>
  Math.min(width / (columns * (ems + GAP) - GAP), height / ((rows + 1) * ROW), height * LARGEST);

/** In ems: a few rows spread out. @param {number} rows @param {number} size the type's @param {number} height */
export const rowHeight = (rows, size, height) => Math.min(height / (rows + 1) / size, TALLEST_ROW);

/** The fewest pages that can be read from across a room. @param {number} count of rows @param {number} ems @param {Space} space */
export function fitting(count, ems, space) {
  // No number of pages makes a wide table's type any larger.
  const least = Math.min(space.height * SMALLEST, sizeFor(1, 1, ems, space));
  for (let pages = 1; ; pages++) {
    const layouts = Array.from({ length: MOST_COLUMNS }, (_, n) => {
      const [columns, rows] = [n + 1, Math.max(Math.ceil(count / pages / (n + 1)), 1)];
      return { pages, columns, rows, size: sizeFor(rows, columns, ems, space) };
    });
    const best = layouts.reduce((one, other) => (other.size > one.size ? other : one));
    if (best.size >= least || pages >= count) return best;
  }
}
