/** Changes a live tree to match a new one, so that focus, scrolling, hover and a press under way all survive. */

import { copyHandlers } from "./elements.js";
import { groupBy } from "./groups.js";

/** @param {Node} node */
const identity = (node) =>
  node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key") ?? `.${node.classList[0]}`}` : "text";

/** @param {Element} parent @param {Node[]} wanted */
export function patchChildren(parent, wanted) {
  const spare = groupBy([...parent.childNodes], identity);
  const nodes = wanted.map((node) => {
    const old = spare.get(identity(node))?.shift();
    return old ? patch(old, node) : node;
  });
  for (const unused of [...spare.values()].flat()) unused.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @param {Node} old @param {Node} fresh */
function patch(old, fresh) {
  if (!(old instanceof HTMLElement || old instanceof SVGElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  const model = /** @type {HTMLElement} */ (fresh);
  for (const name of old.getAttributeNames()) {
    // The arrow-key groups own `tabindex`, and the reader owns whether a <details> is open.
    if (!model.hasAttribute(name) && name !== "tabindex" && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  const choice = model instanceof HTMLSelectElement ? model.value : null;
  copyHandlers(model, old);
  patchChildren(old, [...model.childNodes]);
  if (old instanceof HTMLSelectElement) old.value = choice ?? "";
  if (old instanceof HTMLInputElement) old.checked = model.hasAttribute("checked");
  if (old instanceof HTMLInputElement && old.type === "range") old.value = old.defaultValue;
  return old;
}
