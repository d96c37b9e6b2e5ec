/** The middle of the table: the Draw Deck between its two discards. */

import { counted, el, openDialog } from "../../kit.js";
import { described, face, lookOf, saying } from "./cards.js";

/** @import {PileName, Scene} from "./types.js" */

const TITLES = { research: "Research Discard", scrap: "Scrap Discard" };

/** @param {Scene} scene */
export const piles = (scene) =>
  el("div", { class: "piles" }, drawDeck(scene), discard(scene, "research"), discard(scene, "scrap"));

/** @param {Scene} scene */
function drawDeck({ table, view, components, shell }) {
  const live = table.legal_moves.includes("research");
  const under = view.under_deck.map((id) => components.cards[id]);
  const words = saying(
    `Draw Deck: ${counted(view.deck_size, "card")}`,
    live ? table.labels.research : "",
    under.length ? `At the bottom, in the order they will come: ${under.map((card) => card.name).join(", ")}` : "",
  );
  return el(
    "div",
    { class: "draw" },
    el("span", { class: "caption" }, "Draw Deck"),
    el(
      "button",
      {
        class: ["deck", view.deck_size > 0 && "plato-back", live && "live"],
        "data-key": "deck",
        "data-moves": live && "research",
        "data-autofocus": live,
        "aria-disabled": !live,
        onclick: () => (live ? shell.send("research") : shell.whyNot("research")),
        ...words,
      },
      el("b", {}, view.deck_size),
    ),
    el(
      "span",
      { class: "under" },
      under.map((card) => el("span", { class: ["mini", lookOf(card)] })),
    ),
    el("span", { class: "caption" }, view.last_turn && !table.over ? "Last turn" : `Round ${view.round}`),
  );
}

/** @param {Scene} scene @param {PileName} pile */
function discard(scene, pile) {
  const { table, view, controls, choice, choose, shell } = scene;
  const tokens = scene.zones[pile];
  /** @param {number} depth */
  const digsAt = (depth) => controls.digs?.filter((dig) => dig.pile === pile && dig.depth === depth) ?? [];
  const spot = choice.spot?.pile === pile ? choice.spot.depth : 0;
  const brought = Math.max(1, ...digsAt(spot).map((dig) => dig.count));
  const cards = tokens.map(({ key, card, from }, index) => {
    const depth = tokens.length - index;
    const digs = digsAt(depth);
    const onclick = () => {
      if (view.phase === "explore" && depth === 1 && digs.length) return shell.send(...digs[0].moves);
      if (!digs.length && table.legal_moves.length) shell.whyNot(`take ${pile} ${depth}`);
      choose({ spot: depth === spot ? undefined : { pile, depth }, group: undefined, held: [] });
    };
    const comes = depth <= spot && depth > spot - brought;
    return el(
      "button",
      {
        class: [
          "card",
          digs.length > 0 && !choice.spot && "live",
          digs.some((dig) => dig.count > 1) && "hauls",
          comes ? "chosen" : spot > 0 && digsAt(spot).length > 0 && "staying",
        ],
        "data-key": key,
        "data-from": from,
        "data-to": `hand-${view.turn.seat}`,
        "data-moves": digs.flatMap(({ moves }) => moves).join("|") || null,
        "data-autofocus": view.phase === "recover" && depth === 1 && digs.length > 0,
        "aria-pressed": depth === spot,
        onclick,
        ...described(card, depth === 1 ? "On top" : `Under ${counted(depth - 1, "card")}`),
      },
      face(card),
    );
  });
  const whole = {
    class: "whole",
    "aria-label": `All of the ${TITLES[pile]}: ${tokens.length}`,
    onclick: () => showWhole(scene, pile),
  };
  return el(
    "section",
    { class: [`discard-${pile}`, "discard"], "aria-label": TITLES[pile] },
    el("span", { class: "caption" }, TITLES[pile]),
    scene.fan(pile, { show: 0.27, widest: 104, topmost: true }, cards),
    tokens.length > 0 && el("button", whole, el("b", {}, tokens.length), "All"),
  );
}

/** Every card of a discard at a size to read, and to choose. @param {Scene} scene @param {PileName} pile */
function showWhole({ zones, choose }, pile) {
  const cards = zones[pile].toReversed().map(({ card }, index) => {
    const onclick = () => close(choose({ spot: { pile, depth: index + 1 }, group: undefined, held: [] }));
    return el(
      "button",
      { onclick, ...described(card, index ? `Under ${counted(index, "card")}` : "On top") },
      face(card),
    );
  });
  const body = el("div", { class: "plato-gallery picture", "data-arrows": true }, cards);
  const { close } = openDialog({ title: `${TITLES[pile]}, from the top`, body, wide: cards.length > 4 });
}
