/** The turn in hand: the dice, what can be done with them, and any cards that have been drawn. */

import { animate, el, icon } from "../../kit.js";
import { FACE_NAMES, tile, token } from "./art.js";
import { commissionFace, described } from "./cards.js";
import { keepsButton } from "./market.js";
import { endsItselfBox } from "./mats.js";
import { chosenFace, hintedOffers, movesOf, offerButton, offersNow } from "./offers.js";

/** @import {Scene} from "./types.js" */

const SIDES = 6;
const SHOWN = [2, 3]; // offers in a small tray, and in a large one

/** A cube with the rolled face in front. @param {Scene} scene @param {number} index */
function die(scene, index) {
  const { face, used } = scene.view.dice[index];
  const faces = scene.components.dice[index];
  const sides = Array.from({ length: SIDES }, (_, side) => faces[(faces.indexOf(face) + side) % faces.length]);
  const live = scene.mine && !used && scene.view.phase === "act";
  const props = {
    class: ["die", used && "used"],
    "aria-label": `${FACE_NAMES[face]} die${used ? ", used" : ""}`,
    "aria-pressed": scene.die === index,
    "aria-disabled": !live,
    "data-face": face,
    "data-moves": live && movesOf(scene.controls.offers.filter(({ dice, usual }) => !usual && dice[0] === face)),
    onclick: () => live && scene.show({ die: scene.die === index ? null : index, open: null }),
  };
  return el(
    "button",
    props,
    el(
      "span",
      { class: "cube" },
      sides.map((side) => el("span", {}, token(side))),
    ),
  );
}

/** @param {Element} stage */
export function rollDice(stage) {
  stage.querySelectorAll(".cube").forEach((cube, index) => {
    const [x, y] = [450 + 90 * index, 630 - 180 * index];
    const frames = [
      { transform: `translate(-2.5em, -3.5em) rotateX(${x}deg) rotateY(${y}deg) rotateZ(70deg)` },
      { transform: `translate(-0.7em, 0) rotateX(${x / 3}deg) rotateY(${y / 3}deg) rotateZ(25deg)`, offset: 0.45 },
      { transform: "translate(-0.2em, -0.6em) rotateX(40deg) rotateY(35deg) rotateZ(8deg)", offset: 0.72 },
      { transform: "translate(0, 0) rotateX(0) rotateY(0) rotateZ(0)" },
    ];
    animate(cube, frames, { duration: 520 + 70 * index, easing: "ease-out" });
  });
}

/** @param {Scene} scene */
function drawnCards(scene) {
  const { view, components, controls, table } = scene;
  const cards = view.drawn.map((id, nth) => {
    const card = components.commissions[id];
    const place = components.places[card.tile];
    const choice = controls.choices[id];
    const sign = token(view.phase === "silver" ? "silver" : "rendezvous");
    const face =
      view.phase === "commission"
        ? commissionFace(components, card)
        : el(
            "span",
            { class: "destination" },
            tile(place),
            el("span", {}, el("b", {}, sign, place.name), el("small", {}, choice?.result)),
          );
    if (!choice)
      return el(
        "div",
        { class: "drawn-card", role: "img", ...described(view.phase === "commission" ? card.name : place.name) },
        face,
      );
    const words = described(table.labels[choice.move], choice.result);
    const props = { ...words, "data-moves": choice.move, "data-gesture": choice.move, "data-autofocus": nth === 0 };
    return el("button", { class: "drawn-card live", ...props, onclick: () => scene.attempt(choice.move) }, face);
  });
  return el("div", { class: "tray drawn-cards", "data-arrows": true }, cards);
}

/** What can be done here, and then what cannot. @param {Scene} scene */
function deedButtons(scene) {
  const { controls, die: chosen, view } = scene;
  const hinted = hintedOffers(scene);
  if (hinted.length) return hinted.map((offer) => offerButton(scene, offer, true));
  const barred = (chosen === null ? controls.barred : []).map(({ label, move }) =>
    el(
      "button",
      { class: "offer barred", "aria-disabled": true, onclick: () => scene.attempt(move) },
      el("b", {}, label),
    ),
  );
  return [
    ...[keepsButton(scene) ?? []].flat(),
    ...offersNow(scene).map((offer, nth) => offerButton(scene, offer, nth === 0 && view.phase === "buy")),
    ...barred,
  ];
}

/** Opens the offers that the tray has no room for. The style sheet shows the one for its size. @param {Scene} scene @param {HTMLElement[]} buttons */
function more(scene, buttons) {
  const onclick = () =>
    scene.sheet("What you can do here", (now) =>
      el("div", { class: "all-offers picture", "data-arrows": true }, deedButtons(now)),
    );
  /** @param {number} shown */
  const opener = (shown) => {
    const moves = buttons.slice(shown).flatMap(({ dataset }) => dataset.moves ?? []);
    const props = { class: `offer more after-${shown}`, "data-moves": moves.join("|"), onclick };
    return buttons.length > shown && el("button", props, el("b", {}, `${buttons.length - shown} more…`));
  };
  return SHOWN.map(opener);
}

/** @param {Scene} scene */
function deeds(scene) {
  const { controls, table } = scene;
  if (!scene.mine) return el("p", { class: "news" }, table.history.findLast(({ quiet, move }) => move && !quiet)?.text);
  const buttons = deedButtons(scene);
  const spent = table.legal_moves.join() === "end";
  if (spent && !buttons.length) return el("div", { class: "offers" }, endsItselfBox(scene));
  if (buttons.length) return el("div", { class: "offers", "data-arrows": true }, buttons, more(scene, buttons));
  const walks = Object.keys(controls.routes).length > 0 && chosenFace(scene) !== "gem";
  return el(
    "p",
    { class: "news" },
    walks ? "Choose a lit place to move there." : "The gemstone die buys at a site, or shifts between bags.",
  );
}

/** @param {Scene} scene */
export function tray(scene) {
  const { view, controls, table } = scene;
  if (view.drawn.length) return drawnCards(scene);
  const { end } = controls;
  const spent = table.legal_moves.join() === "end";
  const restart = {
    class: "button restart",
    ...described("Restart turn", "Back to the last roll or draw"),
    "aria-disabled": !table.undo,
    onclick: scene.restart,
  };
  const ending = {
    class: ["button end", spent && "primary"],
    "data-moves": "end",
    "data-gesture": "end",
    "data-autofocus": spent,
  };
  return el(
    "div",
    { class: "tray" },
    el(
      "div",
      {
        class: "dice",
        role: "group",
        "aria-label": "Dice",
        "data-arrows": true,
        style: { "--seat": `var(--seat-${view.turn_of})` },
      },
      view.dice.map((_, index) => die(scene, index)),
    ),
    deeds(scene),
    el(
      "div",
      { class: "turn" },
      end && table.id !== undefined && el("button", restart, icon("undo"), "Restart turn"),
      end &&
        el(
          "button",
          { ...ending, onclick: () => scene.take(scene.hinted?.move === "end" ? { ...end, warning: undefined } : end) },
          end.label,
        ),
    ),
  );
}
