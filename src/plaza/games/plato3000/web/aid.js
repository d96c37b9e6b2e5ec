/** The player aid: the phases, the powers and the copies of each card, on one screen. */

import { el, groupBy } from "../../kit.js";
import { lookOf, pointsOf, ruleOf } from "./cards.js";

/** @import {Card, Components} from "./types.js" */

/** @param {Card[]} rows The edition's rows for one title, or for several that play alike. */
function entry(rows) {
  const [card] = rows;
  const titles = [...new Set(rows.map(({ title }) => title))].join(", ");
  const copies = rows.reduce((sum, row) => sum + row.copies, 0);
  const points = card.points === null ? "" : `, worth ${[...new Set(rows.map(pointsOf))].join("/")}`;
  return el(
    "li",
    {},
    el("span", { class: ["mini", lookOf(card)] }),
    el("span", {}, el("b", {}, titles), el("small", {}, ` ×${copies}${points}. `), ruleOf(card)),
  );
}

/** @param {Components} components */
export function aid({ cards, job_size, trade_size, partners, target, research }) {
  const trade = partners ? ` or trade ${trade_size}` : "";
  const phases = [
    ["Explore", `Research (${research[0].text}), or take a top discard.`],
    ["Expand", `Begin one Job with ${job_size} alike; extend any Job in play; play one Theory${trade}.`],
    ["Decay", `Discard one card. A round scores Society less hand; ${target} ends the game.`],
  ];
  const alike = groupBy(Object.values(cards), (card) => (card.points === null ? card.power : card.title));
  return el(
    "div",
    { class: "plato-aid" },
    el(
      "ol",
      {},
      phases.map(([name, text]) => el("li", {}, el("b", {}, name), " ", text)),
    ),
    el("ul", {}, [...alike.values()].map(entry)),
  );
}
