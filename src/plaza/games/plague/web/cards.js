/** Card faces, drawn from an edition's values. */

import { capital, signed, svg } from "../../kit.js";

/** @import {Card} from "./types.js" */

/** @type {Record<string, Record<string, string>>} */
const CREATURES = {
  animal: { red: "rat", green: "bird", blue: "fish" },
  beast: { red: "behemoth", green: "ziz", blue: "leviathan" },
};
/** A plain army card shows the first rank whose highest CV it does not pass. @type {[number, string][]} */
const RANKS = [
  [3, "peasant"],
  [6, "archer"],
  [11, "knight"],
  [Infinity, "king"],
];
const LONG_TITLE = 9;
const STAR = "m86 7 2.2 5.8L94 15l-5.8 2.2L86 23l-2.2-5.8L78 15l5.8-2.2z";

/** @param {string} sheet @param {string} name @param {Record<string, unknown>} [props] */
export const drawing = (sheet, name, props) =>
  svg("use", { href: new URL(`${sheet}.svg#${name}`, import.meta.url), ...props });

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
export const emblemAt = (suit, x, y, scale) =>
  drawing("heraldry", suit, { class: "plague-emblem", transform: `translate(${x} ${y}) scale(${scale})` });

/** A suit's emblem on a disc, as large as the text around it. @param {string} suit */
export const badge = (suit) =>
  svg(
    "svg",
    { class: `plague-badge plague-${suit}`, viewBox: "-14 -14 28 28", "aria-hidden": true },
    svg("circle", { r: 13 }),
    emblemAt(suit, 0, 0, 1),
  );

/** @param {Card} card @returns {[sheet: string, name: string]} */
function figureOf({ suit, power, cv }) {
  if (suit === "fortress") return ["creatures", suit];
  if (suit === "cleric") return ["figures", suit];
  if (suit === "plague") return ["figures", "doctor"];
  if (power) return power in CREATURES ? ["creatures", CREATURES[power][suit]] : ["figures", power];
  return ["figures", RANKS.find(([most]) => (cv ?? 0) <= most)?.[1] ?? ""];
}

/** @param {string} text @param {string} kind @param {number} x @param {number} y */
const figures = (text, kind, x, y) => svg("text", { class: [kind, `plague-digits-${text.length}`], x, y }, text);

/** @param {Card} card */
function caption(card) {
  const title = card.title ?? capital(card.suit);
  const squeezed = title.length >= LONG_TITLE && { textLength: 52, lengthAdjust: "spacingAndGlyphs" };
  const text = svg("text", { class: "plague-title", x: 64, y: 128.5, ...squeezed }, title);
  return card.title ? [drawing("heraldry", "ribbon"), text] : [svg("g", { class: "plague-untitled" }, text)];
}

/** @param {Card} card */
export function face(card) {
  const { vp } = card;
  const picture = svg(
    "svg",
    { x: 8, y: 7, width: 84, height: 110, viewBox: "-0.5 -20 94 123" },
    drawing(...figureOf(card), { class: "plague-figure" }),
  );
  return svg(
    "svg",
    { class: ["plague-face", `plague-${card.suit}`], viewBox: "0 0 100 140", "aria-hidden": true },
    drawing("heraldry", "card"),
    drawing("heraldry", "glass"),
    picture,
    drawing("heraldry", "frame"),
    card.power && card.power !== "animal" && svg("path", { class: "plague-star", d: STAR }),
    caption(card),
    drawing("heraldry", "shield"),
    card.cv === null
      ? svg("g", { class: "plague-charge" }, emblemAt(card.suit, 20.5, 20, 1.25))
      : figures(String(card.cv), "plague-cv", 20.5, 29),
    emblemAt(card.suit, 15.5, 51, 0.85),
    drawing("heraldry", "coin", { class: vp < 0 && "plague-debt", x: 19.5, y: 120.5 }),
    figures(signed(vp), vp < 0 ? "plague-vp plague-debt" : "plague-vp", 19.5, 127.5),
  );
}

export const back = () =>
  svg("svg", { class: "plague-face", viewBox: "0 0 100 140", "aria-hidden": true }, drawing("heraldry", "back"));

/** A card in words, for the eye that hovers and for screen readers. @param {Card} card */
export function described(card, remark = "") {
  const heading = `${capital(card.name)}, ${signed(card.vp)} VP`;
  const lines = [heading, card.text, remark].filter(Boolean);
  return { "aria-label": lines.join(". ").replaceAll("..", "."), "data-tip": lines.join("\n") };
}
