/** What a table of several people agrees on. A setting that is left alone takes the server's default. */

import { el } from "../kit/elements.js";
import { duration } from "../kit/text.js";
import { field } from "./options.js";
import { FRIEND } from "./seating.js";

/** @typedef {{chat?: boolean, hints?: boolean, away_seconds?: number}} Settings */

const USUAL_AWAY = 300;
const AWAY_CHOICES = [60, USUAL_AWAY, 1800, 86_400, 3 * 86_400, 7 * 86_400];

/** @param {{seats: string[], settings: Settings}} plan @param {boolean} partners @param {(settings: Settings) => void} set */
export function settingFields({ seats, settings }, partners, set) {
  const { chat = !partners, hints = false, away_seconds = USUAL_AWAY } = settings;
  const distant = seats.includes(FRIEND);
  /** @param {"chat" | "hints"} name @param {boolean} checked @param {string} label */
  const tick = (name, checked, label) => {
    const onchange = () => set({ ...settings, [name]: !checked });
    return el("label", { class: "tick" }, el("input", { type: "checkbox", checked, onchange }), label);
  };
  const away = el(
    "select",
    { onchange: (event) => set({ ...settings, away_seconds: Number(event.currentTarget.value) }) },
    AWAY_CHOICES.map((value) => el("option", { value, selected: value === away_seconds }, duration(value))),
  );
  return [
    el("div", { class: "ticks" }, distant && tick("chat", chat, "Chat"), tick("hints", hints, "Hints for everyone")),
    distant && field("Away time", "Then the others may let a bot play for whoever is missing.", away),
  ];
}
