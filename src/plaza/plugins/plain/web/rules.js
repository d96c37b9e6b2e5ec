/** Fills the rules page with what the game's author wrote. */

import { byId } from "../../kit/elements.js";
import { showRules } from "../../rules/page.js";
import { editionTables, GAME, moveList, rulesText } from "./text.js";

showRules(GAME, (/** @type {import("./text.js").Components} */ components) => {
  document.title = `How to play ${components.title} · Plaza`;
  byId("title").textContent = components.title;
  byId("tagline").textContent = components.tagline;
  byId("most-moves").textContent = components.most_moves.toLocaleString("en");
  byId("rules").append(...rulesText(components));
  byId("move-list").append(moveList(components));
  byId("components").append(...editionTables(components));
});
