/** Draws the pictures and the table of researches on the rules page. */

import { capital, el } from "../../kit.js";
import { showRules } from "../../rules/page.js";
import { gallery } from "./cards.js";
import { faces } from "./lobby.js";

showRules("plato3000", (/** @type {import("./types.js").Components} */ components) => {
  const cards = Object.values(components.cards);
  for (const row of document.querySelectorAll("[data-cards]")) {
    // Powers and kinds, as an edition chooses its own ids.
    const names = String(row.getAttribute("data-cards")).split(" ");
    row.append(gallery(names.flatMap((name) => cards.find(({ power, kind }) => [power, kind].includes(name)) ?? [])));
  }
  for (const { powers, text } of components.research) {
    const held = el("th", { scope: "row" }, powers.map(capital).join(" + ") || "None");
    document.getElementById("researches")?.append(el("tr", {}, held, el("td", {}, `${capital(text)}.`)));
  }
  document.querySelector("[data-faces]")?.append(faces(components));
});
