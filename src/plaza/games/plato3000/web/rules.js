/** Draws the pictures and the table of researches on the rules page, from the default edition. */

import { capital, defaultComponents, el } from "../../kit.js";
import { gallery } from "./cards.js";

/** @type {import("./types.js").Components} */
const { cards, research } = await defaultComponents("plato3000");

for (const row of document.querySelectorAll("[data-cards]")) {
  row.append(gallery((row.getAttribute("data-cards") ?? "").split(" ").map((id) => cards[id])));
}
for (const { powers, text } of research) {
  const held = el("th", { scope: "row" }, powers.map(capital).join(" + ") || "None");
  document.getElementById("researches")?.append(el("tr", {}, held, el("td", {}, `${capital(text)}.`)));
}
// The pictures have pushed the rule that was asked for down the page.
document.querySelector(":target")?.scrollIntoView();
