/** Plethora's small pictures. The drawings themselves are in emblems.svg and pieces.svg. */

import { el, svg } from "../../kit.js";

/** @import {Counts, Place} from "./types.js" */

export const HEXAGON = "M0-50 43.3-25v50L0 50-43.3 25v-50z";
export const FACE_NAMES = /** @type {Record<string, string>} */ ({
  step: "Arrow",
  stride: "Double arrow",
  gem: "Gemstone",
  figure: "Figure",
});
const SHIELD_COLOURS = ["#a8322f", "#2f5fa8", "#2f7548", "#6a3d96", "#96571a", "#1f6f78"];

/** @param {string} sheet @param {string} name @param {Record<string, any>} [props] */
const drawing = (sheet, name, props) =>
  svg("use", { class: "plethora-ink", href: new URL(`${sheet}.svg#${name}`, import.meta.url), ...props });

/** @param {string} name @param {Record<string, any>} [props] */
export const piece = (name, props) => drawing("pieces", name, props);

/** @param {number} x @param {number} y */
export const at = (x, y, scale = 1) => `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${scale})`;

/** A piece with a number on it, inside an SVG. @param {string} name @param {number | string} [figure] */
export const marked = (name, figure) => [
  piece(name),
  figure !== undefined && svg("text", { class: ["plethora-figure", `on-${name}`], y: name === "bag" ? 8 : 5 }, figure),
];

/** A piece that sits in a line of text. @param {string} name @param {number | string} [figure] */
export const token = (name, figure) =>
  svg("svg", { class: "plethora-token", viewBox: "-12.5 -12.5 25 25", "aria-hidden": true }, marked(name, figure));

/** Its picture, or for a tile that has none a shield with its initial. @param {Place} place */
export function emblem({ name, emblem: picture }) {
  if (picture) return [drawing("emblems", picture)];
  const letters = [...name];
  const colour = SHIELD_COLOURS[letters.reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % SHIELD_COLOURS.length];
  return [drawing("emblems", "shield", { color: colour }), svg("text", { class: "plethora-initial" }, letters[0])];
}

/** @param {Place} place */
export function ribbon({ name }) {
  const width = name.length - 0.4 * (name.match(/[fijlrt ]/g)?.length ?? 0); // in letters of the usual width
  const squeeze = width > 9 && { textLength: 72, lengthAdjust: "spacingAndGlyphs" };
  return [
    svg("path", { class: "plethora-ribbon", d: "M-39.5 13h79l-2 8 2 8h-79l2-8z" }),
    svg("text", { class: "plethora-name", y: 25.4, ...squeeze }, name),
  ];
}

/** A tile by itself. @param {Place} place */
export const tile = (place, named = false) =>
  svg(
    "svg",
    { class: "plethora-tile", viewBox: "-45 -52 90 104", "aria-hidden": true },
    emblem(place),
    svg("path", { class: "plethora-edge", d: HEXAGON }),
    named && ribbon(place),
  );

/** The seat's number is on it, so that colour is not the only sign. @param {number} seat */
export const pawn = (seat) =>
  svg(
    "g",
    { class: "plethora-pawn", style: { "--seat": `var(--seat-${seat})` } },
    piece("pawn"),
    svg("text", { class: "plethora-figure on-pawn", y: -2.5 }, seat + 1),
  );

/** @param {Node} figure A pawn or a noble. */
export const standing = (figure) =>
  svg("svg", { class: "plethora-standing", viewBox: "-13 -38 26 43", "aria-hidden": true }, figure);

/** A die as it is shown beside words. @param {string} face */
export const smallDie = (face) =>
  face === "all"
    ? el("span", { class: "plethora-die plethora-all", "aria-hidden": true }, "All 3 dice")
    : el("span", { class: "plethora-die" }, token(face));

/** One token for each thing counted. @param {Counts} counts */
export const tokens = (counts, prefix = "") =>
  Object.entries(counts).flatMap(([kind, count]) => Array.from({ length: count }, () => token(prefix + kind)));
