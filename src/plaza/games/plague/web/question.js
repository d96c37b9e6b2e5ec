/** The choice that a winning card's power offers. */

import { avatar, el, shortName, signed } from "../../kit.js";
import { face } from "./cards.js";

/** @import {Scene} from "./types.js" */

/** @param {Scene} scene @param {string} move */
function answer({ table, components, attempt }, move) {
  /** @type {{card?: string, seat?: number, caption?: string, vp?: number}} */
  const { card, seat, caption, vp } = table.controls.answers[move];
  return el(
    "button",
    {
      class: "answer",
      "aria-label": table.labels[move],
      "data-tip": table.labels[move],
      "data-moves": move,
      "data-autofocus": move === table.legal_moves[0],
      onclick: () => attempt(move),
    },
    card ? face(components.cards[card]) : avatar(table, seat ?? 0),
    el("span", {}, caption ?? shortName(table, seat ?? 0)),
    vp !== undefined && el("b", {}, `${signed(vp, "+")} VP`),
  );
}

/** @param {Scene} scene */
export function question(scene) {
  const { title } = scene.table.controls;
  const answers = scene.legal.map((move) => answer(scene, move));
  return el(
    "div",
    { class: "question", role: "group", "aria-label": title },
    el("h2", {}, title),
    el("div", { class: "answers", "data-arrows": true, style: { "--count": answers.length } }, answers),
  );
}
