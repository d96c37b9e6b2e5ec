/** Shows an element's `data-tip` on hover, keyboard focus or a long press. Its first line is a heading. */

import { el } from "./elements.js";
import { setting } from "./settings.js";

export const READING = "To read any card or mark, hold a finger on it, or rest the pointer there.";
const DELAY = 420;
const MARGIN = 8;
const tip = el("div", { class: "tip", "aria-hidden": true });
export const knowsLongPress = setting("long-press", /** @type {boolean} */ (false));
let timer = 0;
let longPressed = false;
/** @type {Element | null} */
let subject = null;

/** @param {Event} event */
const tipped = ({ target }) => (target instanceof Element ? target.closest("[data-tip]") : null);

export function hideTip() {
  clearTimeout(timer);
  tip.remove();
  subject = null;
}

/** @param {Element} element */
function show(element) {
  if (!element.isConnected || !element.hasAttribute("data-tip")) return hideTip();
  const lines = (element.getAttribute("data-tip") ?? "").split("\n");
  tip.replaceChildren(...lines.map((line, index) => el(index === 0 && lines.length > 1 ? "b" : "span", {}, line)));
  (element.closest("dialog") ?? document.body).append(tip); // a dialog covers all that is outside it
  const [box, own] = [element.getBoundingClientRect(), tip.getBoundingClientRect()];
  const left = Math.min(box.left + (box.width - own.width) / 2, innerWidth - own.width - MARGIN);
  const above = box.top - own.height - MARGIN;
  tip.style.left = `${Math.max(MARGIN, left)}px`;
  tip.style.top = `${above >= MARGIN ? above : Math.min(box.bottom + MARGIN, innerHeight - own.height - MARGIN)}px`;
  timer = setTimeout(show, DELAY, element); // follows a card that moves, and goes when it goes
}

/** @param {Element | null} element @param {boolean} byTouch */
function showSoon(element, byTouch = false) {
  if (element === subject) return;
  hideTip();
  subject = element;
  if (!element) return;
  timer = setTimeout(() => {
    longPressed = byTouch;
    if (byTouch) knowsLongPress.set(true);
    show(element);
  }, DELAY);
}

/** @param {Event} event */
function endLongPress(event) {
  if (!longPressed) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerover", (event) => event.pointerType === "mouse" && showSoon(tipped(event)));
addEventListener("pointerdown", (event) => {
  hideTip();
  longPressed = false;
  if (event.pointerType !== "mouse") showSoon(tipped(event), true);
});
addEventListener("pointerup", () => longPressed || hideTip());
addEventListener("pointercancel", hideTip);
addEventListener("focusin", (event) => tipped(event)?.matches(":focus-visible") && showSoon(tipped(event)));
addEventListener("focusout", () => subject?.matches(":active") || hideTip());
addEventListener("keydown", () => {
  hideTip();
  longPressed = false;
});
addEventListener("click", endLongPress, true);
addEventListener("contextmenu", endLongPress, true);
