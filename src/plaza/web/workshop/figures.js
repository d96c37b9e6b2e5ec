/** Win rates with their intervals, and the lab's findings. */

import { el } from "../kit/elements.js";
import { groupBy } from "../kit/groups.js";

/** @typedef {{value: number, low: number, high: number, expected: number, verdict: string | null, spelled: string}} Side */
/** @typedef {{name: string, sides: (Side | null)[]}} Rate */
/** @typedef {{topic: string, text: string, notable: boolean}} Finding */

const LEAST_REACH = 0.12; // a steady axis lets the intervals be seen to narrow
const SIDES = ["Unchanged", "Changed"];

/** @param {Rate[]} all */
export function rates(all) {
  const sides = all.flatMap((rate) => rate.sides).filter((side) => side !== null);
  const fair = sides[0].expected;
  const reach = Math.max(
    LEAST_REACH,
    ...sides.map(({ value }) => 0.04 + Math.ceil(Math.abs(value - fair) / 0.04) * 0.04),
  );
  const at = (/** @type {number} */ share) => `${Math.min(100, Math.max(0, 50 + (50 * (share - fair)) / reach))}%`;
  /** @param {Side | null} side @param {number} index @param {unknown[]} both */
  function bar(side, index, both) {
    const style = side && {
      "--low": at(side.low),
      "--at": at(side.value),
      "--high": at(side.high),
      "--fair": at(side.expected),
    };
    return el(
      "div",
      { class: ["rate", index > 0 && "changed"] },
      el("span", {}, both.length > 1 && SIDES[index]),
      el("span", { class: side ? "interval" : null, style }),
      el("b", {}, side?.spelled ?? "Not in it", side?.verdict && (side.verdict === "above" ? " ▲" : " ▼")),
    );
  }
  return el(
    "div",
    { class: "rates" },
    all.map((rate) =>
      el("div", { role: "group", "aria-label": rate.name }, el("h3", {}, rate.name), rate.sides.map(bar)),
    ),
    el(
      "p",
      { class: "help" },
      "Each bar is a 95% interval, and the line is a fair share. ▲ and ▼ are clearly off it, though watching until one appears makes a false alarm likelier.",
    ),
  );
}

/** @param {Finding[]} all */
export const findings = (all) =>
  el(
    "dl",
    { class: "findings" },
    [...groupBy(all, ({ topic }) => topic)].map(([topic, found]) => [
      el("dt", {}, topic),
      found.map(({ text, notable }) => el("dd", { class: notable && "notable" }, text)),
    ]),
  );
