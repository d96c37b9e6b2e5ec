/** Cells from a spreadsheet, into one of an edition's tables. */

import { Refusal } from "../api.js";

/** @import {Row} from "./draft.js" */
/** @import {Sheet} from "./editor.js" */

/** A spreadsheet quotes a cell that has a quote, a tab or a line's end in it. @param {string} text */
export function cellsIn(text) {
  /** @type {string[][]} */
  const lines = [[]];
  const cells = text.replace(/\r\n?/g, "\n").replace(/\n*$/, "\n");
  for (const [, quoted, plain, end] of cells.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    lines.at(-1)?.push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end === "\n") lines.push([]);
  }
  return lines.slice(0, -1);
}

/** @param {Sheet} sheet @returns {Row} */
export const emptyRow = ({ columns }) => Object.fromEntries(columns.map(({ name }) => [name, null]));

/**
 * Under a header, cells go by their column's name and their row's id. Otherwise they fill from the chosen cell.
 * @param {Sheet} sheet @param {Row[]} rows @param {string[][]} lines
 * @param {number[]} places The rows on show, from the chosen one. @param {Sheet["columns"]} onward The columns, likewise.
 */
export function pasted(sheet, rows, lines, places, onward) {
  const names = sheet.columns.map(({ name }) => name);
  const heads = lines[0].map((cell) => cell.toLowerCase().replaceAll(" ", "_"));
  const hasHeader =
    lines.length > 1 && heads.filter((head) => names.includes(head)).length >= Math.min(2, heads.length);
  const columns = hasHeader ? heads : onward.map(({ name }) => name);
  if (!hasHeader && lines.some((cells) => cells.slice(columns.length).some(Boolean)))
    throw new Refusal(422, {
      detail: "Those cells run past the last column. Paste further left, or copy the headings too.",
    });
  const after = [...rows];
  for (const [index, cells] of lines.slice(Number(hasHeader)).entries()) {
    const given = cells.flatMap((cell, at) => (names.includes(columns[at]) ? [[columns[at], cell || null]] : []));
    const [row, key] = [Object.fromEntries(given), sheet.key ?? ""];
    const byId = hasHeader && key in row;
    if (byId && !row[key]) continue;
    const twin = byId
      ? after.findIndex((old) => `${old[key]}`.toLowerCase() === row[key].toLowerCase())
      : (places[index] ?? -1);
    if (twin < 0) after.push({ ...emptyRow(sheet), ...row });
    else after[twin] = { ...after[twin], ...row };
    if (after.length > sheet.most_rows)
      throw new Refusal(422, { detail: `This table takes at most ${sheet.most_rows} rows.` });
  }
  return after;
}
