/** Draws the pictures of the rules page. */

import { el } from "../../kit.js";
import { showRules } from "../../rules/page.js";
import { described, face } from "./cards.js";
import { trumpCircle } from "./circle.js";
import { faces } from "./lobby.js";

showRules("plague", (/** @type {import("./types.js").Components} */ components) => {
  const cards = Object.values(components.cards);
  for (const row of document.querySelectorAll("[data-cards]")) {
    // An edition may give a power or a module to other cards, so a row can name those too.
    const names = String(row.getAttribute("data-cards")).split(" ");
    for (const card of names.flatMap((name) =>
      cards.filter(({ id, power, module }) => [id, power, module].includes(name)),
    )) {
      const best = card.id === row.getAttribute("data-best");
      row.append(el("span", { class: best && "best", role: "img", ...described(card) }, face(card)));
    }
  }
  document.querySelector("[data-circle]")?.append(trumpCircle(components));
  document.querySelector("[data-faces]")?.append(faces(components));
});
