/** Card faces, drawn from whatever the edition says. */

import { capital, el, signed } from "../../kit.js";

/** @import {Card} from "./types.js" */

/** The picture goes with the power. Dystopia shares Utopia's power, and has its own. @param {Card} card */
export const lookOf = (card) =>
  `plato-${card.power === "utopia" && /dys/i.test(card.id) ? "dystopia" : (card.power ?? (card.kind === "engine" ? "engine" : "relic"))}`;

/** @param {Card} card */
export const pointsOf = (card) => (card.points === null ? "?" : signed(card.points));

/** @param {Card} card */
export const ruleOf = (card) =>
  card.text ? `${card.needs && card.needs > 1 ? `With ${card.needs}: ` : ""}${card.text}` : "No power.";

/** It fills the width of its parent, and shows more as that grows. @param {Card} card */
export const face = (card) =>
  el(
    "span",
    { class: ["plato-face", `plato-${card.kind}-card`, lookOf(card)], "aria-hidden": true },
    el("span", { class: "plato-art" }),
    el("span", { class: "plato-spine" }, el("b", {}, pointsOf(card)), el("span", {}, card.title)),
    el("span", { class: "plato-label" }, card.title),
    el("span", { class: "plato-plaque" }, ruleOf(card)),
  );

/** A tip and a label that say the same. @param {string[]} lines */
export const saying = (...lines) => {
  const said = lines.filter(Boolean);
  return { "data-tip": said.join("\n"), "aria-label": said.map((line) => line.replace(/\.$/, "")).join(". ") };
};

/** @param {Card} card @param {string[]} more */
export function described(card, ...more) {
  const worth = card.points === null ? "" : `, ${signed(card.points)} point${Math.abs(card.points) === 1 ? "" : "s"}`;
  return saying(card.title, `${capital(card.kind)}${worth}`, ruleOf(card), ...more);
}

/** Cards side by side, for reading. @param {Card[]} cards */
export const gallery = (cards, kind = "plato-gallery") =>
  el(
    "div",
    { class: kind },
    cards.map((card) => el("span", { role: "img", ...described(card) }, face(card))),
  );
