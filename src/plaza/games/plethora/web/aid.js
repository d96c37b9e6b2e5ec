/** The player aid: the path to nobility, and the faces of the dice. */

import { counted, el } from "../../kit.js";
import { piece, smallDie, standing, token } from "./art.js";

/** @import {Components} from "./types.js" */

/** @param {[Node | Node[], string, string]} line */
const item = ([picture, name, text]) =>
  el("li", {}, el("span", { class: "sign" }, picture), el("span", {}, el("b", {}, name), ` ${text}`));

/** @param {Components} components */
export function aid({ constants }) {
  /** @type {[Node | Node[], string, string][]} */
  const path = [
    [
      standing(piece("noble")),
      "Noble.",
      `Ask for a rendezvous: ${constants.rendezvous_fee} silver for each commission you hold.`,
    ],
    [token("rendezvous"), "Rendezvous.", `Go there, draw ${constants.commission_draw} cards, and keep a commission.`],
    [token("any"), "Commission.", "Fill its bag at the three sites on the wall."],
    [token("gold"), "Delivery.", "Take the full bag to its tile, for gold and silver."],
    [token("nobility"), "Nobility.", "Spend gold at any noble. The most nobility wins."],
  ];
  /** @type {[Node | Node[], string, string][]} */
  const dice = [
    [smallDie("step"), "Arrow.", "Move 1 space."],
    [smallDie("stride"), "Double arrow.", `Move up to ${counted(constants.stride_length, "space")}.`],
    [smallDie("gem"), "Gemstone.", "Buy at a site, or shift between bags."],
    [smallDie("figure"), "Figure.", "Move 1, buy, or pick up silver."],
    [el("span", { class: "plethora-die" }, "×2"), "Any two.", `Take ${constants.forfeit_silver} silver.`],
    [smallDie("all"), "All three.", "Act as one figure."],
  ];
  const limits = `Hold at most ${constants.silver_limit} silver; the Goldsmith gives up to ${constants.goldsmith_silver} for 1 gold. \
The game ends with the turn that leaves ${counted(constants.cards_left_at_end, "nobility card")}.`;
  return el(
    "div",
    { class: "aid" },
    el("ol", { "aria-label": "The path to nobility" }, path.map(item)),
    el("ul", { "aria-label": "The dice" }, dice.map(item)),
    el("p", {}, limits),
  );
}
