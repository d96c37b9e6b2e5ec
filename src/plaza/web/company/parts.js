/** Small parts that the waiting room and the table's company share. */

import { asRefusal } from "../api.js";
import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { duration } from "../kit/text.js";
import { showMessage } from "../table/messages.js";

/** @import {Party, Reply} from "../types.js" */
/** @import {Child, Props} from "../kit/elements.js" */

/** @param {unknown} error */
export const complain = (error) => showMessage(asRefusal(error).message);

/** A button whose refused request is explained. @param {Child} label @param {() => unknown} act @param {Props} [props] */
export function button(label, act, { primary, ...props } = {}) {
  // The second click of a double click would land on whatever the first put there.
  const onclick = (/** @type {MouseEvent} */ { detail }) => detail > 1 || Promise.resolve(act()).catch(complain);
  return el("button", { class: ["button", primary && "primary"], type: "button", onclick, ...props }, label);
}

/** @param {Party} party @param {Reply} table @param {number} seat */
function presence({ held }, { seats }, seat) {
  const { kind, taken, connected, stand_in, forfeit } = seats[seat];
  if (kind !== "human" || !taken) return null;
  const where = held.has(seat) ? (held.size > 1 ? "At this device" : "You") : connected ? "Connected" : "Away";
  if (forfeit) return `${forfeit === "time" ? "Out of time" : "Resigned"} · the ${stand_in} bot plays on`;
  return stand_in ? `${where} · the ${stand_in} bot is playing` : where;
}

/** @param {Party} party @param {Reply} table @param {number} seat @param {...Child} controls */
export function seatRow(party, table, seat, ...controls) {
  const { name, kind, taken, colour } = table.seats[seat];
  const style = { "--seat": `var(--player-${colour})` };
  return el(
    "li",
    { class: ["seat-row", !taken && "free"], "aria-label": `Seat ${seat + 1}` },
    el("span", { class: "avatar", style }, icon(kind === "human" ? "person" : "bot")),
    el(
      "span",
      { class: "sitter" },
      el("b", {}, taken ? name : "Free seat"),
      el("small", {}, presence(party, table, seat)),
    ),
    el("span", { class: "seat-controls" }, controls),
  );
}

/** What everyone agrees to by sitting down. @param {Reply} table */
export const tableTerms = ({ settings: { chat, hints, away_seconds, turn_seconds }, rated }) =>
  el(
    "ul",
    { class: "table-terms" },
    el("li", {}, `Chat is ${chat ? "on" : "off"}.`),
    el("li", {}, hints ? "Hints are on, for everyone." : "Hints are off."),
    turn_seconds && el("li", {}, `Each turn has ${duration(turn_seconds)}. Run out, and a bot plays on in your place.`),
    !(rated && turn_seconds) &&
      el("li", {}, `After ${duration(away_seconds)} away on your turn, the others may let a bot play for you.`),
    rated &&
      el("li", {}, "The game is rated. A bot that takes your place is a loss, and a take-back needs everyone’s leave."),
  );
