/** The keeps, the gemstone boards and the supplies: in full, and as the strip that stands for them on a small screen. */

import { capital, counted, el, openDialog } from "../../kit.js";
import { token } from "./art.js";
import { described, titleCard, titleFace } from "./cards.js";
import { movesOf } from "./offers.js";

/** @import {Scene} from "./types.js" */

/** @param {Scene} scene */
function nearness({ view }) {
  if (view.phase === "over") return "The game is over";
  return view.cards_to_go ? `${counted(view.cards_to_go, "more card")} to the end` : "This is the last turn";
}

/** A touch only shows the card. Its own button buys it. @param {Scene} scene @param {number} index @param {import("./types.js").Title} card */
function read(scene, index, card) {
  const [move, offer] = [`ennoble ${index + 1}`, scene.controls.keeps[index + 1]];
  const bonus = card.bonus * card.times > 0 ? ` At the end, what you still hold can earn more: ${card.terms}.` : "";
  const words = el("p", {}, `It is worth ${card.value} nobility, and the most nobility wins.${bonus}`);
  const onclick = () => close(offer ? scene.take(offer) : scene.attempt(move));
  const props = { class: "button primary", "data-moves": offer && move, "aria-disabled": !offer, onclick };
  const { close } = openDialog({
    title: `Keep ${index + 1}`,
    body: el("div", { class: "plethora-gallery" }, titleCard(card), words),
    actions: scene.table.seat !== null && el("button", props, `Buy for ${scene.components.keep_prices[index]} gold`),
  });
}

/** @param {Scene} scene */
export function keeps(scene) {
  const { view, components, controls } = scene;
  const cards = components.keep_prices.map((price, index) => {
    const card = components.nobility[view.keeps[index] ?? ""];
    const offer = controls.keeps[index + 1];
    const props = {
      class: ["keep", offer && "live"],
      "aria-disabled": !card,
      "data-moves": offer?.moves[0],
      ...(card
        ? described(`Keep ${index + 1}: nobility ${card.value}, for ${price} gold`, card.terms)
        : described(`Keep ${index + 1} is empty`)),
      onclick: () => (card ? read(scene, index, card) : scene.attempt(`ennoble ${index + 1}`)),
    };
    return el(
      "button",
      props,
      el("span", { class: "niche" }, card && titleFace(card)),
      el("span", { class: "tower" }, el("small", {}, index + 1), token("gold", price)),
    );
  });
  return el(
    "section",
    { class: "keeps panel" },
    el(
      "header",
      {},
      el("h2", {}, "The keeps"),
      el("span", { class: view.cards_to_go <= 2 && "urgent" }, nearness(scene)),
    ),
    el("div", { "data-arrows": true }, cards),
  );
}

/** @param {Scene} scene */
export function gemBoards({ view, components }) {
  const prices = components.gem_prices;
  const rows = Object.entries(view.stock).map(([gem, stock]) => {
    const limit = view.limits?.[gem];
    const words = described(
      `${stock} ${gem} for sale`,
      stock > 0 && `The next costs ${view.prices[gem]} silver`,
      limit !== undefined && `The top card allows ${limit} a purchase`,
    );
    const spaces = prices.map((_, space) =>
      el("span", { class: "socket" }, space >= prices.length - stock && token(gem)),
    );
    return el(
      "div",
      { role: "img", ...words },
      el("b", {}, capital(gem)),
      spaces,
      el("b", { class: "limit" }, `×${limit ?? "?"}`),
    );
  });
  const heads = el(
    "div",
    { class: "prices", "aria-hidden": true },
    el("span", {}, "Price"),
    prices.map((price) => token("silver", price)),
    el("span", {}, "Limit"),
  );
  const { gold, silver } = view.supply;
  const supply = el(
    "span",
    { role: "img", ...described("The supply", `${gold} gold and ${silver} silver`) },
    "Supply ",
    token("gold", gold),
    token("silver", silver),
  );
  return el(
    "section",
    { class: "gems panel", style: { "--spaces": prices.length } },
    el("header", {}, el("h2", {}, "Gemstones"), supply),
    heads,
    rows,
  );
}

/** @param {Scene} scene */
const openMarket = (scene) =>
  scene.sheet("The market", (now) => el("div", { class: "market picture" }, keeps(now), gemBoards(now)));

/** @param {Scene} scene */
export function marketStrip(scene) {
  const { view, components } = scene;
  const towers = components.keep_prices.map((price, index) => {
    const card = components.nobility[view.keeps[index] ?? ""];
    return el(
      "span",
      { class: ["turret", !card && "sold"] },
      card && [token("nobility", card.value), token("gold", price)],
    );
  });
  const words = described("The market", "Keeps, gemstone boards and supplies", nearness(scene));
  return el(
    "button",
    { class: "strip", ...words, onclick: () => openMarket(scene) },
    towers,
    el("span", { class: "more" }, el("b", {}, "Market"), view.cards_to_go ? `${view.cards_to_go} to go` : "last turn"),
  );
}

/** Leads to the keeps while a card can be bought. @param {Scene} scene */
export function keepsButton(scene) {
  const offers = Object.values(scene.controls.keeps);
  if (!offers.length || scene.die !== null) return null;
  return el(
    "button",
    { class: "offer ennoble", "data-moves": movesOf(offers), onclick: () => openMarket(scene) },
    token("nobility"),
    el("span", {}, el("b", {}, "Buy nobility"), el("small", {}, `${counted(offers.length, "card")} within your means`)),
  );
}
