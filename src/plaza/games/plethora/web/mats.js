/** The players: a badge for each, and the mat of rendezvous, bags and nobility behind it. */

import { counted, el, setting, shortName } from "../../kit.js";
import { pawn, standing, tile, token } from "./art.js";
import { commissionFace, described, spelled, titleCard } from "./cards.js";

/** @import {Bag, Scene} from "./types.js" */

export const endsItself = setting("plethora.ends-itself", /** @type {boolean} */ (false));

/** @param {Scene} scene */
export function endsItselfBox(scene) {
  /** @param {Event & {currentTarget: HTMLInputElement}} event */
  const onchange = ({ currentTarget }) => {
    endsItself.set(currentTarget.checked);
    scene.show({});
  };
  const box = el("input", { type: "checkbox", checked: endsItself.get(), onchange });
  return el("label", { class: "ends-itself" }, box, "End my turn by itself when nothing else is legal");
}

/** Where all cards are shown, each seat's own view has its nobility. @param {Scene} scene @param {number} seat */
const matOf = ({ table, view }, seat) => (table.views?.[seat] ?? view).mats[seat];

/** @param {Scene} scene @param {number} seat @param {Bag | null} bag @param {number} index */
function bagSpace(scene, seat, bag, index) {
  const number = el("span", { class: "number" }, token("bag", index + 1));
  if (!bag) return el("div", { class: "space", role: "img", ...described(`Bag ${index + 1} is free`) }, number);
  const card = scene.components.commissions[bag.card];
  const lacks = spelled(bag.lacks);
  const words = described(`Bag ${index + 1}`, card.name, lacks ? `It lacks ${lacks}` : "Ready to deliver");
  const move = `${scene.view.phase === "buy" ? "bag" : "deliver"} ${index + 1}`;
  return held(scene, seat, ["bag", !lacks && "ready"], words, move, [
    commissionFace(scene.components, card, bag),
    number,
  ]);
}

/** @param {Scene} scene @param {number} seat @param {string | null} card */
function rendezvousSpace(scene, seat, card) {
  if (!card)
    return el("div", { class: "space", role: "img", ...described("A free rendezvous space") }, token("rendezvous"));
  const place = scene.components.places[scene.components.commissions[card].tile];
  const face = [tile(place), el("b", {}, place.name)];
  return held(scene, seat, ["meeting"], described(`Rendezvous at the ${place.name}`), `commission ${card}`, face);
}

/**
 * A card on a mat, which its owner may touch to use.
 * @param {Scene} scene @param {number} seat @param {(string | false)[]} kind @param {object} words
 * @param {string} move @param {Node[]} face
 */
function held(scene, seat, kind, words, move, face) {
  if (seat !== scene.table.seat) return el("div", { class: kind, role: "img", ...words }, face);
  const live = scene.table.legal_moves.includes(move);
  const props = { ...words, "aria-disabled": !live, "data-moves": live && move, onclick: () => scene.attempt(move) };
  return el("button", { class: [...kind, live && "live"], ...props }, face);
}

/** @param {Scene} scene @param {number} seat */
export function mat(scene, seat) {
  const { rendezvous, bags } = matOf(scene, seat);
  const owner = seat === scene.table.seat ? "Your" : `${scene.table.names[seat]}’s`;
  return el(
    "section",
    { class: "mat", "aria-label": `${owner} mat`, "data-arrows": true, style: { "--seat": `var(--seat-${seat})` } },
    el(
      "div",
      { class: "meetings" },
      rendezvous.map((card) => rendezvousSpace(scene, seat, card)),
    ),
    bags.map((bag, index) => bagSpace(scene, seat, bag, index)),
  );
}

/** @param {Scene} scene @param {number} seat */
function wholeMat(scene, seat) {
  const { sale, nobility_count: count, place } = matOf(scene, seat);
  const { gold, silver } = scene.view.tallies[seat];
  const cards = sale
    ? sale.cards.map(({ card }) => titleCard(scene.components.nobility[card]))
    : Array.from({ length: count }, () => el("span", { class: "plethora-title face-down" }, token("nobility")));
  const worth = sale ? `, worth ${sale.nobility} if the game ended now` : ", face down";
  return el(
    "div",
    { class: "whole-mat picture" },
    el(
      "p",
      {},
      standing(pawn(seat)),
      `At the ${scene.components.places[place].name}, with ${gold} gold and ${silver} silver.`,
    ),
    mat(scene, seat),
    el("p", {}, count ? `${counted(count, "nobility card")}${worth}.` : "No nobility cards yet."),
    el("div", { class: "plethora-gallery" }, cards),
    seat === scene.table.seat && endsItselfBox(scene),
  );
}

/** @param {Scene} scene */
export function players(scene) {
  const { view, table } = scene;
  const badges = table.names.map((name, seat) => {
    const { sale, nobility_count: count } = matOf(scene, seat);
    const { gold, silver } = view.tallies[seat];
    const moving = seat === view.turn_of && view.phase !== "over";
    const nobility = `${counted(count, "nobility card")}${sale ? `, worth ${sale.nobility}` : ""}`;
    const props = {
      class: ["player", moving && "moving"],
      style: { "--seat": `var(--seat-${seat})` },
      ...described(name + (moving ? ", to move" : ""), `${gold} gold, ${silver} silver`, nobility, "Open the mat"),
      onclick: () => scene.sheet(seat === table.seat ? "Your mat" : `${name}’s mat`, (now) => wholeMat(now, seat)),
    };
    // Rivals' cards lie face down, so each badge counts cards, and a known total is set apart in words.
    const cards = el("span", { class: "backs" }, count);
    const worth = sale && count > 0 && el("small", {}, `${sale.nobility} pts`);
    const purse = el("span", { class: "purse" }, token("gold", gold), token("silver", silver), cards);
    return el(
      "button",
      props,
      standing(pawn(seat)),
      el("span", { class: "who" }, el("b", {}, shortName(table, seat)), worth),
      purse,
    );
  });
  return el("div", { class: "players", "data-arrows": true, "data-players": badges.length }, badges);
}
