/** The review of a followed game. It asks about one decision at a time, so closing it ends the work. */

import { asRefusal, operate } from "../api.js";
import { openDialog } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { render } from "../kit/render.js";
import { inWins } from "../table/hints.js";

/** @typedef {import("../replays/review.js").Verdict & {number: number}} Judged */

const LISTED = 3;

/** @param {Judged} judged */
function item({ number, best, better, other, gain, reason }) {
  const what = best
    ? `${better.label}: ${inWins(gain, "more")} than the next best.`
    : `${other.label}: ${inWins(gain, "fewer")}.`;
  return el(
    "li",
    {},
    el("small", {}, `Your decision ${number}`),
    el("p", {}, what),
    !best && el("b", {}, `Better: ${better.label}. `),
    reason,
  );
}

/** @param {{seen: object[]}} game @param {number[]} decisions Their places in `seen`. */
export async function showReview(game, decisions) {
  const { body } = openDialog({ title: "Review" });
  /** @type {Judged[]} */
  const found = [];
  for (const [done, index] of decisions.entries()) {
    if (!body.isConnected) return;
    const reply = await operate("box.verdict", { ...game, seen: game.seen.slice(0, index + 1) }).catch(asRefusal);
    if (reply.message) return render(body, el("p", { role: "alert" }, reply.message));
    if (reply.verdict) found.push({ ...reply.verdict, number: done + 1 });
    found.sort((one, two) => two.gain - one.gain);
    const [best, worst] = [found.find((each) => each.best), found.filter((each) => !each.best).slice(0, LISTED)];
    const isDone = done + 1 === decisions.length;
    render(
      body,
      !isDone && el("progress", { value: done + 1, max: decisions.length, "aria-label": "Weighing your decisions" }),
      el("h3", {}, "Your costliest decisions"),
      el("ol", { class: "verdicts" }, worst.map(item)),
      isDone && !worst.length && el("p", {}, "No move was clearly worse than the best that the search found."),
      best && [el("h3", {}, "Your best decision"), el("ul", { class: "verdicts" }, item(best))],
    );
  }
}
