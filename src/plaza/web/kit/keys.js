/** Play by keyboard: a `data-arrows` group is one tab stop, and focus survives a redraw. */

const CONTROLS = "button:not(:disabled), [role=button]";
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SIDEWAYS = 1.2; // little enough that the next row of hexagons is nearer than the one beyond it
let byKeyboard = false;
/** Where the reader last went with an arrow key. Focus is not taken from there. @type {Element | undefined} */
let steeredTo;

/** @param {Element} root @param {string} selector */
const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
/** @param {Element} group */
const itemsOf = (group) => all(group, CONTROLS).filter((item) => item.closest("[data-arrows]") === group);
/** @param {HTMLElement[]} items */
const firstUsable = (items) => items.find((item) => item.ariaDisabled !== "true") ?? items[0];

/** @param {Element} root */
export function setTabStops(root) {
  for (const control of all(root, "[role=button]:not([tabindex])")) control.tabIndex = 0;
  for (const group of all(root, "[data-arrows]")) {
    const items = itemsOf(group);
    const stop = items.find((item) => item === document.activeElement) ?? firstUsable(items);
    for (const item of items) {
      const index = item === stop ? "0" : "-1";
      if (item.getAttribute("tabindex") !== index) item.setAttribute("tabindex", index); // any write restyles it
    }
  }
}

/** @param {Element} root @param {() => void} redraw */
export function keepFocus(root, redraw) {
  const held = root.contains(document.activeElement) ? document.activeElement : null;
  const [key, group] = [held?.getAttribute("data-key"), held?.closest("[data-arrows]")];
  const invited = all(root, "[data-autofocus]");
  redraw();
  setTabStops(root);
  const [inviting] = all(root, "[data-autofocus]");
  const browsing = held === steeredTo && held?.isConnected && group?.contains(inviting ?? null);
  const idle = !browsing && (held || document.activeElement === document.body);
  if (byKeyboard && idle && inviting && !invited.includes(inviting)) inviting.focus();
  else if (byKeyboard && held && held !== document.activeElement) {
    const controls = all(root, CONTROLS);
    const same = controls.find((control) => control === held || (key && control.dataset.key === key));
    (same ?? inviting ?? firstUsable(group?.isConnected ? itemsOf(group) : []) ?? firstUsable(controls))?.focus();
  }
}

/** The nearest item that lies that way. @param {HTMLElement[]} items @param {Element} from @param {number[]} way */
function nearest(items, from, [dx, dy]) {
  const start = from.getBoundingClientRect();
  const distances = items.map((item) => {
    const box = item.getBoundingClientRect();
    const [x, y] = [box.left + box.right - start.left - start.right, box.top + box.bottom - start.top - start.bottom];
    const along = x * dx + y * dy;
    return along > Math.min(start.width, start.height) / 2 ? along + SIDEWAYS * Math.abs(x * dy + y * dx) : Infinity;
  });
  const least = Math.min(...distances);
  return least < Infinity ? items[distances.indexOf(least)] : undefined;
}

/** @param {Element} group @param {HTMLElement} from @param {string} key */
function stepFrom(group, from, key) {
  const items = itemsOf(group);
  if (key === "Home" || key === "End") return items.at(key === "Home" ? 0 : -1);
  const way = ARROWS[key];
  if (!way) return undefined;
  const spatial = way[1] || group.getAttribute("data-arrows") === "map";
  return (spatial && nearest(items, from, way)) || items.at((items.indexOf(from) + way[0] + way[1]) % items.length);
}

/** Safari ends a composition before the Enter that confirms it, and marks that key by its code alone. @param {KeyboardEvent} event */
const isComposing = ({ isComposing, keyCode }) => isComposing || keyCode === 229;

// The Enter that confirms an input method's text does nothing else.
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || !isComposing(event)) return;
    event.stopPropagation();
    event.preventDefault();
  },
  true,
);
addEventListener("pointerdown", () => (byKeyboard = false), true);
addEventListener("keydown", (event) => {
  byKeyboard = true;
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.altKey || event.ctrlKey || event.metaKey || !target.matches(CONTROLS)) return;
  if (event.key === "Enter" || event.key === " ") {
    // A held key must not go on to press whatever takes the focus next.
    if (event.repeat || target.tagName !== "BUTTON") event.preventDefault();
    if (!event.repeat && target.tagName !== "BUTTON") target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return;
  }
  const group = target.closest("[data-arrows]");
  const next = group && stepFrom(group, target, event.key);
  if (!next) return;
  event.preventDefault();
  steeredTo = next;
  next.focus();
});
addEventListener("focusin", ({ target }) => {
  const group = target instanceof Element ? target.closest("[data-arrows]") : null;
  if (group?.parentElement) setTabStops(group.parentElement);
});
