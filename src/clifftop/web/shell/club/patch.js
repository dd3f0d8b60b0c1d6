/** Draws a live part of a screen again, without disturbing whoever is using it. */

/** @import { Child } from "../types.js" */

import { arrange, fill, h, keyOf } from "../widgets/dom.js";

/**
 * Like `fill`, but an element that is there already stays, with its focus and its scrolling.
 * It also keeps its listeners, so a control must always do the same under one key.
 * @param {HTMLElement} region takes the focus of a control that goes
 * @param {...Child} children
 */
export function patch(region, ...children) {
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  matchChildren(region, fill(h("div"), children));
  if (!(focused instanceof HTMLElement) || focused === document.activeElement) return;
  if (!focused.isConnected) region.tabIndex = -1;
  (focused.isConnected ? focused : region).focus({ preventScroll: true });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.matches("button") ? keyOf(node) : node.getAttribute("data-key")}`;
}

/** @param {Element} shown @param {Element} wanted */
function matchChildren(shown, wanted) {
  const spare = [...shown.childNodes];
  const identities = spare.map(identity);
  const nodes = [...wanted.childNodes].map((node) => {
    const at = identities.indexOf(identity(node));
    if (at < 0) return node;
    identities.splice(at, 1);
    return matched(spare.splice(at, 1)[0], node);
  });
  arrange(shown, nodes);
}

/** @param {ChildNode} shown @param {ChildNode} wanted */
function matched(shown, wanted) {
  if (shown.isEqualNode(wanted)) return shown;
  if (!(shown instanceof Element && wanted instanceof Element)) {
    shown.nodeValue = wanted.nodeValue;
    return shown;
  }
  for (const name of shown.getAttributeNames())
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes) shown.setAttribute(name, value);
  matchChildren(shown, wanted);
  return shown;
}
