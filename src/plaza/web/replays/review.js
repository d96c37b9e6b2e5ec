/** The review. The page asks the server one small question at a time, so closing it ends the work. */

import { asRefusal, operate } from "../api.js";
import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { listed } from "../kit/text.js";
import { inWins, percent } from "../table/hints.js";
import { placeName } from "./bar.js";
import { chart } from "./chart.js";

/** @import {Navigator, Outline} from "./navigator.js" */
/** @import {Rated} from "../table/hints.js" */
/** @typedef {{best: boolean, better: Rated, other: Rated, gain: number, reason: string | null, clue: string | null}} Verdict */
/** @typedef {Verdict & {move: number}} Judged */

const MOST_POINTS = 60;
const LISTED = 3;

/** @param {string} id @param {Outline} outline @param {Navigator} navigator */
export function createReview(id, outline, { place, go, practise, explain }) {
  const { stops, setting } = outline;
  const panel = el("section", { id: "review", "aria-label": "Review" });
  const count = Math.min(MOST_POINTS, stops.length);
  const plotted = Array.from({ length: count }, (_, nth) => Math.round((nth * (stops.length - 1)) / (count - 1 || 1)));
  /** @type {import("./chart.js").Point[]} */
  const points = [];
  /** @type {Map<number, Verdict | null>} */
  const judged = new Map();
  let working = false;
  let trouble = "";

  const decisions = () =>
    stops.flatMap(({ to_move, choices }, move) => (to_move === place().seat && choices > 1 ? [move] : []));

  /** Whether there was a question left. */
  async function askOne() {
    const move = plotted[points.length] ?? decisions().find((decision) => !judged.has(decision));
    if (move === undefined) return false;
    const { upto } = stops[move];
    if (points.length < count) points.push({ move, ...(await operate("replay.chances", { id, upto })) });
    else judged.set(move, (await operate("replay.verdict", { id, upto })).verdict);
    return true;
  }

  async function work() {
    if (working) return;
    [working, trouble] = [true, ""];
    try {
      while (panel.isConnected && (await askOne())) draw();
    } catch (error) {
      trouble = `${asRefusal(error).message} Press Review to go on.`;
    }
    working = false;
    draw();
  }

  /** @param {string | number} mark @param {Node[]} lines @param {() => void} open */
  function entry(mark, lines, open) {
    const onclick = () => {
      document.body.classList.remove("side-open");
      open();
    };
    return el("li", {}, el("button", { onclick }, el("i", {}, mark), el("span", {}, lines)));
  }

  /** It does not name the better move, as that is the exercise. @param {Judged} mistake @param {number} rank */
  function mistakeEntry(mistake, rank) {
    const { move, other, gain, clue } = mistake;
    const lines = [
      el("small", {}, `${placeName(outline, move)} · ${inWins(gain, "fewer")}`),
      el("b", {}, other.label),
      el("span", {}, clue),
      el("u", {}, "Find the better move"),
    ];
    return entry(rank + 1, lines, () => practise(mistake));
  }

  /** @param {Judged} best */
  function bestEntry(best) {
    const lines = [
      el("small", {}, `${placeName(outline, best.move)} · ${inWins(best.gain, "more")} than the next best`),
      el("b", {}, best.better.label),
      el("span", {}, best.reason),
    ];
    return entry("★", lines, () => explain(best));
  }

  /** The steepest rise for whoever was ahead at the end. */
  function turnEntry() {
    const { chances } = points[points.length - 1];
    const team = chances.indexOf(Math.max(...chances));
    const rises = points.slice(1).map((point, index) => point.chances[team] - points[index].chances[team]);
    const steepest = rises.indexOf(Math.max(...rises));
    const [from, to] = points.slice(steepest);
    const who = listed(setting.teams[team].map((seat) => setting.seats[seat].name));
    const [before, after] = [from, to].map((point) => percent(point.chances[team]));
    const end = stops[to.move].to_move === null ? "a win" : after;
    const lines = [
      el("small", {}, `${placeName(outline, from.move)} to ${to.move}`),
      el("span", {}, `The chance for ${who} rose from ${before} to ${end}.`),
    ];
    return entry("↗", lines, () => go({ move: from.move }));
  }

  function draw() {
    const { seat, move: now } = place();
    const own = decisions();
    const [done, all] = [points.length + own.filter((move) => judged.has(move)).length, count + own.length];
    const verdicts = own
      .flatMap((move) => [judged.get(move)].flatMap((verdict) => (verdict ? [{ move, ...verdict }] : [])))
      .sort((one, two) => two.gain - one.gain);
    const [best, worst] = [verdicts.find((each) => each.best), verdicts.filter((each) => !each.best).slice(0, LISTED)];
    const marked = worst.map(({ move }) => move);
    const clean = done === all && !worst.length && "No move was clearly worse than the best that the search found.";
    const whose = seat === null ? "" : `${setting.seats[seat].name}’s`;
    render(
      panel,
      el(
        "h2",
        {},
        "Review",
        el("button", { class: "tool", "aria-label": "Close the review", onclick: close }, icon("close")),
      ),
      el("h3", {}, "Chance of winning, to an onlooker"),
      chart(outline, points, now, marked, (move) => go({ move })),
      el("h3", {}, whose ? `${whose} costliest decisions` : "Decisions"),
      done < all &&
        el("label", {}, `Weighing position ${done + 1} of ${all}…`, el("progress", { value: done, max: all })),
      el("ol", { class: "mistakes" }, worst.map(mistakeEntry)),
      el("p", { role: "status" }, trouble || (seat === null ? "Choose a seat’s eyes to see its decisions." : clean)),
      best && [el("h3", {}, `${whose} best decision`), el("ol", {}, bestEntry(best))],
      count > 1 && points.length === count && [el("h3", {}, "Where the game turned"), el("ol", {}, turnEntry())],
    );
  }

  function close() {
    panel.remove();
    document.body.classList.remove("side-open");
  }

  function refresh() {
    if (!panel.isConnected) return;
    draw();
    work();
  }

  function open() {
    byId("side").prepend(panel);
    document.body.classList.add("side-open");
    refresh();
  }

  return { open, refresh };
}
