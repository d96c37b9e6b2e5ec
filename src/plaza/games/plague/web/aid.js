/** The player aid. */

import { capital, counted, el, groupBy } from "../../kit.js";
import { face } from "./cards.js";
import { trumpCircle } from "./circle.js";

const WINNERS = [
  "The Fortress, if the others are all odd or all even",
  "The Cleric",
  "The highest card of the trumping army",
  "The highest card of the led army",
  "The highest plague",
];

/** @param {import("./types.js").Components} components */
export function aid(components) {
  const special = Object.values(components.cards).filter((card) => card.in_play && card.text);
  const powers = [...groupBy(special, (card) => card.power ?? card.suit)].map(([kind, [card]]) =>
    el("li", {}, face(card), el("span", {}, el("b", {}, capital(kind)), card.text)),
  );
  const basics = el(
    "p",
    {},
    "Follow the led army if you can. The shield’s number wins a trick, and the winning card’s coin scores it. ",
    `The most VP takes the round, and ${counted(components.rounds_to_win, "round")} the game.`,
  );
  const order = el(
    "ol",
    {},
    WINNERS.map((text) => el("li", {}, text)),
  );
  return el(
    "div",
    { class: "aid" },
    el("div", { class: "basics" }, trumpCircle(components), basics),
    el("div", {}, el("h3", {}, "The trick goes to the first of these"), order),
    el("ul", { class: "powers" }, powers),
  );
}
