/** A cover for any game: its initial on a card, in a colour that follows from its name. */

import { el, svg } from "../../kit.js";
import { editionTables, GAME } from "./text.js";

const HUE = [...GAME].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 7);

/** @param {number} lightness */
const shade = (lightness) => `oklch(${lightness} 0.09 ${HUE})`;

/** @param {number} turn @param {string} fill @param {...SVGElement} face */
const card = (turn, fill, ...face) =>
  svg(
    "g",
    { transform: `rotate(${turn} 150 380)` },
    svg("rect", { x: 88, y: 108, width: 124, height: 176, rx: 12, fill, stroke: "#0004", "stroke-width": 2 }),
    svg("rect", { x: 97, y: 117, width: 106, height: 158, rx: 6, fill: "none", stroke: "#d9a93f", "stroke-width": 2 }),
    face,
  );

export function cover() {
  const initial = { x: 150, y: 228, class: "plain-initial", fill: shade(0.36) };
  return svg(
    "svg",
    { viewBox: "0 0 300 360" },
    svg("rect", { width: 300, height: 360, fill: shade(0.33) }),
    [170, 135, 100].map((r, ring) => svg("circle", { cx: 150, cy: 190, r, fill: shade(0.38 + 0.05 * ring) })),
    card(-15, shade(0.28)),
    card(15, shade(0.28)),
    card(0, "#fbf3e0", svg("text", initial, GAME[0].toUpperCase())),
  );
}

/** @param {import("./text.js").Components} components */
export const faces = (components) => el("div", {}, editionTables(components));
