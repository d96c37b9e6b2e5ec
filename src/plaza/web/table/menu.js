/** Opens and closes the bar's menu, as `popover` would from Safari 17. */

import { byId } from "../kit/elements.js";

export let menuIsOpen = false;

/** @param {boolean} open */
export function setMenu(open) {
  const [menu, button] = [byId("menu"), byId("menu-button")];
  if (!open && menu.contains(document.activeElement)) button.focus();
  menuIsOpen = open;
  menu.hidden = !open;
  button.ariaExpanded = String(open);
}

/** @param {Event} event */
function closeFromOutside({ target }) {
  if (menuIsOpen && !(target instanceof Element && target.closest("#menu, #menu-button"))) setMenu(false);
}

addEventListener("pointerdown", closeFromOutside, true);
addEventListener("focusin", closeFromOutside);
addEventListener("keydown", ({ key }) => key === "Escape" && menuIsOpen && setMenu(false));
