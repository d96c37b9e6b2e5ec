/** Draws the pictures of the rules page from the default edition. */

import { defaultComponents, el } from "../../kit.js";
import { smallDie, tile } from "./art.js";
import { commissionFace, described, titleCard } from "./cards.js";

/** @type {import("./types.js").Components} */
const components = await defaultComponents("plethora");
const { places, commissions, nobility } = components;

/** @param {string} id */
function picture(id) {
  if (id in nobility) return titleCard(nobility[id]);
  const face = id in places ? tile(places[id], true) : commissionFace(components, commissions[id]);
  return el("span", { role: "img", ...described((places[id] ?? commissions[id]).name) }, face);
}

for (const row of document.querySelectorAll("[data-pictures]")) {
  row.append(...String(row.getAttribute("data-pictures")).split(" ").map(picture));
}
for (const cell of document.querySelectorAll("[data-die]"))
  cell.prepend(smallDie(String(cell.getAttribute("data-die"))));
