/** The prompt line, passing messages, and the banner for a lost connection. */

import { lobbyAddress } from "../addresses.js";
import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { announce } from "./log.js";

const READING_TIME = 9000;
let timer = 0;

/** @param {string} text @param {boolean} mine Whether it asks the reader to act. @param {boolean} [thinking] Whether a bot is. */
export function showPrompt(text, mine, thinking = false) {
  const line = byId("prompt");
  if (mine && (line.textContent !== text || !line.classList.contains("mine"))) announce(text);
  line.textContent = text;
  line.classList.toggle("mine", mine);
  line.classList.toggle("thinking", thinking);
}

export function clearMessage() {
  clearTimeout(timer);
  byId("message").replaceChildren();
}

/** @param {string} text @param {string} [rule] The address of the rule behind it. */
export function showMessage(text, rule) {
  const link = rule && el("a", { href: rule, target: "_blank" }, "See the rule");
  const dismiss = el("button", { class: "tool", "aria-label": "Dismiss", onclick: clearMessage }, icon("close"));
  clearMessage();
  byId("message").append(el("p", {}, text, " ", link), dismiss);
  timer = setTimeout(() => byId("message").matches(":hover, :focus-within") || clearMessage(), READING_TIME);
}

/** @param {string | null} text */
export function showTrouble(text) {
  byId("trouble").replaceChildren(...(text ? [text, " ", el("a", { href: lobbyAddress() }, "Back to the lobby")] : []));
}
