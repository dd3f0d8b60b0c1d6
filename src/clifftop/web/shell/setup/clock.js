/** The choice of a clock: none, minutes for the game, or days for each move. */

/** @import { TimeControl } from "../models.js" */

import { h } from "../widgets/dom.js";
import { choices } from "../widgets/fields.js";
import { msg, numeral, plural, term } from "../widgets/messages.js";

/** Minutes each, and seconds more a turn. */
const CLOCKS = [
  [3, 2],
  [5, 5],
  [10, 5],
  [30, 20],
];
const DAYS = [1, 2, 3, 7, 14];

/** @param {string} [chosen] an earlier `value`: "", "5+5" or "3d" */
export function clockField(chosen = "") {
  /** @type {[string, string, string][]} */
  const timed = CLOCKS.map(([minutes, seconds]) => [
    `${minutes}+${seconds}`,
    `${minutes}+${seconds}`,
    plural(
      "{count} minute for each player, plus {seconds} s after every turn.",
      "{count} minutes for each player, plus {seconds} s after every turn.",
      minutes,
      { seconds },
    ),
  ]);
  const wasSlow = chosen.endsWith("d");
  const days = choices(
    msg("Days for each move"),
    DAYS.map((count) => [`${count}d`, numeral(count)]),
    wasSlow ? chosen : "3d",
  );
  days.element.hidden = !wasSlow;
  const kind = choices(
    msg("Clock"),
    [
      ["", term("clock", "None"), msg("The game can last for weeks.")],
      ...timed,
      ["days", term("clock", "Days")],
    ],
    wasSlow ? "days" : chosen,
    () => {
      days.element.hidden = kind.value !== "days";
      days.element.scrollIntoView({ block: "nearest" });
    },
  );
  return {
    element: h("div", { class: "clock-field" }, kind.element, days.element),
    get value() {
      return kind.value === "days" ? days.value : kind.value;
    },
    /** @returns {TimeControl | null} */
    read() {
      if (kind.value === "days") return { days: Number.parseInt(days.value, 10) };
      const [minutes, increment] = kind.value.split("+").map(Number);
      return minutes ? { minutes, increment } : null;
    },
  };
}
