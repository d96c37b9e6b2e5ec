/** A position in which the reader looks for the better move, and gets a reply to each try. */

import { el } from "../kit/elements.js";
import { inWins, putOutLight, showAdvice } from "./hints.js";

/** @import {Child} from "../kit/elements.js" */
/** @import {Named} from "../types.js" */
/** @typedef {Named & {verdict: "best" | "close" | "worse", reason: string | null, loss?: number}} Reply */

/**
 * @typedef {object} Exercise
 * @property {string} heading
 * @property {Child} task
 * @property {string[]} better
 * @property {(tried: string[]) => Promise<Reply>} judge
 * @property {(named: Named) => void} light
 * @property {() => void} [solved] Not called once the answer has been shown.
 * @property {() => Child} [onward] The way on from the answer.
 * @property {(() => void) | null} dismiss
 */

/** Returns what to do with a try, and how to stop. @param {Exercise} exercise */
export function setExercise({ heading, task, better, judge, light, solved, onward, dismiss }) {
  let [shown, stopped] = [false, false];
  const giveUp = () => {
    shown = true;
    return attempt(better);
  };
  const reveal = () => el("button", { class: "button", onclick: giveUp }, "Show me");

  /** @param {string[]} tried */
  async function attempt(tried) {
    putOutLight();
    const reply = await judge(tried);
    if (stopped) return;
    const { verdict, label, reason, loss = 0 } = reply;
    if (verdict === "best") {
      if (!shown) solved?.();
      const said = `${shown ? "The answer" : "Yes"}: ${label}.`;
      showAdvice({ heading: said, text: reason, mood: "right", actions: onward?.(), dismiss });
      return light(reply);
    }
    const cost = verdict === "close" ? "nearly as good, but there is better" : inWins(loss, "fewer");
    showAdvice({
      heading: `${label}: ${cost}.`,
      text: reason,
      aside: "Try again.",
      mood: "wrong",
      actions: reveal(),
      dismiss,
    });
  }

  showAdvice({ heading, text: task, actions: reveal(), dismiss });
  return {
    attempt,
    stop() {
      stopped = true;
    },
  };
}
