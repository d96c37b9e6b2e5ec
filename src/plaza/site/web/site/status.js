/** The progress bar and the site's notices, which float over any page. */

import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";

const label = el("span", {});
const bar = el("progress", { "aria-label": "Loading" });
const progress = el("div", { class: "site-progress", hidden: true }, label, bar);
const notices = el("div", { role: "alert" });
document.body.append(el("aside", { id: "site-status", "aria-label": "Plaza on this device" }, notices, progress));

/** @param {string | null} text @param {number} [share] Unknown, if it is left out. */
export function showProgress(text, share) {
  progress.hidden = text === null;
  label.textContent = text;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

/** @param {string} topic */
export const clearNotice = (topic) => notices.querySelector(`[data-topic="${topic}"]`)?.remove();

/** It replaces the last on its topic. @param {string} topic @param {string} text @param {{label: string, onclick: () => unknown}} [action] */
export function showNotice(topic, text, action) {
  clearNotice(topic);
  notices.append(
    el(
      "div",
      { class: "site-notice", "data-topic": topic },
      el("p", {}, text),
      action && el("button", { class: "site-action", onclick: action.onclick }, action.label),
      el(
        "button",
        { class: "site-dismiss", "aria-label": "Dismiss", onclick: () => clearNotice(topic) },
        icon("close"),
      ),
    ),
  );
}
