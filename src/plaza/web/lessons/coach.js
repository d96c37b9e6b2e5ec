/** The strip above a lesson's table: where the learner is, what the coach says, and the way on. */

import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";

/** @typedef {"asks" | "nudges" | "again" | "done"} Mood */
/** @typedef {{label: string, act: () => void, aside?: boolean}} WayOn */

/** @type {Record<Mood, Parameters<typeof icon>[0]>} */
const ICONS = { asks: "rules", nudges: "bulb", again: "undo", done: "check" };

/** @param {{title: string, step: number, steps: number}} place @param {Mood} mood @param {string} text @param {WayOn} [way] */
export function showCoach({ title, step, steps }, mood, text, way) {
  const pips = Array.from({ length: steps }, (_, index) => el("i", { class: index <= step && "reached" }));
  const heading = el("h2", {}, icon(ICONS[mood]), `${title} · ${step + 1} of ${steps}`, el("span", {}, pips));
  const button = way && el("button", { class: ["button", !way.aside && "primary"], onclick: way.act }, way.label);
  render(
    byId("coach"),
    el(
      "section",
      { class: "coach", "data-mood": mood, "aria-label": "Lesson" },
      el("div", {}, heading, el("p", { role: "status" }, text)),
      button,
    ),
  );
  if (way && !way.aside) byId("coach").querySelector("button")?.focus();
}
