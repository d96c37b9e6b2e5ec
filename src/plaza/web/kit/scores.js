/** Seats and scores, drawn alike in every game. */

import { el } from "./elements.js";
import { icon } from "./icons.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("./elements.js").Child} Child */

/** For tight places, where "Medium bot 2" would lose its number. @param {Table} table @param {number} seat */
export const shortName = ({ names, seats }, seat) =>
  seats[seat].kind === "human" ? names[seat] : names[seat].replace(" bot", "");

/** @param {Table} table @param {number} seat */
export const avatar = (table, seat) =>
  el(
    "span",
    { class: "avatar", style: { "--seat": `var(--seat-${seat})` } },
    icon(table.seats[seat].kind === "human" ? "person" : "bot"),
  );

/**
 * A row for each seat, in the order given, with a crown on the winners.
 * @param {Table} table
 * @param {{columns: string[], rows: {seat: number, cells: Child[]}[], winners: number[]}} sheet
 */
export function scoreSheet(table, { columns, rows, winners }) {
  const crown = () => el("span", { class: "crown", role: "img", "aria-label": "Winner" }, icon("crown"));
  const heads = ["Player", ...columns].map((column) => el("th", { scope: "col" }, column));
  const lines = rows.map(({ seat, cells }) => {
    const won = winners.includes(seat);
    const who = el("span", { class: "who" }, avatar(table, seat), el("span", {}, table.names[seat]), won && crown());
    const figures = cells.map((cell) => el("td", {}, cell));
    return el("tr", { class: won && "won" }, el("th", { scope: "row" }, who), figures);
  });
  return el("table", { class: "sheet" }, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, lines));
}
