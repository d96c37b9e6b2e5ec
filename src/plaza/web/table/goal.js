/** The line that says what the reader is working towards, until they turn it off. */

import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { setting } from "../kit/settings.js";
import { knowsLongPress } from "../kit/tips.js";

export const showsGoal = setting("goal", /** @type {boolean} */ (true));

const byTouch = matchMedia("(hover: none) and (height >= 480px)");
const line = el("div", { id: "goal" });
byId("stage").before(line);

/** @param {import("../types.js").Scene["goal"]} goal @param {() => void} turnOff */
export function showGoal(goal, turnOff) {
  const off = el("button", { "aria-label": "Hide the goal", onclick: turnOff }, icon("close"));
  const tip = byTouch.matches && !knowsLongPress.get() && el("small", {}, "Hold a finger on anything to read it.");
  render(line, goal && [icon("flag"), el("p", {}, goal.text, tip), off]);
}
