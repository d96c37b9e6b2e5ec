/** Draws the pictures of the rules page from the default edition. */

import { defaultComponents, el } from "../../kit.js";
import { described, face } from "./cards.js";
import { trumpCircle } from "./circle.js";

/** @type {import("./types.js").Components} */
const components = await defaultComponents("plague");

for (const row of document.querySelectorAll("[data-cards]")) {
  for (const id of row.getAttribute("data-cards")?.split(" ") ?? []) {
    const card = components.cards[id];
    const best = id === row.getAttribute("data-best");
    row.append(el("span", { class: best && "best", role: "img", ...described(card) }, face(card)));
  }
}
document.querySelector("[data-circle]")?.append(trumpCircle(components));
