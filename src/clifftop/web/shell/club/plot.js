/** A rating, before a player's games and after each. */

import { path, s } from "../widgets/dom.js";
import { dated, msg, numeral } from "../widgets/messages.js";

const [WIDTH, HEIGHT] = [300, 130];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, WIDTH - 6, 8, HEIGHT - 22];
const STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MOST_GAPS = 3;

/** A rating has no separator for its thousands. @param {number} rating */
const plain = (rating) => numeral(rating, { useGrouping: false });

/** Round numbers from below the lowest rating to above the highest. @param {number} low @param {number} high */
function gridOver(low, high) {
  const step = STEPS.find((size) => high - low <= size * MOST_GAPS) ?? Math.max(...STEPS);
  const [first, last] = [Math.ceil(low / step) - 1, Math.floor(high / step) + 1];
  return Array.from({ length: last - first + 1 }, (_, n) => (first + n) * step);
}

/**
 * Games are evenly spaced, since a club plays many in one evening and none for a week.
 * @param {string} game its title
 * @param {[time: number, rating: number][]} points oldest first
 */
export function ratingPlot(game, points) {
  if (points.length < 2) return null;
  const ratings = points.map(([, rating]) => rating);
  const [low, high, last] = [Math.min(...ratings), Math.max(...ratings), points.length - 1];
  const grid = gridOver(low, high);
  const [floor, ceiling] = [grid[0], grid[grid.length - 1]];
  const x = (/** @type {number} */ index) => LEFT + ((RIGHT - LEFT) * index) / last;
  const y = (/** @type {number} */ rating) =>
    BOTTOM - ((BOTTOM - TOP) * (rating - floor)) / (ceiling - floor);
  const line = `M${ratings.map((rating, index) => `${x(index)} ${y(rating)}`).join("L")}`;
  const dateOf = (/** @type {number} */ index) =>
    dated(new Date(points[index][0] * 1000), { dateStyle: "medium" });
  /** @param {number} index @param {string} anchor */
  const day = (index, anchor) =>
    s("text", { x: x(index), y: HEIGHT - 4, "text-anchor": anchor }, dateOf(index));
  const label = msg("The rating in {game} went from {first} to {last}. Its best was {best}.", {
    game,
    first: plain(ratings[0]),
    last: plain(ratings[last]),
    best: plain(high),
  });
  return s(
    "svg",
    { class: "rating-plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    grid.map((rating) => [
      path(`M${LEFT} ${y(rating)}H${RIGHT}`, "rule"),
      s("text", { x: LEFT - 5, y: y(rating) + 3.5, "text-anchor": "end" }, plain(rating)),
    ]),
    path(`${line}V${BOTTOM}H${LEFT}Z`, "under"),
    path(line, "course"),
    s("circle", { cx: x(last), cy: y(ratings[last]), r: 3.5 }),
    dateOf(0) !== dateOf(last) && day(0, "start"),
    day(last, "end"),
  );
}
