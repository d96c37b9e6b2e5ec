/** Who sits where at a new table. */

import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { botChoices, LEVELS } from "./ladder.js";
import { field } from "./options.js";

export const HUMAN = "human";
export const FRIEND = "by link";
export const HERE = "at this device";
const [FIRST_BOT] = LEVELS;
/** @type {Record<string, string>} */
const PEOPLE = { [HUMAN]: "You", [FRIEND]: "Friend by link", [HERE]: "Person here" };

/** @param {string} kind */
export const isPerson = (kind) => Object.hasOwn(PEOPLE, kind);

/** Gives every seat but the reader's to that kind of guest, or for null to bots. @param {string[]} seats @param {string | null} guest */
export function withCompany(seats, guest) {
  return seats.map((kind) => (kind === HUMAN ? kind : (guest ?? (isPerson(kind) ? FIRST_BOT : kind))));
}

/** @param {string[]} seats @param {(seats: string[]) => void} set */
export function companyField(seats, set) {
  const chosen = [FRIEND, HERE].find((guest) => seats.includes(guest)) ?? null;
  /** @param {string} label @param {string | null} guest */
  const way = (label, guest) => {
    const onchange = () => set(withCompany(seats, guest));
    return el("label", {}, el("input", { type: "radio", name: "company", checked: guest === chosen, onchange }), label);
  };
  const ways = [way("Bots", null), way("Friends by link", FRIEND), way("Round this device", HERE)];
  return el("fieldset", { class: "segments company" }, el("legend", {}, "Play with"), ways);
}

/** Writes into `names`, without a redraw. @param {string[]} seats @param {string[]} names @param {() => void} changed */
export const nameFields = (seats, names, changed) =>
  seats.map((kind, seat) => {
    /** @param {{currentTarget: HTMLInputElement}} event */
    const oninput = ({ currentTarget }) => {
      names[seat] = currentTarget.value;
      changed();
    };
    const input = {
      type: "text",
      "data-key": `name-${seat}`,
      maxlength: 24,
      required: true,
      value: names[seat],
      oninput,
    };
    return kind === HERE && field(`Player ${seat + 1}’s name`, "", el("input", input));
  });

/** Seats for another number of players, the reader still among them. @param {string[]} seats @param {number} count */
export function resized(seats, count) {
  const other = seats.findLast((kind) => kind !== HUMAN) ?? FIRST_BOT;
  const kept = Array.from({ length: count }, (_, seat) => seats[seat] ?? other);
  return kept.includes(HUMAN) ? kept : kept.with(-1, HUMAN);
}

/** @template T @param {T[]} things */
function shuffled(things) {
  const left = [...things];
  return things.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

/** In a random order that keeps partners together. @template T @param {T[]} sitters @param {number[][]} teams */
export function drawnSeating(sitters, teams) {
  const [places, drawn] = [teams.flat(), shuffled(teams).flatMap(shuffled)];
  return sitters.map((_, seat) => sitters[drawn[places.indexOf(seat)]]);
}

/**
 * Choosing "You" for another seat changes places with it.
 * @param {string[]} seats @param {string[]} bots @param {Record<string, number>} ratings
 * @param {(seats: string[]) => void} set
 */
export function seatFields(seats, bots, ratings, set) {
  const choices = [...Object.entries(PEOPLE).map(([kind, label]) => ({ kind, label })), ...botChoices(bots, ratings)];
  const mine = seats.indexOf(HUMAN);
  /** @param {number} seat @param {string} kind */
  const change = (seat, kind) => {
    const moved = kind === HUMAN ? seats.with(mine, seats[seat]) : seats;
    set(seat === mine ? moved.with(seat, kind).with((seat + 1) % seats.length, HUMAN) : moved.with(seat, kind));
  };
  const fields = seats.map((chosen, seat) => {
    const kinds = choices.map(({ kind, label }) => el("option", { value: kind, selected: kind === chosen }, label));
    return el(
      "label",
      { class: "seat" },
      el(
        "span",
        { class: "avatar", style: { "--seat": `var(--seat-${seat})` } },
        icon(isPerson(chosen) ? "person" : "bot"),
      ),
      el("span", { class: "unseen" }, `Seat ${seat + 1}`),
      el("select", { onchange: (event) => change(seat, event.currentTarget.value) }, kinds),
    );
  });
  return el("div", { class: "seats" }, fields);
}
