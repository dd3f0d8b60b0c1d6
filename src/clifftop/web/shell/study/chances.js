/** The graph of each side's chances through a game. */

/** @import { Judgement, Player } from "../types.js" */

import { path, s } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";

const [WIDTH, HEIGHT] = [360, 64];

/**
 * With two players and no secrets it is one divided area. Otherwise each player has a line, from
 * what they could know at their own moves.
 * @param {Map<number, Judgement>} judgements by the index of their move
 * @param {{ moves: number, at: number, players: Player[], divided: boolean, go(at: number): void }} options
 */
export function chancesGraph(judgements, { moves, at, players, divided, go }) {
  const x = (/** @type {number} */ index) => (WIDTH * index) / Math.max(moves, 1);
  // At a large table all the lines are low, so they are spread over the height.
  const highest = [...judgements.values()].map(({ chance }) => chance);
  const top = Math.min(Math.max(2 / players.length, ...highest), 1);
  /** @param {Judgement} judged @param {number} chance the mover's */
  const y = ({ seat }, chance) =>
    2 + (HEIGHT - 4) * (divided && seat === 1 ? chance : 1 - chance / top);
  const all = [...judgements].sort(([a], [b]) => a - b);
  /** @param {[number, Judgement][]} some */
  const points = (some) => some.map(([index, judged]) => `${x(index)} ${y(judged, judged.chance)}`);
  const last = all.at(-1);
  const edge = last
    ? [...points(all), `${x(last[0] + 1)} ${y(last[1], last[1].chance_after)}`].join("L")
    : "";
  const shapes = !last
    ? []
    : divided
      ? [0, 1].map((seat) =>
          path(`M${edge}V${seat ? 0 : HEIGHT}H${x(all[0][0])}Z`, `area ${players[seat].colour}`),
        )
      : players.map(({ colour }, seat) => {
          const own = points(all.filter(([, judged]) => judged.seat === seat));
          return own.length > 0 && path(`M${own.join("L")}`, `line ${colour}`);
        });
  const turningPoints = all
    .filter(([, { better }]) => better)
    .map(([index, judged]) => path(`M${x(index)} ${y(judged, judged.chance)}h0`, "turning-point"));
  const label = divided
    ? msg("{first}’s chances, from the bottom, against {second}’s", {
        first: players[0].name,
        second: players[1].name,
      })
    : msg("Each player’s chances");
  const graph = s(
    "svg",
    {
      class: "chances",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": label,
    },
    shapes,
    divided && last && path(`M${edge}`, "edge"),
    path(`M0 ${HEIGHT * (1 - 1 / players.length / top)}H${WIDTH}`, "even"),
    path(`M${x(at)} 0V${HEIGHT}`, "cursor"),
    turningPoints,
  );
  graph.addEventListener("click", ({ clientX }) => {
    const box = graph.getBoundingClientRect();
    go(Math.round((moves * (clientX - box.left)) / box.width));
  });
  return graph;
}
