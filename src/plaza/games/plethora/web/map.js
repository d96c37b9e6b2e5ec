/** The city's map in the workshop: its spots and sites are set out by dragging, or by the arrow keys. */

import { el, svg } from "../../kit.js";
import { at, emblem, HEXAGON, piece } from "./art.js";
import { centreOf } from "./walls.js";

/** @typedef {{q: number, r: number, id?: string, name?: string, gem?: string}} Row */
/** @typedef {{spots: Row[], sites: Row[]}} Tables */

const [LEAST_RINGS, MOST_RINGS] = [4, 6];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number[]} space */
const ringOf = ([q, r]) => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));

/** @param {Row} row */
const spaceOf = ({ q, r }) => [Number(q) || 0, Number(r) || 0];

/** @param {Tables} tables @param {(tables: Tables) => void} change */
export function board(tables, change) {
  const rows = [...tables.spots, ...tables.sites];
  const rings = Math.min(MOST_RINGS, Math.max(LEAST_RINGS, ...rows.map((row) => ringOf(spaceOf(row)) + 1)));
  const span = Array.from({ length: 2 * rings + 1 }, (_, index) => index - rings);
  const spaces = span.flatMap((q) => span.map((r) => [q, r])).filter((space) => ringOf(space) <= rings);

  /** Whatever lay there takes its place. The Goldsmith stays. @param {Row} moved @param {number[]} space */
  function put(moved, [q, r]) {
    const isFree = ringOf([q, r]) > 0 && ringOf([q, r]) <= MOST_RINGS;
    /** @param {Row} row */
    const after = (row) =>
      row === moved ? { ...row, q, r } : `${spaceOf(row)}` === `${[q, r]}` ? { ...row, q: moved.q, r: moved.r } : row;
    change(isFree ? { ...tables, spots: tables.spots.map(after), sites: tables.sites.map(after) } : tables);
  }

  /** @param {PointerEvent} event */
  const under = ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());

  /** @param {Row} row @param {number} index */
  function placed(row, index) {
    const [q, r] = spaceOf(row);
    /** @typedef {PointerEvent & {currentTarget: SVGElement}} Drag */
    const props = {
      class: ["plethora-placed", row.gem && "plethora-site"],
      transform: at(...centreOf([q, r])),
      tabindex: 0,
      role: "button",
      "data-place": index,
      "aria-label": `${row.gem ? row.name || row.id : `Spot ${index + 1}`}, at ${q}, ${r}`,
      onpointerdown(/** @type {Drag} */ { currentTarget, pointerId }) {
        map.append(currentTarget); // above the others
        currentTarget.setPointerCapture(pointerId);
      },
      onpointermove(/** @type {Drag} */ event) {
        const { x, y } = under(event);
        if (event.currentTarget.hasPointerCapture(event.pointerId))
          event.currentTarget.setAttribute("transform", at(x, y));
      },
      onpointerup(/** @type {Drag} */ event) {
        const { x, y } = under(event);
        const far = (/** @type {number[]} */ space) => Math.hypot(centreOf(space)[0] - x, centreOf(space)[1] - y);
        put(row, spaces.toSorted((one, other) => far(one) - far(other))[0]);
      },
      onpointercancel: () => change(tables),
      onkeydown(/** @type {KeyboardEvent} */ event) {
        const step = ARROWS[event.key];
        if (!step) return;
        event.preventDefault();
        event.stopPropagation();
        put(row, [q + step[0], r + step[1]]);
      },
    };
    const mark = row.gem ? piece(row.gem, { transform: at(0, 0, 2) }) : svg("text", { y: 9 }, index + 1);
    return svg("g", props, svg("path", { d: HEXAGON }), mark);
  }

  const [width, height] = [centreOf([rings + 0.6, 0])[0], centreOf([0, rings + 0.7])[1]];
  const map = svg(
    "svg",
    {
      class: "plethora-map",
      viewBox: `${-width} ${-height} ${2 * width} ${2 * height}`,
      role: "group",
      "aria-label": "The map",
    },
    spaces.map((space) => svg("path", { d: HEXAGON, transform: at(...centreOf(space)) })),
    emblem({ name: "goldsmith", emblem: "goldsmith", gem: null }),
    rows.map(placed),
  );
  const help = el(
    "p",
    {},
    "Drag the numbered spots, where the shuffled tiles go, and the three sites. The arrow keys move them too.",
  );
  return { tables: ["spots", "sites"], picture: el("div", {}, help, map) };
}
