/** The strip above the hand: what the reader can do with what they have chosen, or else where the turn stands. */

import { confirm, counted, el, groupBy, icon, openDialog, signed } from "../../kit.js";
import { ruleOf } from "./cards.js";
import { attemptWith, playsWith } from "./hand.js";

/** @import {Card, Gesture, Play, Scene} from "./types.js" */

const STEPS = ["Explore", "Expand", "Decay"];
const MOST_BUTTONS = 3;

/** A button for a gesture, which gives its warning first. @param {Scene} scene @param {Gesture} gesture */
export function gestureButton({ shell }, { moves, label, warning }, kind = "primary", note = "") {
  const onclick = async () => {
    if (!warning || (await confirm(`${label}?`, el("p", {}, warning), `${label} anyway`))) shell.send(...moves);
  };
  const props = {
    class: ["button", kind],
    "data-key": moves.join(),
    "data-moves": moves.join("|"),
    "data-gesture": moves.join("|"),
    onclick,
  };
  return el("button", props, label, note && el("small", {}, note));
}

/** @param {Scene} scene @param {import("../../types.js").Named} hinted */
export function hintedButton(scene, { gesture, label }) {
  const button = gestureButton(scene, { moves: gesture, label });
  button.toggleAttribute("data-autofocus");
  return button;
}

/** @param {() => unknown} onclick */
export const cancelButton = (onclick, label = "Cancel") =>
  el(
    "button",
    { class: "button cancel", "data-key": "cancel", "aria-label": label, "data-tip": label, onclick },
    icon("close"),
  );

/** As many as fit in the bar, and the others behind a button. @param {HTMLElement[]} buttons @param {() => HTMLElement[]} all */
function fitted(buttons, all) {
  if (buttons.length <= MOST_BUTTONS) return buttons;
  const onclick = () => {
    const list = el("div", { class: "plato-offers", "data-arrows": true, onclick: () => close() }, all());
    const { close } = openDialog({ title: "What you can do", body: list });
  };
  const hidden = buttons.slice(MOST_BUTTONS - 1);
  const props = {
    class: "button",
    "data-key": "more",
    "data-moves": hidden.map(({ dataset }) => dataset.moves).join("|"),
    onclick,
  };
  return [...buttons.slice(0, MOST_BUTTONS - 1), el("button", props, `${hidden.length} more…`)];
}

/** @param {string} text */
const hint = (text) => el("p", { class: "hint" }, text);

/** @param {Card} card */
const reading = (card) => el("p", { class: "hint" }, el("b", {}, card.name), " ", ruleOf(card));

/** @param {Scene} scene @param {Play} play */
function playButton(scene, play, kind = "primary", label = "") {
  label ||= play.cards.length > 1 ? `${play.label} ×${play.cards.length}` : play.label;
  const unit = Math.abs(play.laid) === 1 ? "point" : "points";
  return gestureButton(scene, { ...play, label }, kind, play.laid ? `${signed(play.laid, "+")} ${unit}` : "");
}

/** For each Job or Theory, the play that lays the most of it without Engines. @param {Play[]} plays @param {Scene} scene */
function wholeLots(plays, { components }) {
  const plain = plays.filter((play) => !play.engines);
  const lots = groupBy(plain, (play) => components.cards[play.cards[0]].title).values();
  return [...lots].map((lot) => lot.toSorted((a, b) => b.cards.length - a.cards.length || b.gain - a.gain)[0]);
}

/** With a partner the button is always there, if only to say why not. @param {Scene} scene */
function trading(scene) {
  const { table, components, shell } = scene;
  if (table.legal_moves.includes("trade")) return [gestureButton(scene, { moves: ["trade"], label: "Trade" }, "")];
  const barred = { class: "button", "data-key": "trade", "aria-disabled": true, onclick: () => shell.whyNot("trade") };
  return components.partners ? [el("button", barred, "Trade")] : [];
}

/** @param {Scene} scene @param {Play[]} plays */
function expanding(scene, plays) {
  const { controls, choice, shell } = scene;
  const { held } = choice;
  if (!held.length) {
    const offers = () => [...wholeLots(plays, scene).map((play) => playButton(scene, play)), ...trading(scene)];
    const idle = !wholeLots(plays, scene).length;
    const words = hint(plays.length ? "Choose cards to play, or one to discard." : "Choose a card to discard.");
    return [idle && !scene.components.partners && steps(plays.length ? 1 : 2), idle && words, fitted(offers(), offers)];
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
  if (choice.hinted) return hintedButton(scene, choice.hinted);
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
export function actionBar(scene) {
  const { table, controls, choice, shell, cancel } = scene;
  const hasChosen = choice.held.length > 0 || choice.spot || choice.group;
  const callOff =
    controls.gifts && table.undo > 0 && cancelButton(() => shell.undo(table.last_gesture), "Call off the trade");
  return el("div", { class: "actions" }, content(scene), hasChosen ? cancelButton(cancel) : callOff);
}
