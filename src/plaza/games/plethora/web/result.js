/** The scores, and each player's final sale card by card. */

import { el, scoreSheet } from "../../kit.js";
import { pawn, standing } from "./art.js";
import { lotTokens, spelled, titleCard } from "./cards.js";

/** @import {Components, Sale, Sold, Table} from "./types.js" */

/** @param {Components} components @param {Sold} sold */
function soldCard({ nobility }, { card, lots, value, bonus }) {
  const goods = Object.fromEntries(Object.entries(nobility[card].lot).map(([kind, count]) => [kind, count * lots]));
  const sale = lots
    ? el(
        "span",
        { class: "plethora-lot", role: "img", "aria-label": `Sold ${spelled(goods)}` },
        "sold ",
        lotTokens(goods),
      )
    : "no sale";
  return el(
    "li",
    {},
    titleCard(nobility[card]),
    el("b", {}, bonus ? `${value} + ${bonus}` : value),
    el("small", {}, sale),
  );
}

/** @param {Table} table @param {Components} components */
export function result(table, components) {
  const { mats, winners } = table.view;
  const ranked = mats
    .map(({ sale }, seat) => ({ seat, .../** @type {Sale} */ (sale) }))
    .toSorted((a, b) => b.nobility - a.nobility || b.gold_left - a.gold_left || b.silver_left - a.silver_left);
  const rows = ranked.map(({ seat, nobility, gold_left, silver_left }) => ({
    seat,
    cells: [nobility, gold_left, silver_left],
  }));
  const sales = ranked.map(({ seat, cards, nobility }) =>
    el(
      "section",
      { class: "sale" },
      el("h3", {}, standing(pawn(seat)), `${table.names[seat]}: ${nobility} nobility`),
      cards.length
        ? el(
            "ul",
            {},
            cards.map((sold) => soldCard(components, sold)),
          )
        : el("p", {}, "No nobility cards."),
    ),
  );
  return el("div", {}, scoreSheet(table, { columns: ["Nobility", "Gold left", "Silver left"], rows, winners }), sales);
}
