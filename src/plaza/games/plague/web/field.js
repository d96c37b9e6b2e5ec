/** The middle of the table: the trick, what it means, and the question that a power asks. */

import { capital, el, icon, openDialog, shortName, signed } from "../../kit.js";
import { badge, described, face } from "./cards.js";
import { trumpCircle } from "./circle.js";
import { question } from "./question.js";
import { compass } from "./seats.js";

/** @import {Play, Scene, Trick} from "./types.js" */

/** @param {import("../../types.js").Entry[]} history @returns {Trick | undefined} */
export const lastTrick = (history) => /** @type {any} */ (history.findLast((entry) => "trick" in entry))?.trick;

/** @param {Scene} scene @param {Play} play @param {boolean} best @param {Record<string, unknown>} [props] */
function playedCard({ table, components }, { seat, card }, best, props) {
  const words = described(
    components.cards[card],
    `${table.names[seat]} played it${best ? ", and it is the best card" : ""}`,
  );
  return el(
    "div",
    { class: ["card", best && "best"], role: "img", ...words, ...props },
    face(components.cards[card]),
    best && el("span", { class: "rosette" }, icon("crown")),
  );
}

/** @param {Scene} scene */
function trick(scene) {
  const { table, view, verdict } = scene;
  const leader = view.trick[0]?.seat ?? view.to_move ?? 0;
  const players = table.seats.length;
  const spots = compass(scene).map(({ seat, point }) => {
    const play = view.trick.find((made) => made.seat === seat);
    const motion = {
      "data-key": play?.card,
      "data-from": `seat ${seat}`,
      "data-to": verdict && `seat ${verdict.winner}`,
    };
    return el(
      "div",
      {
        class: ["spot", `to-${point}`, !play && view.to_move === seat && "awaited"],
        style: { "--order": (seat - leader + players) % players },
      },
      play && playedCard(scene, play, view.winning === seat, motion),
      el("span", { class: "owner", "aria-hidden": true }, shortName(table, seat)),
    );
  });
  return el("div", { class: ["trick", verdict && "decided"], role: "group", "aria-label": "The trick" }, spots);
}

/** @param {Scene} scene */
function caption({ table, view, components, verdict, lifted, chosen, chooseAhead }) {
  if (lifted && !chosen && !verdict) {
    const label = `Play the ${components.cards[lifted].name} when my turn comes`;
    return el("button", { class: "button ahead", onclick: chooseAhead }, label);
  }
  if (verdict) {
    const worth = `${verdict.plagued ? "Plagued: " : ""}${signed(verdict.vp)} VP`;
    const sentence = [el("b", {}, `${table.names[verdict.winner]} won:`), ` ${verdict.reason}.`];
    return el(
      "p",
      { class: ["verdict", verdict.plagued && "plagued"] },
      el("span", {}, sentence),
      el("strong", {}, worth),
    );
  }
  const { lead, led_army: led } = view;
  if (!lead) return null;
  if (!led) return el("p", { class: "led" }, badge(lead), " A plague was led");
  const trump = Object.keys(components.trumps).find((army) => components.trumps[army] === led) ?? "";
  return el(
    "p",
    { class: "led" },
    badge(led),
    ` ${capital(led)} ${lead === led ? "was led" : "came first"} `,
    badge(trump),
    ` ${capital(trump)} trumps`,
  );
}

/** @param {Scene} scene @param {Trick} last */
function showLastTrick(scene, last) {
  const cards = last.plays.map((play) =>
    el("div", {}, playedCard(scene, play, play.seat === last.winner), scene.table.names[play.seat]),
  );
  openDialog({ title: "The last trick", body: [el("div", { class: "last-trick" }, cards), el("p", {}, last.text)] });
}

/** @param {Scene} scene */
function progress(scene) {
  const { table, view, components } = scene;
  const last = lastTrick(table.history);
  return el(
    "div",
    { class: "progress" },
    el("b", {}, `Round ${view.round}`),
    el("span", {}, `Trick ${view.trick_number}/${components.hand_size}`),
    last && el("button", { onclick: () => showLastTrick(scene, last) }, "Last trick"),
  );
}

/** @param {Scene} scene */
export function field(scene) {
  const { view, components, legal } = scene;
  const asked = legal.length > 0 && view.phase !== "play";
  return el(
    "div",
    { class: ["field", asked && "asked"] },
    trumpCircle(components, view.led_army),
    progress(scene),
    el("div", { class: "cloth", "data-key": "cloth" }, trick(scene)),
    el("div", { class: "caption" }, caption(scene)),
    asked && question(scene),
  );
}
