/** The buttons for what the mover can do, as the engine offers it. */

import { el } from "../../kit.js";
import { smallDie, token } from "./art.js";

/** @import {Offer, Scene} from "./types.js" */

/** The sign of each kind of offer that happens at a place. */
export const SIGNS = /** @type {Record<string, string>} */ ({
  deliver: "bag",
  commission: "scroll",
  rendezvous: "rendezvous",
  ennoble: "nobility",
  buy: "any",
  collect: "silver",
  sell: "gold",
});

/** @param {Scene} scene */
export const chosenFace = ({ view, die }) => (die === null ? null : view.dice[die].face);

/** @param {Offer[]} offers */
export const movesOf = (offers) => [...new Set(offers.map(({ moves }) => moves[0]))].join("|") || null;

/** The ways to a place, or with a die chosen the way by that die alone. @param {Scene} scene @param {string} place */
export function routesTo(scene, place) {
  const face = chosenFace(scene);
  return (scene.controls.routes[place] ?? []).filter(({ dice }) => !face || dice.join() === face);
}

/** @param {Scene} scene */
export function offersNow(scene) {
  const face = chosenFace(scene);
  return scene.controls.offers.filter(({ usual, dice, kind }) => {
    if (!face) return usual;
    return kind === "forfeit" ? dice.includes(face) : dice[0] === face;
  });
}

/** The place that a hint walks to. @param {Scene} scene */
export const hintedPlace = ({ hinted }) => (hinted?.move.startsWith("move ") ? hinted.move.split(" ")[1] : null);

/** The hint as an offer, unless a tile, a drawn card or End turn makes it. @param {Scene} scene @returns {Offer[]} */
export function hintedOffers(scene) {
  const { hinted, controls } = scene;
  if (!hinted || hinted.move === "end" || hintedPlace(scene)) return [];
  const same = controls.offers.find(({ moves }) => moves.join() === hinted.gesture.join());
  return [same ?? { label: hinted.label, moves: hinted.gesture, dice: [], kind: hinted.move.split(" ")[0] }];
}

/** @param {Scene} scene @param {Offer} offer @param {boolean} [invites] Takes a keyboard player's focus. */
export function offerButton(scene, offer, invites) {
  const { label, result, dice, kind = "", moves } = offer;
  const props = { "data-moves": moves[0], "data-gesture": moves.join("|"), "data-autofocus": invites };
  return el(
    "button",
    { class: ["offer", kind], ...props, onclick: () => scene.take(offer) },
    dice.length ? el("span", { class: "cost" }, dice.map(smallDie)) : kind in SIGNS && token(SIGNS[kind]),
    el("span", {}, el("b", {}, label), result && el("small", {}, result)),
  );
}
