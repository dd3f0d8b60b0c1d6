/** Builds elements. Text is only ever added as text, so a name can never become markup. */

/** @import { Child } from "../types.js" */

/**
 * One whose name starts with "on" is a listener. False and null leave an attribute out.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes
 */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on"))
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, children);
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function s(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Child} child @returns {(Node | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child == null || child === false) return [];
  return [typeof child === "number" ? String(child) : child];
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...flatten(children));
  return element;
}

/**
 * Like `fill`, but a child that is in its place already is left there, as moving it would have it
 * styled and laid out afresh.
 * @param {Element} element
 * @param {...Child} children
 */
export function arrange(element, ...children) {
  const wanted = flatten(children).map((one) => (typeof one === "string" ? new Text(one) : one));
  const kept = new Set(wanted);
  for (const node of [...element.childNodes]) if (!kept.has(node)) node.remove();
  let next = element.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else element.insertBefore(node, next);
  }
}

/**
 * Like `fill`, for what has no listeners: a child that would look the same stays.
 * @param {Element} element
 * @param {...Child} children
 */
export function repaint(element, ...children) {
  const shown = [...element.childNodes];
  const kept = flatten(children).map((child, n) =>
    typeof child !== "string" && child.isEqualNode(shown[n] ?? null) ? shown[n] : child,
  );
  arrange(element, kept);
}

/** What a control is known by after it has been drawn again. @param {Element} control */
export const keyOf = (control) => control.getAttribute("data-key") ?? control.textContent;

/**
 * Like `arrange`, but a keyboard's focus stays on the control with the same key.
 * @param {Element} element
 * @param {...Child} children
 * @returns {boolean} whether the focus was lost all the same
 */
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  arrange(element, children);
  if (!focused || focused === document.activeElement) return false;
  const same = [...element.querySelectorAll("button")].find(
    (control) => keyOf(control) === keyOf(focused),
  );
  same?.focus({ preventScroll: true });
  return !element.contains(document.activeElement);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Like `refill`, but it does nothing until the facts change.
 * @param {Element} element
 * @param {unknown[]} facts all that the children and their listeners depend on
 * @param {() => Child} make
 */
export function refresh(element, facts, make) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return;
  refill(element, make());
  drawnFrom.set(element, key);
}

/** @param {string} d @param {string} [className] */
export const path = (d, className) => s("path", { d, class: className });

/** @param {number} x @param {number} y @param {number} scale @param {...Child} children */
export const placed = (x, y, scale, ...children) =>
  s("g", { transform: `translate(${x} ${y}) scale(${scale})` }, children);

/** A picture that says nothing to a screen reader. @param {string} viewBox @param {string} className @param {...Child} children */
export const ornament = (viewBox, className, ...children) =>
  s("svg", { viewBox, class: className, "aria-hidden": "true" }, children);

/** @param {Child} label @param {() => unknown} onclick @param {string} [className] */
export const button = (label, onclick, className = "") =>
  h("button", { type: "button", class: `button ${className}`, onclick }, label);

/** @param {Child} label @param {string} href @param {string} [className] */
export const link = (label, href, className = "") =>
  h("a", { href, class: `button ${className}` }, label);

/** What is seen, with other words in its place for a screen reader. @param {string} words @param {...Element} seen */
export function readAs(words, ...seen) {
  for (const element of seen) element.setAttribute("aria-hidden", "true");
  return [...seen, h("span", { class: "unseen" }, words)];
}

/** Has a screen reader say something. @param {string} text */
export function announce(text) {
  const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  announcer.append(h("p", {}, text));
  while (announcer.children.length > 5) announcer.firstElementChild?.remove();
}
