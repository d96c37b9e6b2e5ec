/** The form that asks the lab to find the values: which cells it may vary, and for what. */

import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { titled } from "./editor.js";

const GOALS = { "fair-seats": "Fair seats", "even-cards": "Even cards", turns: "A length" };
const REACH = 3; // a range begins this far each side of the cell's value

/** @param {import("./editor.js").Form} form @param {import("./draft.js").Draft} draft @param {(question: object) => void} run */
export function searchForm(form, draft, run) {
  const [ranges, picker] = [el("div", {}), el("select", { "aria-label": "A cell to vary", class: "whole" })];

  function listCells() {
    const groups = form.tables.toReversed().map(({ name: table, key, columns }) => {
      const cells = draft.tables[table].flatMap((row, index) =>
        columns.flatMap(({ name, kind }) => {
          if (kind !== "number" || row[name] === null) return [];
          const [id, isConstant] = [key ? row[key] : index + 1, table === "constants"];
          const option = { value: isConstant ? `constants.${id}` : `${table}.${id}.${name}`, "data-now": row[name] };
          return [el("option", option, isConstant ? titled(`${id}`) : `${titled(table)} ${id}: ${name}`)];
        }),
      );
      return el("optgroup", { label: titled(table) }, cells);
    });
    picker.replaceChildren(
      el("option", { value: "" }, "Choose a cell…"),
      ...groups.filter((group) => group.firstChild),
    );
  }

  function addRange() {
    const [{ value: key, text, dataset }] = picker.selectedOptions;
    if (!key || new FormData(search).has(key)) return;
    const now = Number(dataset.now);
    /** @param {string} word @param {number} value */
    const end = (word, value) =>
      el("input", { type: "number", name: key, value, required: true, "aria-label": `${text}, ${word}` });
    const remove = el(
      "button",
      { class: "tool", type: "button", "aria-label": `Leave ${text}`, onclick: () => range.remove() },
      icon("close"),
    );
    const low = now < 0 ? now - REACH : Math.max(0, now - REACH);
    /** @type {HTMLElement} */
    const range = el(
      "div",
      { class: "range" },
      el("span", {}, text),
      end("from", low),
      "to",
      end("up to", now + REACH),
      remove,
    );
    ranges.append(range);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const given = new FormData(search);
    const keys = [...given.keys()].filter((key) => key.includes("."));
    const vary = Object.fromEntries(keys.map((key) => [key, given.getAll(key).join("..")]));
    if (keys.length) run({ vary, goal: goal.value === "turns" ? `turns=${given.get("turns")}` : goal.value });
    else picker.focus();
  }

  const length = el(
    "label",
    { hidden: true },
    "Turns",
    el("input", { type: "number", name: "turns", min: 1, value: 40 }),
  );
  /** @type {HTMLSelectElement} */
  const goal = el(
    "select",
    { onchange: () => (length.hidden = goal.value !== "turns") },
    Object.entries(GOALS).map(([value, label]) => el("option", { value }, label)),
  );
  const search = el(
    "form",
    { onsubmit },
    el(
      "p",
      { class: "help" },
      "Choose cells and their ranges. The lab searches them, prefers the smallest change, and confirms its answer on fresh deals. It takes some minutes.",
    ),
    ranges,
    el(
      "div",
      { class: "range" },
      picker,
      el("button", { class: "button", type: "button", onclick: addRange }, "Vary it"),
    ),
    el(
      "div",
      { class: "controls" },
      el("label", {}, "Goal", goal),
      length,
      el("button", { class: "button primary" }, "Search"),
    ),
  );
  draft.addEventListener("checked", () => draft.problems.length || listCells());
  return el("details", {}, el("summary", {}, "Find the values for me"), search);
}
