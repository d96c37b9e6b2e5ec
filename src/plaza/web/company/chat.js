/** Chat. What is said goes into the log, which is out of sight on a phone, so there it also shows for a moment. */

import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { complain } from "./parts.js";
import { act } from "./party.js";

/** @import {Party, Reply} from "../types.js" */

const LONGEST = 300; // the server's limit
const READING_TIME = 6000;

/** @param {Party} party @param {() => number | null} speaker */
export function openChat(party, speaker) {
  const field = el("input", {
    type: "text",
    maxlength: LONGEST,
    "aria-label": "Chat",
    placeholder: "Say something",
    autocomplete: "off",
  });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const text = field.value.trim();
    field.value = "";
    if (!text) return;
    await act(party, "table.chat", { text }, speaker()).catch((error) => {
      field.value ||= text;
      complain(error);
    });
  }
  const send = el("button", { class: "tool", "aria-label": "Send" }, icon("send"));
  byId("log-title").textContent = "Log and chat";
  byId("side").append(el("form", { class: "chat", onsubmit }, field, send));
}

/** @param {Party} party @param {Reply} reply */
export function overhear({ held }, { log, reset }) {
  if (reset || byId("side").offsetWidth > 0) return;
  for (const { text } of log.filter(({ kind, seat }) => kind === "chat" && !held.has(seat ?? -1))) {
    const bubble = el("p", {}, text);
    document.body.classList.add("unread");
    byId("overheard").append(bubble);
    setTimeout(() => bubble.remove(), READING_TIME);
  }
}
