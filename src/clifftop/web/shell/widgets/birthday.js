/** A day and a month, or neither. */

import { h } from "./dom.js";
import { dropdown } from "./fields.js";
import { dated, msg, numeral, term } from "./messages.js";

const LEAP_YEAR = 2000;

/** @param {number} count @param {(number: number) => string} label @param {string} none @returns {[string, string][]} */
const numbered = (count, label, none) => [
  ["", none],
  ...Array.from(
    { length: count },
    (_, n) => /** @type {[string, string]} */ ([String(n + 1).padStart(2, "0"), label(n + 1)]),
  ),
];

/** @param {number} month from 1 */
const monthName = (month) => dated(new Date(LEAP_YEAR, month - 1), { month: "short" });

/** As in Japanese, and in American English. */
const isMonthFirst = () =>
  dated(new Date(LEAP_YEAR, 0, 2), { month: "numeric", day: "numeric" }).search(/1.*2/) >= 0;

/** Either may be still to choose. @param {string} month @param {string} day */
const isDate = (month, day) => Number(day) <= new Date(LEAP_YEAR, Number(month), 0).getDate();

/** @param {string} dayLabel @param {string} monthLabel */
export function birthdayField(dayLabel, monthLabel) {
  const day = dropdown(dayLabel, numbered(31, numeral, term("of a birthday", "Day")), "");
  const month = dropdown(monthLabel, numbered(12, monthName, term("of a birthday", "Month")), "");
  const element = h(
    "div",
    { class: "inline" },
    h("span", { class: "note" }, msg("Birthday")),
    isMonthFirst() ? [month, day] : [day, month],
  );
  element.addEventListener("change", () => {
    for (const option of day.options) option.disabled = !isDate(month.value, option.value);
    for (const option of month.options) option.disabled = !isDate(option.value, day.value);
    day.setCustomValidity(month.value && !day.value ? msg("Choose the birthday’s day too.") : "");
    month.setCustomValidity(
      day.value && !month.value ? msg("Choose the birthday’s month too.") : "",
    );
  });
  return {
    element,
    read: () => (day.value && month.value ? `${month.value}-${day.value}` : null),
  };
}
