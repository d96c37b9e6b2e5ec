/** The hint button, and the coach's note. The note has a place of its own, so it never hides the cards it speaks of. */

import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { counted } from "../kit/text.js";
import { pointAt, pointAtGesture } from "./pointer.js";

/** @import {Child} from "../kit/elements.js" */
/** @import {GameTable, Named, Table} from "../types.js" */
/** @typedef {Named & {chance: number}} Rated */
/** @typedef {{moves: Rated[], close: boolean, reason: string | null}} Hint */

const note = el("div", { id: "advice", role: "status" });
byId("stage").before(note);
let position = "";
let unlight = () => {};

/** An estimate never claims certainty. @param {number} chance */
export const percent = (chance) => (chance < 0.01 ? "<1%" : chance > 0.99 ? ">99%" : `${Math.round(100 * chance)}%`);

/** "about 7 fewer wins in 100" @param {number} chance @param {"more" | "fewer"} way */
export const inWins = (chance, way) => `about ${counted(Math.max(1, Math.round(100 * chance)), `${way} win`)} in 100`;

export function putOutLight() {
  pointAt([]);
  unlight();
  unlight = () => {};
}

export function clearAdvice() {
  note.replaceChildren();
  putOutLight();
}

/** Lights what makes exactly that gesture. @param {GameTable} game @param {Named} named */
export function light(game, named) {
  if (!game.prepare) return pointAt([named.move]);
  game.prepare(named);
  unlight = () => game.prepare?.(null);
  pointAtGesture(named.gesture);
}

/** @param {{heading: string, text?: Child, aside?: Child, mood?: "right" | "wrong", actions?: Child, dismiss?: (() => void) | null}} parts */
export function showAdvice({ heading, text, aside, mood, actions, dismiss = clearAdvice }) {
  const words = el("p", {}, el("b", {}, heading), " ", text, " ", aside && el("small", {}, aside));
  const close = dismiss && el("button", { class: "tool", "aria-label": "Dismiss", onclick: dismiss }, icon("close"));
  note.dataset.mood = mood ?? "";
  note.replaceChildren(el("div", { tabindex: 0 }, words), el("span", {}, actions, close));
}

/** @param {Hint} hint */
function odds({ moves: [best, next], close }) {
  const chance = `You then win ${percent(best.chance)} of games.`;
  if (!next) return chance;
  const gap = close ? "nearly as good" : inWins(best.chance - next.chance, "fewer");
  return `${chance} Next best: ${next.brief} (${gap}).`;
}

/** @param {() => Promise<Hint>} ask @param {import("./tools.js").Means} means */
async function giveHint(ask, { game, report }) {
  const askedAt = position;
  showAdvice({ heading: "Thinking…" });
  try {
    const hint = await ask();
    if (askedAt !== position) return;
    showAdvice({ heading: `${hint.moves[0].label}.`, text: hint.reason, aside: odds(hint) });
    light(game, hint.moves[0]);
  } catch (error) {
    clearAdvice();
    report(error);
  }
}

/** Also drops the hint for an earlier position. @param {Table} table @param {import("./tools.js").Means} means */
export function hintTool({ version, seat, settings, over, legal_moves: legal }, means) {
  const { hint } = means.source;
  if (!hint || !settings?.hints) return null;
  if (position !== `${version} ${seat}`) clearAdvice();
  position = `${version} ${seat}`;
  const why = legal.length
    ? "You have only one move, so there is nothing to weigh."
    : "A hint must wait for your turn.";
  const onclick = () => (legal.length > 1 ? giveHint(hint, means) : means.say(why));
  const props = { class: "tool", "data-key": "hint", "aria-label": "Hint", "data-tip": "Hint", onclick };
  return seat !== null && !over && el("button", { ...props, "aria-disabled": legal.length < 2 }, icon("bulb"));
}
