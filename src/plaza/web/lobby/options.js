/** A field for each of a game's options. */

import { el } from "../kit/elements.js";

/** @typedef {import("./games.js").Option} Option */
/** @typedef {string | number} Value */
/** @typedef {{value: Value, set(value: Value): void, note(choice: string): string | undefined}} Binding */

/** @param {Option} option @param {Binding} binding */
function count({ label, help, most_at_table: max }, { value, set }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const oninput = ({ currentTarget: input }) => input.validity.valid && set(input.valueAsNumber);
  return field(label, help, el("input", { type: "number", min: 1, max, required: true, value, oninput }));
}

/** @param {Option} option @param {Binding} binding */
function choice({ label, help, choices = {}, house_rule, default: usual }, { value, set }) {
  const offered = Object.entries(choices).map(([word, text]) =>
    el("option", { value: word, selected: word === value }, text, house_rule && word === usual && " (usual)"),
  );
  return field(label, help, el("select", { onchange: (event) => set(event.currentTarget.value) }, offered));
}

/** @param {Option} option @param {Binding} binding */
function modules({ label, help, choices = {} }, { value, set, note }) {
  const all = Object.keys(choices);
  const chosen = all.filter((word) => value === "all" || String(value).split(",").includes(word));
  /** @param {string} word */
  const toggle = (word) => {
    const next = all.filter((other) => chosen.includes(other) !== (other === word));
    set(next.length === all.length ? "all" : next.join(",") || "none");
  };
  const boxes = all.map((word) =>
    el(
      "label",
      { class: "tick" },
      el("input", { type: "checkbox", checked: chosen.includes(word), onchange: () => toggle(word) }),
      choices[word],
      el("small", {}, note(word)),
    ),
  );
  return el("fieldset", {}, el("legend", {}, label, el("small", {}, help)), el("div", { class: "ticks" }, boxes));
}

/** @param {string} label @param {string} help @param {Node} control */
export const field = (label, help, control) =>
  el("label", { class: "field" }, el("span", {}, label, el("small", {}, help)), control);

/** @param {Option} option @param {Binding} binding */
export const optionField = (option, binding) => ({ count, choice, modules })[option.kind](option, binding);
