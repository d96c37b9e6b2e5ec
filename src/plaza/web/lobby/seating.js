/** Who sits where at a new table. */

import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { capital } from "../kit/text.js";

export const HUMAN = "human";
export const USUAL_BOT = "medium";

/** Seats for another number of players, the reader still among them. @param {string[]} seats @param {number} count */
export function resized(seats, count) {
  const bot = seats.findLast((kind) => kind !== HUMAN) ?? USUAL_BOT;
  const kept = Array.from({ length: count }, (_, seat) => seats[seat] ?? bot);
  return kept.includes(HUMAN) ? kept : kept.with(-1, HUMAN);
}

/** @param {string[]} seats */
export function shuffled(seats) {
  const left = [...seats];
  return seats.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

/**
 * Choosing "You" for a bot's seat changes places with that bot.
 * @param {string[]} seats @param {string[]} bots @param {(seats: string[]) => void} set
 */
export function seatFields(seats, bots, set) {
  const mine = seats.indexOf(HUMAN);
  /** @param {number} seat @param {string} kind */
  const change = (seat, kind) => {
    const moved = kind === HUMAN ? seats.with(mine, seats[seat]) : seats;
    set(seat === mine ? moved.with(seat, kind).with((seat + 1) % seats.length, HUMAN) : moved.with(seat, kind));
  };
  const fields = seats.map((chosen, seat) => {
    const kinds = [HUMAN, ...bots].map((kind) =>
      el("option", { value: kind, selected: kind === chosen }, kind === HUMAN ? "You" : `${capital(kind)} bot`),
    );
    return el(
      "label",
      { class: "seat" },
      el(
        "span",
        { class: "avatar", style: { "--seat": `var(--seat-${seat})` } },
        icon(seat === mine ? "person" : "bot"),
      ),
      el("span", { class: "unseen" }, `Seat ${seat + 1}`),
      el("select", { onchange: (event) => change(seat, event.currentTarget.value) }, kinds),
    );
  });
  return el("div", { class: "seats" }, fields);
}
