/** The player aid: the phases, the powers and the copies of each card, on one screen. */

import { el } from "/static/kit.js";
import { byTitle, lookOf, pointsOf, ruleOf } from "./cards.js";

/** @import {Card, Components} from "./types.js" */

/** @param {Card[]} rows One title's rows in the edition. */
function entry(rows) {
  const [card] = rows;
  const copies = rows.reduce((sum, row) => sum + row.copies, 0);
  const points = rows.length > 1 ? `${pointsOf(card)} to ${pointsOf(rows[rows.length - 1])}` : pointsOf(card);
  return el(
    "li",
    {},
    el("span", { class: ["mini", lookOf(card)] }),
    el(
      "span",
      {},
      el("b", {}, card.title),
      el("small", {}, ` ×${copies}, worth ${points}. `),
      el("span", {}, ruleOf(card)),
    ),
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
  const titles = byTitle(Object.values(cards).map((card) => ({ card })));
  return el(
    "div",
    { class: "plato-aid" },
    el(
      "ol",
      {},
      phases.map(([name, text]) => el("li", {}, el("b", {}, name), " ", text)),
    ),
    el(
      "ul",
      {},
      titles.map((rows) => entry(rows.map(({ card }) => card))),
    ),
  );
}
