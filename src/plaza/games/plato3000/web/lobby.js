/** Plato 3000 in the lobby. */

import { counted, el, svg } from "../../kit.js";
import { described, face } from "./cards.js";

/** @import {Components} from "./types.js" */

export const cover = () =>
  svg(
    "svg",
    { viewBox: "0 0 300 360" },
    svg("image", { href: new URL("art/philosopher.svg", import.meta.url), width: 300, height: 390 }),
  );

/** @param {Components} components */
export function faces({ cards }) {
  const drawn = Object.values(cards).map((card) => {
    const copies = counted(card.copies, "copy", "copies");
    return el("span", { role: "img", ...described(card, copies) }, face(card), copies);
  });
  return el("div", { class: "plato-gallery" }, drawn);
}

/** @param {Components} components */
export function optionsNote({ cards, hand_size, partners }) {
  const count = Object.values(cards).reduce((sum, card) => sum + card.copies, 0);
  return `${counted(count, "card")}, and ${hand_size} to each hand.${partners ? " The first two seats play the other two." : ""}`;
}

/** @param {Components} components */
export const cards = (components) =>
  Object.entries(components.cards).map(([id, card]) => ({
    table: "cards",
    id,
    copies: card.copies,
    face: () => face(card),
  }));
