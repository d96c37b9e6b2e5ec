/** An edition's tables as a spreadsheet, beside the drawn card. It is built once a table, so that typing is undisturbed. */

import { asRefusal } from "../api.js";
import { byId, el, nodesOf } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { capital } from "../kit/text.js";
import { cellsIn, emptyRow, pasted } from "./pasting.js";

/** @import {Draft, Problem, Row, Tables} from "./draft.js" */
/** @typedef {{name: string, kind: string, note: string, choices: string[], least: number, most: number}} Column */
/** @typedef {{name: string, note: string, key: string | null, most_rows: number, columns: Column[], reconstructed: string[][]}} Sheet */
/** @typedef {{tables: Sheet[], constants: {name: string, note: string}[], edition: Tables}} Form */

/** @param {string} name */
export const titled = (name) => capital(name.replaceAll("_", " "));

/** @param {HTMLElement} place @param {import("../lobby/games.js").Game} game @param {Form} form @param {Draft} draft */
export function showEditor(place, game, form, draft) {
  const hasGuesses = (/** @type {Sheet} */ { reconstructed }) => reconstructed.flat().length > 0;
  const sheets = form.tables.toSorted((one, other) => Number(hasGuesses(other)) - Number(hasGuesses(one)));
  let [sheet] = sheets;
  let [onlyGuesses, at] = [true, { row: 0, column: "" }];
  const [preview, note, body] = [el("div", { class: "preview" }), el("p", { class: "note" }), el("tbody", {})];

  const rows = () => draft.tables[sheet.name];
  /** @param {Row[]} changed @param {string} [cell] */
  const setRows = (changed, cell) => draft.change({ ...draft.tables, [sheet.name]: changed }, cell);
  /** A row's place in another edition, or -1. @param {Tables} other @param {number} index */
  const twinIn = (other, index, key = sheet.key) =>
    key ? other[sheet.name].findIndex((row) => row[key] === rows()[index][key]) : index;
  /** @param {number} index */
  const guessesIn = (index) => sheet.reconstructed[twinIn(form.edition, index)];
  const isFiltered = () => onlyGuesses && hasGuesses(sheet);
  const columns = () =>
    sheet.columns.filter(
      ({ name }) => !isFiltered() || name === sheet.key || sheet.reconstructed.flat().includes(name),
    );
  const shown = () => [...rows().keys()].filter((index) => !isFiltered() || guessesIn(index)?.length !== 0);
  /** @param {number} row @param {string | null} column @returns {HTMLInputElement | null} */
  const inputAt = (row, column) => body.querySelector(`[data-row="${row}"] input${column ? `[name="${column}"]` : ""}`);

  /** @param {number} index @param {Column} column */
  function cell(index, { name, kind, choices }) {
    const row = rows()[index];
    if (sheet.name === "constants" && name === "name") return el("th", { scope: "row" }, titled(`${row.name}`));
    /** @type {HTMLInputElement} */
    const input = el("input", {
      type: "text",
      name,
      class: kind,
      value: row[name] ?? "",
      list: choices.length ? `choices-${name}` : null,
      autocomplete: "off",
      autocapitalize: "none",
      tabindex: isFiltered() && guessesIn(index)?.includes(name) === false ? -1 : null,
      "aria-label": `${sheet.key ? (row[sheet.key] ?? "New row") : `Row ${index + 1}`}: ${name}`,
      oninput: () =>
        setRows(
          rows().with(index, { ...rows()[index], [name]: input.value || null }),
          `${sheet.name} ${index} ${name}`,
        ),
      onfocus() {
        at = { row: index, column: name };
        input.select();
        describe();
      },
      onkeydown(/** @type {KeyboardEvent} */ event) {
        const step = { Enter: event.shiftKey ? -1 : 1, ...(!choices.length && { ArrowDown: 1, ArrowUp: -1 }) }[
          event.key
        ];
        if (!step) return;
        event.preventDefault();
        inputAt(shown()[shown().indexOf(index) + step], name)?.focus();
      },
      onpaste(/** @type {ClipboardEvent} */ event) {
        const lines = cellsIn(event.clipboardData?.getData("text/plain") ?? "");
        if (lines.flat().length < 2) return;
        event.preventDefault();
        const onward = columns().slice(columns().findIndex((each) => each.name === name));
        try {
          setRows(pasted(sheet, rows(), lines, shown().slice(shown().indexOf(index)), onward));
          inputAt(index, name)?.focus();
        } catch (error) {
          note.replaceChildren(el("b", { class: "bad", role: "alert" }, asRefusal(error).message));
        }
      },
    });
    return el("td", {}, input);
  }

  /** @param {number} index */
  function line(index) {
    const props = { class: "tool", tabindex: -1, "aria-label": `Remove row ${index + 1}` };
    const remove = el("button", { ...props, onclick: () => setRows(rows().toSpliced(index, 1)) }, icon("trash"));
    return el(
      "tr",
      { "data-row": index },
      !sheet.key && el("th", { scope: "row" }, index + 1),
      columns().map((column) => cell(index, column)),
      sheet.name !== "constants" && el("td", {}, remove),
    );
  }

  function addRow() {
    onlyGuesses = false;
    setRows([...rows(), emptyRow(sheet)]);
    inputAt(rows().length - 1, null)?.focus();
  }

  /** The chosen cell's card, and what the cell means. */
  function describe() {
    const row = rows()[at.row] ?? {};
    const cards = draft.sound ? (game.lobby.cards?.(draft.sound.components) ?? []) : [];
    const card = cards.find(({ table, id }) => table === sheet.name && id === row.id);
    const faces = [card?.face, card?.back].map(
      (face) => face && el("div", { class: ["card", card?.wide && "wide"] }, face()),
    );
    preview.replaceChildren(...nodesOf(faces));
    const about =
      sheet.name === "constants"
        ? form.constants.find(({ name }) => name === row.name)
        : sheet.columns.find(({ name }) => name === at.column);
    note.textContent = about?.note ?? sheet.note;
  }

  /** Shades the cells, and puts each fault under its own. */
  function mark() {
    for (const fault of body.querySelectorAll(".fault")) fault.remove();
    for (const index of shown()) {
      const [base, usual] = [draft.plan.base, form.edition].map((other) => other[sheet.name][twinIn(other, index)]);
      const faults = draft.problems.filter(({ file, row }) => file === sheet.name && row === index + 1);
      for (const { name } of sheet.columns) {
        const [input, value] = [inputAt(index, name), `${rows()[index][name] ?? ""}`];
        input?.classList.toggle("changed", value !== `${base?.[name] ?? ""}`);
        input?.classList.toggle("guess", Boolean(guessesIn(index)?.includes(name)) && value === `${usual[name] ?? ""}`);
        input?.setAttribute("aria-invalid", String(faults.some(({ column }) => column === name)));
      }
      const told = faults.map(({ column, message }) => el("p", {}, `${column ? `${titled(column)}: ` : ""}${message}`));
      const under = el("tr", { class: "fault" }, el("td", { colspan: sheet.columns.length + 2 }, told));
      if (told.length) body.querySelector(`[data-row="${index}"]`)?.after(under);
    }
    describe();
  }

  /** @param {Sheet} chosen */
  function open(chosen) {
    sheet = chosen;
    at = { row: shown()[0] ?? 0, column: "" };
    build();
  }

  function build() {
    const focused = document.activeElement?.closest("#editor [data-place]")?.getAttribute("data-place");
    const scrolled = body.closest(".cells")?.scrollTop ?? 0;
    const tabs = sheets.map((each) =>
      el("button", { class: "tab", "aria-pressed": each === sheet, onclick: () => open(each) }, titled(each.name)),
    );
    const toggle = () => {
      onlyGuesses = !onlyGuesses;
      open(sheet);
    };
    const filter = el(
      "label",
      { class: "tick" },
      el("input", { type: "checkbox", checked: onlyGuesses, onchange: toggle }),
      "Only the reconstructed values",
    );
    const heads = columns().map(({ name }) => el("th", { scope: "col" }, name.replaceAll("_", " ")));
    const lists = sheet.columns.map(({ name, choices }) =>
      el(
        "datalist",
        { id: `choices-${name}` },
        choices.map((value) => el("option", { value })),
      ),
    );
    const board = game.lobby.board?.(draft.tables, draft.change);
    body.replaceChildren(...shown().map(line));
    const cells = el(
      "div",
      { class: "cells" },
      el("table", {}, el("thead", {}, el("tr", {}, !sheet.key && el("td", {}), heads)), body),
    );
    place.replaceChildren(
      ...nodesOf([
        el("div", { class: "tabs" }, tabs, hasGuesses(sheet) && filter),
        board?.tables.includes(sheet.name) && board.picture,
        el("div", { class: "beside" }, el("div", { class: "about" }, preview, note), cells),
        el(
          "div",
          { class: "controls" },
          sheet.name !== "constants" && el("button", { class: "button", onclick: addRow }, "Add a row"),
        ),
        el(
          "p",
          { class: "help" },
          "No rulebook gives the shaded values: type in those from your box. Tab and Enter move on, and you can paste from a spreadsheet.",
        ),
        lists,
      ]),
    );
    cells.scrollTop = scrolled;
    /** @type {HTMLElement | null} */ (place.querySelector(`[data-place="${focused}"]`))?.focus();
    mark();
  }

  draft.addEventListener("replaced", build);
  draft.addEventListener("checked", mark);
  open(sheet);
  return {
    /** @param {Problem} problem */
    goTo({ file, row, column }) {
      onlyGuesses = false;
      open(sheets.find(({ name }) => name === file) ?? sheet);
      (inputAt((row ?? 1) - 1, column) ?? byId("editor")).focus();
    },
  };
}
