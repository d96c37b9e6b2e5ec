/** The entry of one round: for each player a typed score, or what lies on the table and its working. */

import { ask } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { signed } from "../kit/text.js";
import { chip, chips, spelled } from "./chips.js";

/** @import {Holding} from "./shelf.js" */
/** @import {Form, Scored} from "./pad.js" */
/** @typedef {{form: Form, names: string[], round: number, holdings: Holding[], scored?: Scored, fault?: string, seat: number, zone: string}} Entry */

/**
 * @typedef {object} Deeds
 * @property {(seat: number, holding: Holding) => void} change
 * @property {(focus: {seat: number, zone: string}) => void} focus
 * @property {() => void} done
 * @property {() => void} cancel
 * @property {() => void} [remove]
 */

const GOODS = {
  pearl: "pearl",
  amber: "amber",
  sapphire: "sapphire",
  any: "gemstones of any kind",
  each: "of each gemstone",
  silver: "silver",
  gold: "gold",
};

/** @param {import("../kit/elements.js").Props} props @param {(value: number | undefined) => void} [set] */
const figure = (props, set) =>
  el("input", {
    type: "number",
    step: 1,
    ...props,
    oninput: ({ currentTarget: { valueAsNumber } }) =>
      set?.(Number.isInteger(valueAsNumber) ? valueAsNumber : undefined),
  });

/** A card that the edition lacks, in the engine's shorthand. */
async function ownCard() {
  /** @param {number} value @param {number} min @param {number} max */
  const field = (value, min, max) => figure({ value, min, max, inputmode: "numeric" });
  const [value, bonus, times, count] = [field(5, 0, 99), field(1, 0, 99), field(1, 0, 9), field(1, 1, 9)];
  const kind = el(
    "select",
    {},
    Object.entries(GOODS).map(([value, name]) => el("option", { value }, name)),
  );
  /** @type {[string, Node][]} */
  const fields = [
    ["Nobility", value],
    ["Bonus", bonus],
    ["For this many", count],
    ["Of", kind],
    ["At most, times", times],
  ];
  const body = fields.map(([name, input]) => el("label", { class: "count" }, name, input));
  const added = await ask({ title: "Another card", body, answers: [{ label: "Add", value: true, primary: true }] });
  return added && `${value.value} +${bonus.value} ${times.value}x ${count.value} ${kind.value}`;
}

/** @param {Entry} entry @param {Deeds} deeds */
function players({ names, holdings, scored, seat, zone }, { change, focus }) {
  return names.map((name, each) => {
    const worked = holdings[each].score === undefined && scored ? signed(scored.scores[each]) : "";
    const props = {
      "aria-label": `${name}’s score`,
      value: holdings[each].score ?? "",
      placeholder: worked,
      "data-key": `score ${each}`,
    };
    return el(
      "div",
      { class: "player" },
      el("button", { type: "button", "aria-pressed": each === seat, onclick: () => focus({ seat: each, zone }) }, name),
      figure(props, (score) => change(each, { ...holdings[each], score })),
    );
  });
}

/** @param {Entry} entry @param {Deeds} deeds */
function holding({ form, holdings, scored, seat, zone }, { change, focus }) {
  const { zones = {}, counts = {} } = holdings[seat];
  /** @param {string} key @param {string[]} cards */
  const set = (key, cards) => change(seat, { counts, zones: { ...zones, [key]: cards } });
  /** @param {string} card */
  const add = (card) => set(zone, [...(zones[zone] ?? []), card]);
  const lying = Object.entries(form.zones).map(([key, name]) => {
    const cards = (zones[key] ?? []).map((value, index) => {
      const card = spelled(
        form.cards.find((each) => each.value === value) ?? { group: "", label: value, value, colour: "" },
      );
      return chip(card, {
        "aria-label": `Remove ${card.label}`,
        onclick: () => set(key, zones[key].toSpliced(index, 1)),
      });
    });
    const tab = {
      type: "button",
      class: "zone",
      "aria-pressed": key === zone,
      onclick: () => focus({ seat, zone: key }),
    };
    return el("div", { class: "entered" }, el("button", tab, name), cards);
  });
  const numbers = Object.entries(form.counts).map(([key, name]) => {
    const props = {
      min: 0,
      inputmode: "numeric",
      placeholder: 0,
      value: counts[key] ?? "",
      "data-key": `${key} ${seat}`,
    };
    const { [key]: _old, ...others } = counts;
    const input = figure(props, (count) =>
      change(seat, { ...holdings[seat], counts: count === undefined ? others : { ...others, [key]: count } }),
    );
    return el("label", { class: "count" }, name, input);
  });
  const own = { type: "button", class: "button", onclick: () => ownCard().then((card) => card && add(card)) };
  const working = scored?.working[seat].map(([line, points]) =>
    el("li", {}, el("span", {}, line), signed(points, "+")),
  );
  return {
    offered: [
      numbers.length > 0 && el("div", { class: "counts" }, numbers),
      chips(form.cards, ({ value }) => add(value)),
      form.takes_own_cards && el("button", own, "Another card…"),
    ],
    taken: el("div", { class: "lying" }, lying, el("ul", { class: "working", "aria-label": "The working" }, working)),
  };
}

/** @param {Entry} entry @param {Deeds} deeds */
export function entry(entry, deeds) {
  const { form, names, round, seat, zone, fault } = entry;
  const { offered, taken } = holding(entry, deeds);
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    deeds.done();
  }
  /** @param {string} label @param {() => void} onclick */
  const button = (label, onclick) => el("button", { type: "button", class: "button", onclick }, label);
  return el(
    "form",
    { onsubmit },
    el("h2", {}, form.has_rounds ? `Round ${round + 1}` : "The final sale"),
    el("div", { class: "players" }, players(entry, deeds)),
    el(
      "p",
      { class: "help" },
      "Type the scores, or tap in: ",
      el("b", {}, `${names[seat]}, ${form.zones[zone].toLowerCase()}`),
    ),
    offered,
    el(
      "div",
      { class: "finish" },
      taken,
      el("p", { role: "alert" }, fault),
      deeds.remove && button("Delete", deeds.remove),
      button("Cancel", deeds.cancel),
      el("button", { class: "button primary" }, "Save"),
    ),
  );
}
