/** The strip above the hand: what the reader can do with what they have chosen, or else where the turn stands. */

import { confirm, counted, el, groupBy, signed } from "../../kit.js";
import { ruleOf } from "./cards.js";
import { attemptWith, playsWith } from "./hand.js";

/** @import {Card, Gesture, Play, Scene} from "./types.js" */

const STEPS = ["Explore", "Expand", "Decay"];

/** A button for a gesture, which gives its warning first. @param {Scene} scene @param {Gesture} gesture */
export function gestureButton({ shell }, { moves, label, warning }, kind = "primary", note = "") {
  const onclick = async () => {
    if (!warning || (await confirm(`${label}?`, el("p", {}, warning), `${label} anyway`))) shell.send(...moves);
  };
  const props = { class: ["button", kind], "data-key": moves.join(), "data-moves": moves.join("|"), onclick };
  return el("button", props, label, note && el("small", {}, note));
}

/** @param {string} text */
const hint = (text) => el("p", { class: "hint" }, text);

/** @param {Card} card */
const reading = (card) => el("p", { class: "hint" }, el("b", {}, card.name), " ", ruleOf(card));

/** @param {Scene} scene @param {Play} play */
function playButton(scene, play, kind = "primary", label = "") {
  label ||= play.cards.length > 1 ? `${play.label} ×${play.cards.length}` : play.label;
  return gestureButton(scene, { ...play, label }, kind, play.gain ? signed(play.gain, "+") : "");
}

/** For each Job or Theory, the play that lays the most of it without Engines. @param {Play[]} plays @param {Scene} scene */
function wholeLots(plays, { components }) {
  const plain = plays.filter((play) => !play.engines);
  const lots = groupBy(plain, (play) => components.cards[play.cards[0]].title).values();
  return [...lots].map((lot) => lot.toSorted((a, b) => b.cards.length - a.cards.length || b.gain - a.gain)[0]);
}

/** @param {Scene} scene @param {Play[]} plays */
function expanding(scene, plays) {
  const { table, controls, choice, shell } = scene;
  const { held } = choice;
  if (!held.length) {
    const offers = wholeLots(plays, scene).map((play) => playButton(scene, play));
    if (table.legal_moves.includes("trade"))
      offers.push(gestureButton(scene, { moves: ["trade"], label: "Trade" }, ""));
    return offers.length ? offers : [steps(plays.length ? 1 : 2), hint("Choose a card from your hand.")];
  }
  const fitting = playsWith(plays, held);
  const exact = fitting.find((play) => play.cards.length === held.length);
  const whole = wholeLots(fitting, scene).filter((play) => play.cards.length > held.length);
  const discard = held.length === 1 && controls.discards?.[held[0].card.id];
  const whyNot = () => shell.whyNot(attemptWith(held[0]));
  return [
    exact && playButton(scene, exact, whole.length ? "" : "primary"),
    whole.map((play) => playButton(scene, play, "primary", exact && `All ${play.cards.length}`)),
    fitting.length > 0 && !exact && !whole.length && hint("Add a glowing card to begin a Job."),
    !fitting.length && el("button", { class: "button", "data-key": "why", onclick: whyNot }, "Why can’t I play it?"),
    discard && gestureButton(scene, discard, "decay", "ends turn"),
  ];
}

/** @param {Scene} scene @param {number} count */
function giving(scene, count) {
  const { held } = scene.choice;
  const partner = scene.table.names[(scene.table.seat ?? 0) ^ 1];
  if (held.length < count) return hint(`Choose ${counted(count - held.length, held.length ? "more card" : "card")}.`);
  return gestureButton(scene, { moves: held.map(({ card }) => `give ${card.id}`), label: `Give to ${partner}` });
}

/** @param {Scene} scene @param {import("./types.js").Target[]} targets */
function eliminating(scene, targets) {
  const { group } = scene.choice;
  const aimed = targets.filter(
    ({ seat, card }) => seat === group?.seat && scene.components.cards[card].title === group.title,
  );
  if (aimed.length) return aimed.map((target) => gestureButton(scene, target));
  const spare = gestureButton(scene, { moves: ["spare"], label: "Spare them all" }, "");
  spare.toggleAttribute("data-autofocus");
  return [hint("Choose from any Society."), spare];
}

/** @param {number} now */
const steps = (now) =>
  el(
    "ol",
    { class: "steps", "aria-label": "The turn" },
    STEPS.map((step, index) => el("li", { "aria-current": index === now ? "step" : null }, step)),
  );

/** The card that the reader is pointing at, if any. @param {Scene} scene */
function pointedAt({ zones, choice: { held, spot, group } }) {
  if (spot) return zones[spot.pile].at(-spot.depth);
  return group ? zones[`society-${group.seat}`].find(({ card }) => card.title === group.title) : held[0];
}

/** @param {Scene} scene */
function content(scene) {
  const { table, view, controls, choice } = scene;
  const digs = controls.digs?.filter(({ pile, depth }) => pile === choice.spot?.pile && depth === choice.spot.depth);
  const token = pointedAt(scene);
  const back = { class: "button primary", "data-key": "peek", onclick: () => scene.choose({ peeking: false }) };
  if (choice.peeking) return el("button", back, "Back to your research");
  if (digs?.length) return digs.map((dig) => gestureButton(scene, dig));
  if (controls.targets) return eliminating(scene, controls.targets);
  if (token && !(choice.held.length && (controls.plays || controls.gifts))) return reading(token.card);
  if (controls.plays) return expanding(scene, controls.plays);
  if (controls.gifts) return giving(scene, controls.gifts);
  if (view.phase === "recover" && controls.digs) return hint("Choose a discard to see all that comes with it.");
  if (table.over) return null;
  const exploring = view.phase === "explore" || (!view.turn.theory && ["look", "draw", "sift"].includes(view.phase));
  const research = table.legal_moves.includes("research") && { moves: ["research"], label: "Research" };
  return [steps(exploring ? 0 : 1), research && gestureButton(scene, research)];
}

/** @param {Scene} scene */
export const actionBar = (scene) => el("div", { class: "actions" }, content(scene));
