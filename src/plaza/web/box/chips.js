/** Many small buttons in their groups: cards to tap in, or moves. */

import { el } from "../kit/elements.js";
import { groupBy } from "../kit/groups.js";

/** @typedef {{group: string, label: string, value: any, colour: string, spent?: boolean}} Choice */

/** @param {Choice} choice @param {import("../kit/elements.js").Props} props */
export const chip = ({ label, colour }, props) =>
  el("button", { type: "button", class: "chip", "data-colour": colour || null, ...props }, label);

/** In full, where it stands apart from its group. @param {Choice} choice */
export const spelled = (choice) => (choice.colour ? { ...choice, label: `${choice.group} ${choice.label}` } : choice);

/** @param {Choice[]} choices @param {(choice: Choice) => unknown} choose */
export function chips(choices, choose) {
  const groups = [...groupBy(choices, ({ group }) => group)].map(([group, members]) =>
    el(
      "div",
      { role: "group", "aria-label": group || null, "data-arrows": true },
      group && !members[0].colour && el("small", {}, group),
      members.map((each) =>
        chip(each, { "aria-label": spelled(each).label, disabled: each.spent, onclick: () => choose(each) }),
      ),
    ),
  );
  return el("div", { class: "chips" }, groups);
}

/** Choices that were all among the last ones keep their places, so that none moves under a finger. @param {Choice[]} last @param {Choice[]} choices */
export function inPlace(last, choices) {
  /** @param {Choice} choice */
  const name = ({ group, label }) => `${group} ${label}`;
  const [before, now] = [new Set(last.map(name)), new Map(choices.map((each) => [name(each), each]))];
  const isFewer = choices.every((each) => before.has(name(each))) && 2 * choices.length > last.length;
  return isFewer ? last.map((each) => now.get(name(each)) ?? { ...each, spent: true }) : choices;
}
