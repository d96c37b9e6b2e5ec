/** The review. The page asks the server one small question at a time, so closing it ends the work. */

import { asRefusal, operate } from "../api.js";
import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { percent, showAdvice } from "../table/hints.js";
import { placeName } from "./bar.js";
import { chart } from "./chart.js";

/** @import {Navigator, Outline} from "./navigator.js" */
/** @import {Rated} from "../table/hints.js" */
/** @typedef {{made: Rated, better: Rated, loss: number, error: number}} Mistake */

const MOST_POINTS = 60;
const LISTED = 3;

/** @param {string} id @param {Outline} outline @param {Navigator} navigator */
export function createReview(id, outline, { place, go }) {
  const { stops, setting } = outline;
  const panel = el("section", { id: "review", "aria-label": "Review" });
  const count = Math.min(MOST_POINTS, stops.length);
  const plotted = Array.from({ length: count }, (_, nth) => Math.round((nth * (stops.length - 1)) / (count - 1 || 1)));
  /** @type {import("./chart.js").Point[]} */
  const points = [];
  /** @type {Map<number, Mistake | null>} */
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
    else judged.set(move, (await operate("replay.mistake", { id, upto })).mistake);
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

  /** @param {{move: number} & Mistake} mistake @param {number} rank */
  function row({ move, made, better, loss, error }, rank) {
    const cost = `${percent(loss)} ± ${Math.ceil(200 * error)}`;
    const onclick = () => {
      go({ move });
      document.body.classList.remove("side-open");
      showAdvice(
        [
          ["Better", better],
          ["Played", made],
        ],
        "The chance of winning, judged on what this seat knew.",
      );
    };
    const lines = [
      el("small", {}, `${placeName(outline, move)} · cost ${cost}`),
      el("span", {}, `Played: ${made.label}`),
      el("b", {}, `Better: ${better.label}`),
    ];
    return el("li", {}, el("button", { onclick }, el("i", {}, rank + 1), el("span", {}, lines)));
  }

  function draw() {
    const { seat, move: now } = place();
    const own = decisions();
    const [done, all] = [points.length + own.filter((move) => judged.has(move)).length, count + own.length];
    const worst = own
      .flatMap((move) => [judged.get(move)].flatMap((mistake) => (mistake ? [{ move, ...mistake }] : [])))
      .sort((one, two) => two.loss - one.loss)
      .slice(0, LISTED);
    const marked = worst.map(({ move }) => move);
    const clean = done === all && !worst.length && "No move was clearly worse than the best that the search found.";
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
      el("h3", {}, seat === null ? "Decisions" : `${setting.seats[seat].name}’s costliest decisions`),
      done < all &&
        el("label", {}, `Weighing position ${done + 1} of ${all}…`, el("progress", { value: done, max: all })),
      el("ol", {}, worst.map(row)),
      el("p", { role: "status" }, trouble || (seat === null ? "Choose a seat’s eyes to see its decisions." : clean)),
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
