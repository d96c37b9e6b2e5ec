/** The lie of the land: where each hexagon goes, and the wall and country round whatever shape an edition has. */

import { svg } from "../../kit.js";
import { at, piece } from "./art.js";

/** @typedef {[number, number]} Point */

const SPACING = 53;
const SITES = 3;
const CORNERS = [0, 1, 2, 3, 4, 5].map((corner) => (corner * Math.PI) / 3);

/** @param {number[]} spot Axial coordinates. @returns {Point} */
export const centreOf = ([q, r]) => [SPACING * Math.sqrt(3) * (q + r / 2), SPACING * 1.5 * r];

/** @param {number[][]} spots @param {number} radius @returns {Point[]} */
const cornersOf = (spots, radius) =>
  spots
    .map(centreOf)
    .flatMap(([x, y]) =>
      CORNERS.map((turn) => /** @type {Point} */ ([x + radius * Math.sin(turn), y - radius * Math.cos(turn)])),
    );

/** The convex hull, by Andrew's monotone chain. @param {Point[]} points */
function hull(points) {
  const sorted = points.toSorted((a, b) => Math.round(a[0] - b[0]) || a[1] - b[1]);
  /** @param {Point[]} run */
  const half = (run) => {
    /** @type {Point[]} */
    const chain = [];
    for (const [x, y] of run) {
      while (chain.length > 1) {
        const [[ax, ay], [bx, by]] = chain.slice(-2);
        if ((bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1) break;
        chain.pop();
      }
      chain.push([x, y]);
    }
    return chain.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** The last spots are the sites, which stand in the wall like gates. @param {number[][]} spots */
export function landOf(spots) {
  const towers = hull(cornersOf(spots.slice(0, -SITES), 64));
  const all = [...cornersOf(spots.slice(-SITES), 53), ...cornersOf(spots.slice(0, -SITES), 77)];
  const [left, top] = [0, 1].map((axis) => Math.min(...all.map((point) => point[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...all.map((point) => point[axis])));
  return { towers, sites: spots.slice(-SITES).map(centreOf), left, top, width: right - left, height: bottom - top };
}

/** @typedef {ReturnType<typeof landOf>} Land */

/** A patch of sea, heath or rock that spreads outwards from a site. @param {Point} site @param {number} index */
function surroundings([x, y], index) {
  const transform = `${at(x, y)} rotate(${((Math.atan2(y, x) * 180) / Math.PI + 90).toFixed(0)})`;
  const shore =
    "M-1200-900V-80Q-520-150-400-50-330 5-250-5-170-10-110 40 0 90 110 40 150 5 215 0 290-10 285-90 280-200 420-260V-900z";
  const patch = "M-150 10Q-160-70-70-90-20-135 60-100 160-80 145 10 0 110-150 10";
  const waves = [-300, -200, -115, 75, 140, 205].map((wave, n) => `M${wave} ${n % 2 ? -12 : -48}q6-7 12 0t12 0 12 0`);
  return svg(
    "g",
    { class: ["sea", "heath", "rock"][index], transform },
    svg("path", { d: index ? patch : shore }),
    index === 0 && svg("path", { class: "waves", d: waves.join("") }),
  );
}

/** What lies under the tiles. @param {Land} land */
export function country({ towers, sites }) {
  const d = `M${towers.map((point) => point.map(Math.round).join(" ")).join("L")}z`;
  const [[seaX, seaY]] = sites;
  const woods = towers
    .flatMap(([x, y], index) =>
      [1.22, 1.5 + (index % 3) * 0.2].map((far, row) => [x * far - y * row * 0.2, y * far + x * row * 0.2]),
    )
    .filter(([x, y]) => x * seaX + y * seaY < 0.55 * (seaX ** 2 + seaY ** 2));
  return svg(
    "g",
    { class: "country" },
    sites.map(surroundings),
    sites
      .slice(1)
      .map(([x, y]) =>
        piece("crags", { transform: at(x * 1.08 - y * 0.42 * Math.sign(x), y * 1.08 + Math.abs(x) * 0.42, 1.3) }),
      ),
    woods.map(([x, y]) => piece("trees", { transform: at(x, y + 10) })),
    ["wall-shadow", "wall", "battlements", "wall-walk"].map((part) => svg("path", { class: part, d })),
  );
}

/** A pennant flies for each nobility card that is still for sale. @param {Land} land @param {unknown[]} keeps */
export const keepTowers = ({ towers }, keeps) =>
  svg(
    "g",
    { class: "towers" },
    towers.map(([x, y], keep) =>
      svg("g", { transform: at(x, y, 0.9) }, !!keeps[keep] && piece("pennant"), piece("tower")),
    ),
  );
