/** The faces of commission and nobility cards. */

import { capital, el } from "../../kit.js";
import { tile, token, tokens } from "./art.js";

/** @import {Bag, Commission, Components, Counts, Title} from "./types.js" */

/** The attributes that tell one thing to both the pointer and a screen reader. @param {...(string | false)} lines */
export function described(...lines) {
  const told = lines.filter((line) => line !== false && line !== "").map((line) => capital(String(line)));
  return { "aria-label": told.join(". "), "data-tip": told.join("\n") };
}

/** "2 pearl, 1 amber" @param {Counts} counts */
export const spelled = (counts) =>
  Object.entries(counts)
    .filter(([, count]) => count)
    .map(([kind, count]) => `${count} ${kind}`)
    .join(", ");

/** With a bag, the gemstones that it lacks are hollow. @param {Components} components @param {Commission} card @param {Bag} [bag] */
export function commissionFace({ places }, card, bag) {
  const gems = Object.entries(card.needs).flatMap(([gem, count]) => {
    const lacks = bag?.lacks[gem] ?? 0;
    const hollow = tokens({ [gem]: lacks }, "no-").map((each) => el("span", { class: `plethora-lacks-${gem}` }, each));
    return [...tokens({ [gem]: count - lacks }), ...hollow];
  });
  return el(
    "span",
    { class: "plethora-commission" },
    el("b", {}, places[card.tile].name),
    el("span", { class: "plethora-needs", style: { "--count": gems.length } }, gems),
    el(
      "span",
      { class: "plethora-reward" },
      tile(places[card.tile]),
      token("gold", card.gold),
      card.silver > 0 && token("silver", card.silver),
    ),
  );
}

/** A commission's back. @param {Counts} limits */
export const limitsFace = (limits) =>
  el(
    "span",
    { class: "plethora-commission" },
    el("b", {}, "Limits"),
    el(
      "span",
      { class: "plethora-lot plethora-limits" },
      Object.entries(limits).map(([gem, limit]) => el("span", {}, limit, token(gem))),
    ),
  );

/** @param {Counts} lot */
export const lotTokens = (lot) =>
  Object.entries(lot).map(([kind, count]) => {
    if (kind === "gold" || kind === "silver") return token(kind, count);
    return el("span", { class: "plethora-several" }, count > 1 && count, token(kind));
  });

/** @param {Title} card */
export function titleFace({ value, bonus, lot, times }) {
  const sale = [
    el("span", { class: "plethora-bonus" }, el("b", {}, `+${bonus}`), " for"),
    el("span", { class: "plethora-lot" }, lotTokens(lot)),
    el("span", { class: "plethora-bonus" }, times > 1 ? `up to ${times}×` : "once"),
  ];
  return el("span", { class: "plethora-title" }, token("nobility", value), bonus * times > 0 && sale);
}

/** @param {Title} card */
export const titleCard = (card) =>
  el("span", { role: "img", ...described(`Nobility ${card.value}`, card.terms) }, titleFace(card));
