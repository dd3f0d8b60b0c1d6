/** Form controls. */

/** @import { Child } from "../types.js" */

import { h } from "./dom.js";

let groups = 0;

/**
 * One of a few. With `notes`, the chosen one's is shown below.
 * @param {string} legend
 * @param {[value: string, label: Child, note?: string][]} options
 * @param {string} chosen
 * @param {() => void} [changed]
 * @param {string} [look] "segments", "rows" or "tiles"
 */
export function choices(legend, options, chosen, changed = () => {}, look = "segments") {
  const name = `group-${groups++}`;
  const first = options.some(([value]) => value === chosen) ? chosen : options[0][0];
  const inputs = options.map(([value]) =>
    h("input", { type: "radio", name, value, checked: value === first }),
  );
  const note = h("p", { class: "note" });
  const labels = options.map(([, label], n) => h("label", {}, inputs[n], h("span", {}, label)));
  const element = h(
    "fieldset",
    {},
    h("legend", {}, legend),
    h("div", { class: look }, labels),
    note,
  );
  const showNote = () => {
    note.textContent = options[inputs.findIndex((input) => input.checked)]?.[2] ?? "";
  };
  // Not on the fieldset, which may be given other controls too.
  for (const input of inputs)
    input.addEventListener("change", () => {
      showNote();
      changed();
    });
  showNote();
  return {
    element,
    name,
    get value() {
      return inputs.find((input) => input.checked)?.value ?? "";
    },
    set value(wanted) {
      for (const input of inputs) input.checked = input.value === wanted;
      showNote();
    },
  };
}

/** @param {string} label @param {[string, string][]} options @param {string} chosen @param {() => void} [onchange] */
export const dropdown = (label, options, chosen, onchange = () => {}) =>
  h(
    "select",
    { "aria-label": label, onchange },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );

/** @param {string} text @param {Child} control */
export const labelled = (text, control) =>
  h("label", { class: "field" }, h("span", {}, text), control);

/** @param {string} label @param {string} value @param {string} placeholder */
export const nameInput = (label, value, placeholder) =>
  h("input", {
    type: "text",
    "aria-label": label,
    value,
    placeholder,
    maxlength: 30,
    autocomplete: "off",
  });

/** @param {string} text @param {boolean} checked @param {(checked: boolean) => void} [changed] */
export function toggle(text, checked, changed = () => {}) {
  const input = h("input", { type: "checkbox", checked });
  input.addEventListener("change", () => changed(input.checked));
  return { element: h("label", { class: "toggle" }, h("span", {}, text), input), input };
}

/** If a field in view is not, the browser points it out. @param {HTMLElement} form */
export const isFilledIn = (form) =>
  [...form.querySelectorAll("select")].every(
    (field) => !field.offsetParent || field.reportValidity(),
  );
