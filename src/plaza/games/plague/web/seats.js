/** Each player's place: name, score, round wins, cards left and piles. */

import { avatar, capital, counted, el, icon, openDialog, shortName, signed } from "../../kit.js";
import { back, badge, described, face } from "./cards.js";

/** @import {Components, Pile, Scene} from "./types.js" */

/** Where each rival sits, clockwise from the reader's left, by how many they are. */
const RIVALS = [["n"], ["nw", "ne"], ["w", "n", "e"], ["w", "nw", "ne", "e"], ["w", "nw", "n", "ne", "e"]];
/** More round wins than this are counted, not drawn. */
const MOST_CROWNS = 4;

/** The seats clockwise from the reader's, each with its point of the compass. @param {Scene} scene */
export function compass({ table }) {
  const players = table.seats.length;
  return ["s", ...RIVALS[players - 2]].map((point, step) => ({ point, seat: ((table.seat ?? 0) + step) % players }));
}

/** @param {number} won @param {number} goal */
export function crowns(won, goal) {
  const label = `${won} of ${counted(goal, "round")} won`;
  /** @param {boolean} filled */
  const crown = (filled) => el("span", { class: filled && "filled" }, icon("crown"));
  const marks =
    goal > MOST_CROWNS ? [crown(won > 0), `${won}/${goal}`] : Array.from({ length: goal }, (_, n) => crown(n < won));
  return el("span", { class: "crowns", role: "img", "aria-label": label, "data-tip": label }, marks);
}

/** @param {Pile} pile @param {Components} components @param {Record<string, any>} [props] */
export function pileOf(pile, { cards }, props = {}) {
  const states = [pile.plagued && "plagued", pile.doubled && "doubled", pile.guarded && "safe from Mercenaries"];
  const label = [`Pile ${pile.number}: ${signed(pile.vp)} VP`, ...states.filter(Boolean)].join(", ");
  const top = `The ${cards[pile.top].name} is on top.`;
  return el(
    "span",
    {
      class: ["pile", pile.plagued && "plagued", pile.doubled && "doubled", pile.guarded && "guarded"],
      role: "img",
      "aria-label": `${label}. ${top}`,
      "data-tip": `${label}\n${top}`,
      ...props,
    },
    face(cards[pile.top]),
    el("b", {}, signed(pile.vp)),
  );
}

/** A pile that a power could use glows, but is chosen in the question, where it is large. @param {Scene} scene @param {number} seat */
function piles({ view, components, legal }, seat) {
  const drawn = view.piles[seat].map((pile) => {
    const offered = legal.includes(`${view.phase} ${pile.number}`);
    return pileOf(pile, components, {
      "data-key": `pile ${pile.number}`,
      "data-from": "cloth",
      "data-offered": offered,
    });
  });
  return el("div", { class: "piles", "data-key": `piles ${seat}`, style: { "--count": drawn.length } }, drawn);
}

/** @param {Scene} scene @param {number} seat */
function heldCards({ table, view, components }, seat) {
  const count = view.hand_sizes[seat];
  const open = table.views?.[seat].hand.map((id) => components.cards[id]);
  if (open?.length) {
    /** @param {import("./types.js").Card} card */
    const readable = (card) => el("span", { role: "img", ...described(card) }, face(card));
    const onclick = () =>
      openDialog({
        title: `${table.names[seat]}’s hand`,
        body: el("div", { class: "plague-gallery" }, open.map(readable)),
      });
    const marks = open.map(({ suit, cv }) => el("span", { class: `plague-${suit}` }, cv ?? capital(suit)[0]));
    return el(
      "button",
      {
        class: "open-hand",
        "aria-label": `${table.names[seat]}’s hand: ${open.map(({ name }) => name).join(", ")}`,
        onclick,
      },
      marks,
    );
  }
  const backs = Array.from({ length: count }, (_, n) =>
    el("span", { style: { "--turn": n - (count - 1) / 2 } }, back()),
  );
  return el("div", { class: "backs", role: "img", "aria-label": `${counted(count, "card")} in hand` }, backs);
}

/** @param {string[]} suits */
function voids(suits) {
  const label = capital(`has shown no ${suits.join(" and no ")} left`);
  const marks = suits.map((suit) => el("span", {}, badge(suit)));
  return suits.length > 0 && el("span", { class: "voids", role: "img", "aria-label": label, "data-tip": label }, marks);
}

/** @param {Scene} scene @param {{seat: number, point: string}} place */
function seatOf(scene, { seat, point }) {
  const { table, view, components } = scene;
  const { rounds, vp } = view.tallies[seat];
  const active = view.to_move === seat;
  const plaque = el(
    "div",
    { class: "plaque", "data-key": `seat ${seat}` },
    avatar(table, seat),
    el("span", { class: "name" }, shortName(table, seat)),
    crowns(rounds, components.rounds_to_win),
    el("span", { class: "score" }, el("b", {}, signed(vp)), el("small", {}, "VP")),
    voids(view.voids[seat]),
    table.goal?.marks.includes(seat) && el("span", { class: "goal-mark" }, icon("flag")),
  );
  return el(
    "div",
    { class: ["seat", `at-${point}`], role: "group", "aria-label": table.names[seat], "aria-current": active },
    seat !== table.seat && heldCards(scene, seat),
    plaque,
    piles(scene, seat),
  );
}

/** @param {Scene} scene */
export function seats(scene) {
  const [mine, ...rivals] = compass(scene).map((place) => seatOf(scene, place));
  return { mine, rivals: el("div", { class: "rivals" }, rivals) };
}
