/** What a table of several people agrees on. A setting that is left alone takes the server's default. */

import { el } from "../kit/elements.js";
import { duration } from "../kit/text.js";
import { me } from "../me.js";
import { field } from "./options.js";
import { FRIEND } from "./seating.js";

/** @typedef {{chat?: boolean, hints?: boolean, away_seconds?: number, turn_seconds?: number}} Settings */

const [HOUR, DAY] = [3600, 86_400];
const USUAL_AWAY = 300;
const AWAY_CHOICES = [60, USUAL_AWAY, 1800, HOUR, DAY, 3 * DAY, 7 * DAY];
const TURN_CHOICES = [0, 60, 120, 300, HOUR, DAY, 3 * DAY, 7 * DAY];

/** @param {number[]} choices @param {number} chosen @param {(seconds: number) => void} set */
const times = (choices, chosen, set) =>
  el(
    "select",
    { onchange: (event) => set(Number(event.currentTarget.value)) },
    choices.map((value) => el("option", { value, selected: value === chosen }, value ? duration(value) : "No limit")),
  );

/** @param {{seats: string[], settings: Settings}} plan @param {boolean} partners @param {(settings: Settings) => void} set */
export function settingFields({ seats, settings }, partners, set) {
  const { chat = !partners, hints = false, away_seconds = USUAL_AWAY, turn_seconds = 0 } = settings;
  const distant = seats.includes(FRIEND);
  /** @param {"chat" | "hints"} name @param {boolean} checked @param {string} label */
  const tick = (name, checked, label) => {
    const onchange = () => set({ ...settings, [name]: !checked });
    return el("label", { class: "tick" }, el("input", { type: "checkbox", checked, onchange }), label);
  };
  // Whoever has days for a turn is expected to be away for them.
  const turn = times(TURN_CHOICES, turn_seconds, (seconds) =>
    set({ ...settings, turn_seconds: seconds || undefined, away_seconds: Math.max(USUAL_AWAY, seconds) }),
  );
  const away = times(AWAY_CHOICES, away_seconds, (seconds) => set({ ...settings, away_seconds: seconds }));
  return [
    el("div", { class: "ticks" }, distant && tick("chat", chat, "Chat"), tick("hints", hints, "Hints for everyone")),
    distant && field("Time for a turn", "Whoever runs out is out of the game, and a bot plays on.", turn),
    distant && field("Away time", "Then the others may let a bot play for whoever is missing.", away),
  ];
}

/** @param {string} chosen @param {(club: string) => void} set */
export function clubField(chosen, set) {
  const choices = [{ id: "", name: "None" }, ...me.clubs];
  const select = el(
    "select",
    { onchange: (event) => set(event.currentTarget.value) },
    choices.map(({ id, name }) => el("option", { value: id, selected: id === chosen }, name)),
  );
  const help = "Its members see the table. The game is rated, unless it has hints, guests or changed cards.";
  return me.clubs.length > 0 && field("Club", help, select);
}
