/** The score sheets: one round line by line, and the game round by round. */

import { avatar, el, openDialog, shortName, signed } from "../../kit.js";
import { gallery } from "./cards.js";

/** @import {Components, Sheet, Table} from "./types.js" */
/** @typedef {import("../../kit/elements.js").Child} Child */

const LINES = {
  society: "Society",
  hand: "Left in hand",
  engines: "Engines played",
  mechanics: "Mechanics",
  philosophers: "Philosophers",
  utopias: "Utopia, Dystopia",
};

/** @param {string} name @param {Child[]} cells */
const row = (name, cells, kind = "") =>
  el(
    "tr",
    { class: kind },
    el("th", { scope: "row" }, name),
    cells.map((cell) => el("td", {}, cell)),
  );

/** A column for each seat, ending in the totals. @param {Table} table @param {Child} rows @param {number[]} totals */
function sheet(table, rows, totals, heading = "Points") {
  const heads = table.names.map((_, seat) =>
    el("th", { scope: "col" }, avatar(table, seat), el("span", {}, shortName(table, seat))),
  );
  const teams = table.teams.map((seats) => {
    const sum = seats.reduce((points, seat) => points + totals[seat], 0);
    return el("td", { colspan: seats.length }, signed(sum));
  });
  return el(
    "table",
    { class: "sheet plato-sheet" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, heading), heads)),
    el(
      "tbody",
      {},
      rows,
      row(
        "Total",
        totals.map((total) => signed(total)),
        "won",
      ),
      teams.length < totals.length && el("tr", { class: "won teams" }, el("th", { scope: "row" }, "Team"), teams),
    ),
  );
}

/** @param {Components} components @param {Table} table @param {Sheet} scored */
export function roundSheet({ cards, target }, table, { round, lines, hands, societies, totals, detail }) {
  /** @param {string} line */
  const figures = (line) => lines.map((seat) => (seat[line] || line === "round" ? signed(seat[line], "+") : "·"));
  const rows = Object.entries(LINES).map(([line, name]) => row(name, figures(line)));
  /** @param {string} whose @param {string[]} ids */
  const strip = (whose, ids) =>
    ids.length > 0 &&
    el(
      "div",
      { class: "shown" },
      el("span", {}, whose),
      gallery(
        ids.map((id) => cards[id]),
        "plato-strip",
      ),
    );
  const shown = table.names.map((name, seat) => [
    strip(`${name} laid`, societies[seat]),
    strip(`${name} held`, hands[seat]),
  ]);
  return el(
    "div",
    {},
    detail && el("p", { class: "plato-detail" }, detail),
    sheet(table, [rows, row("This round", figures("round"), "sum")], totals, `Round ${round}, to ${target}`),
    shown,
  );
}

/** Every round so far. @param {Table} table */
function gameSheet(table) {
  /** @type {Sheet[]} */
  const rounds = table.history.flatMap((entry) => entry.round_end ?? []);
  const rows = rounds.map(({ round, lines }) =>
    row(
      `Round ${round}`,
      lines.map((seat) => signed(seat.round, "+")),
    ),
  );
  return sheet(
    table,
    rows,
    table.view.tallies.map(({ total }) => total),
  );
}

/** @param {Table} table */
export const result = (table) =>
  el(
    "div",
    {},
    table.view.hit_limit && el("p", { class: "plato-detail" }, "The game reached its round limit."),
    gameSheet(table),
  );

/** @param {Components} components @param {Table} table */
export function showScores(components, table) {
  const { last_round } = table.view;
  const goal = el("p", { class: "plato-detail" }, `The game ends once a player has ${components.target}.`);
  openDialog({
    title: "Scores",
    body: [goal, gameSheet(table), last_round && roundSheet(components, table, last_round)],
  });
}
