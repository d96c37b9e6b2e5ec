/** The hint button, and the note that compares two moves. */

import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { pointAt } from "./pointer.js";

/** @typedef {{move: string, label: string, chance: number}} Rated */
/** @typedef {{moves: Rated[], close: boolean}} Hint */

const note = el("div", { id: "advice", role: "status" });
byId("stage").after(note);
let position = "";

/** An estimate never claims certainty. @param {number} chance */
export const percent = (chance) => (chance < 0.01 ? "<1%" : chance > 0.99 ? ">99%" : `${Math.round(100 * chance)}%`);

export function clearAdvice() {
  note.replaceChildren();
  pointAt([]);
}

/** @param {[string, Rated][]} moves Each with its heading, the better first. @param {string} remark */
export function showAdvice(moves, remark) {
  const rows = moves.map(([heading, { label, chance }]) =>
    el("li", {}, el("span", {}, el("small", {}, heading), label), el("b", {}, percent(chance))),
  );
  const dismiss = el("button", { class: "tool", "aria-label": "Dismiss", onclick: clearAdvice }, icon("close"));
  note.replaceChildren(el("div", {}, moves.length > 0 && el("ol", {}, rows), el("p", {}, remark)), dismiss);
}

/** @param {() => Promise<Hint>} hint @param {(error: unknown) => void} report */
async function ask(hint, report) {
  const askedAt = position;
  showAdvice([], "Thinking…");
  try {
    const { moves, close } = await hint();
    if (askedAt !== position) return;
    const verdict = moves.length < 2 ? " No other move was worth weighing." : close ? " It is a close call." : "";
    const headed = moves.map((move, rank) => /** @type {[string, Rated]} */ ([rank ? "Next best" : "Best", move]));
    showAdvice(headed, `Your chance of winning, judged from what you can see.${verdict}`);
    pointAt([moves[0].move]);
  } catch (error) {
    clearAdvice();
    report(error);
  }
}

/** Also drops the hint for an earlier position. @param {import("../types.js").Table} table @param {import("./tools.js").Means} means */
export function hintTool({ version, seat, settings, legal_moves: legal }, { source: { hint }, report }) {
  if (!hint || !settings?.hints) return null;
  if (position !== `${version} ${seat}`) clearAdvice();
  position = `${version} ${seat}`;
  const props = { class: "tool", "data-key": "hint", "aria-label": "Hint", "data-tip": "Hint" };
  return legal.length > 1 && el("button", { ...props, onclick: () => ask(hint, report) }, icon("bulb"));
}
