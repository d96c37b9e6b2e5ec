/** The reader's cards. */

import { el } from "../../kit.js";
import { described, face } from "./cards.js";

/** On a narrow screen, more cards than this take two rows. */
const ONE_ROW = 5;

/** Only at a live table does a turn come by itself. @param {import("./types.js").Table} table */
export const mayChooseAhead = ({ id, over }) => Boolean(id) && !over;

/** @param {import("./types.js").Scene} scene */
export function hand({ table, view, components, legal, lifted, chosen, touchCard }) {
  const count = view.hand.length;
  const first = view.hand.find((id) => legal.includes(`play ${id}`));
  const cards = view.hand.map((id, index) => {
    const card = components.cards[id];
    const playable = legal.includes(`play ${id}`);
    const button = el(
      "button",
      {
        class: ["card", playable && "playable"],
        "data-key": id,
        "data-from": "cloth",
        "data-moves": playable && `play ${id}`,
        "data-autofocus": id === first,
        "aria-disabled": legal.length > 0 && !playable,
        "aria-pressed": legal.length > 0 ? null : id === lifted,
        ...described(card),
        onclick: () => touchCard(id),
      },
      face(card),
      id === chosen && el("span", { class: "flag" }, "Next"),
    );
    return el("div", { class: "hold", "data-key": `hold ${id}`, style: { "--turn": index - (count - 1) / 2 } }, button);
  });
  const rows = count > ONE_ROW ? 2 : 1;
  const style = { "--count": count || 1, "--rows": rows, "--columns": Math.ceil(count / rows) || 1 };
  if (table.seat === null) return el("p", { class: "watching" }, "You are watching this game.");
  return el("div", { class: "hand", role: "group", "aria-label": "Your hand", "data-arrows": true, style }, cards);
}
