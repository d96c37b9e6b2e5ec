/** Each team's chance of winning over the game. */

import { el, svg } from "../kit/elements.js";
import { percent } from "../table/hints.js";

/** @import {Outline} from "./navigator.js" */
/** @typedef {{move: number, chances: number[]}} Point */

const [WIDTH, HEIGHT, LEFT, MARGIN] = [340, 170, 32, 9];
const MARK = 18;
/** Colour alone never tells two lines apart. */
const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "4 5", "12 3"];

/** @param {number[]} team @param {number} number */
const stroke = (team, number) => ({
  class: "line",
  "stroke-dasharray": DASHES[number],
  style: { stroke: `var(--seat-${team[0]})` },
});

/**
 * @param {Outline} outline @param {Point[]} points @param {number} now The move on the table.
 * @param {number[]} marked The moves of the listed mistakes. @param {(move: number) => void} choose
 */
export function chart({ stops, setting: { teams, seats } }, points, now, marked, choose) {
  const last = Math.max(1, stops.length - 1);
  const x = (/** @type {number} */ move) => LEFT + (move / last) * (WIDTH - LEFT - MARGIN);
  const y = (/** @type {number} */ chance) => MARGIN + (1 - chance) * (HEIGHT - 3.5 * MARGIN);
  /** @param {number} move @param {string} kind */
  const upright = (move, kind) => svg("path", { class: kind, d: `M${x(move)} ${y(1)}V${y(0)}` });
  const grid = [0, 0.5, 1].map((chance) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(chance)}H${x(last)}` }),
    svg("text", { class: "scale", x: LEFT - 3, y: y(chance) + 3 }, `${100 * chance}%`),
  ]);
  const rounds = stops.map(({ round }, move) => move > 0 && round > stops[move - 1].round && upright(move, "grid"));
  const lines = teams.map((team, number) => {
    const corners = points.map(({ move, chances }) => `${x(move)},${y(chances[number])}`);
    return svg("polyline", { ...stroke(team, number), points: corners.join(" ") });
  });
  // Marks that would overlap stand side by side, each with a line to its move.
  const inOrder = marked.toSorted((one, two) => one - two);
  let edge = -Infinity;
  const spread = inOrder.map((move, nth) => {
    edge = Math.max(edge + MARK, Math.min(x(move), x(last) - MARK * (inOrder.length - 1 - nth)));
    return edge;
  });
  const marks = inOrder.map((move, nth) =>
    svg(
      "g",
      { class: "mark", transform: `translate(${spread[nth]} ${y(0) + 13})` },
      svg("path", { d: `M0 0L${x(move) - spread[nth]}-15` }),
      svg("circle", { r: 8 }),
      svg("text", { y: 4 }, marked.indexOf(move) + 1),
    ),
  );
  /** @param {MouseEvent & {currentTarget: Element}} event */
  const onclick = ({ clientX, currentTarget }) => {
    const box = currentTarget.getBoundingClientRect();
    choose(Math.round((((clientX - box.x) / box.width) * WIDTH - LEFT) / (x(1) - x(0))));
  };
  const nearest = points.findLast(({ move }) => move <= now);
  const legend = teams.map((team, number) =>
    el(
      "li",
      {},
      svg("svg", { viewBox: "0 0 24 6" }, svg("path", { ...stroke(team, number), d: "M0 3H24" })),
      el("span", {}, team.map((seat) => seats[seat].name).join(" and ")),
      el(
        "b",
        {},
        nearest &&
          (stops[nearest.move].to_move === null
            ? nearest.chances[number]
              ? "Won"
              : "Lost"
            : percent(nearest.chances[number])),
      ),
    ),
  );
  const frame = { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Chances of winning" };
  return [
    svg("svg", { ...frame, onclick }, grid, rounds, upright(now, "now"), svg("g", {}, lines), marks),
    el("ul", { class: "legend" }, legend),
  ];
}
