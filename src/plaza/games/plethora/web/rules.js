/** Draws the pictures of the rules page. */

import { el } from "../../kit.js";
import { showRules } from "../../rules/page.js";
import { smallDie, tile } from "./art.js";
import { commissionFace, described, titleCard } from "./cards.js";
import { faces } from "./lobby.js";

/** @import {Components} from "./types.js" */

/** Nothing, if the edition has no such thing. @param {Components} components @param {string} id */
function picture(components, id) {
  const { places, commissions, nobility } = components;
  if (id in nobility) return titleCard(nobility[id]);
  if (!(id in places || id in commissions)) return [];
  const face = id in places ? tile(places[id], true) : commissionFace(components, commissions[id]);
  return el("span", { role: "img", ...described((places[id] ?? commissions[id]).name) }, face);
}

showRules("plethora", (components) => {
  for (const row of document.querySelectorAll("[data-pictures]")) {
    const ids = String(row.getAttribute("data-pictures")).split(" ");
    row.append(...ids.flatMap((id) => picture(components, id)));
  }
  for (const cell of document.querySelectorAll("[data-die]"))
    cell.prepend(smallDie(String(cell.getAttribute("data-die"))));
  document.querySelector("[data-faces]")?.append(faces(components));
});
