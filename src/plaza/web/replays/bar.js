/** The bar under a replay, and the keys that do the same. */

import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";

/** @import {Navigator, Outline, Unit} from "./navigator.js" */

/** @type {{unit: Unit, name: string, sign: Parameters<typeof icon>[0], keys: [string, string]}[]} */
const STRIDES = [
  { unit: "upto", name: "move", sign: "forward", keys: ["ArrowLeft", "ArrowRight"] },
  { unit: "turn", name: "turn", sign: "forward2", keys: ["ArrowUp", "ArrowDown"] },
  { unit: "round", name: "round", sign: "forward3", keys: ["PageUp", "PageDown"] },
];

/** @param {Navigator} navigator */
export function listenToKeys({ go, step }) {
  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    const elsewhere = target instanceof Element && target.closest("select, dialog, #menu, .log-scroll");
    if (altKey || ctrlKey || metaKey || defaultPrevented || elsewhere) return;
    const stride = STRIDES.find(({ keys }) => keys.includes(key));
    if (stride) step(stride.unit, key === stride.keys[0] ? -1 : 1);
    else if (key === "Home" || key === "End") go({ move: key === "Home" ? 0 : Infinity });
    else return;
    event.preventDefault();
  });
}

/** @param {Outline} outline @param {number} move */
export const placeName = ({ stops }, move) => `Round ${stops[move].round + 1}, move ${move}`;

/** @param {Outline} outline @param {Navigator} navigator */
function eyes({ setting }, { place, go }) {
  const { seat, reveal } = place();
  const seats = setting.seats.map(({ name }, each) => el("option", { value: each, selected: each === seat }, name));
  const choose = (/** @type {any} */ { currentTarget: { value } }) => go({ seat: value ? Number(value) : null });
  const onlooker = el("option", { value: "", selected: seat === null }, "Onlooker");
  const box = el("input", { type: "checkbox", checked: reveal, onchange: () => go({ reveal: !reveal }) });
  return [
    el("select", { "aria-label": "Through whose eyes", onchange: choose }, seats, onlooker),
    el("label", {}, box, "All cards"),
  ];
}

/** @param {Outline} outline @param {Navigator} navigator @param {{review(): void, playOn(): void, share(): void}} deeds */
export function bar(outline, navigator, { review, playOn, share }) {
  const { move } = navigator.place();
  const last = outline.stops.length - 1;
  /** @param {number} way */
  const buttons = (way) =>
    STRIDES.map(({ unit, name, sign, keys }) => {
      const label = `${way > 0 ? "Next" : "Previous"} ${name}`;
      const tip = `${label}\nKey: ${keys[way > 0 ? 1 : 0].replace("Arrow", "")}`;
      const props = { "aria-label": label, "data-tip": tip, "aria-disabled": move === (way > 0 ? last : 0) };
      const onclick = () => navigator.step(unit, way);
      return el("button", { class: ["tool", way < 0 && "back"], ...props, onclick }, icon(sign));
    });
  const where = placeName(outline, move);
  const slider = el("input", {
    type: "range",
    max: last,
    value: move,
    "aria-label": "Move",
    "aria-valuetext": where,
    oninput: (event) => navigator.go({ move: event.currentTarget.valueAsNumber }),
  });
  return [
    el("div", { class: "strides" }, buttons(-1).reverse(), el("div", {}, el("small", {}, where), slider), buttons(1)),
    el(
      "div",
      { class: "deeds" },
      eyes(outline, navigator),
      el(
        "button",
        { class: "tool", "aria-label": "Link to this move", "data-tip": "Link to this move", onclick: share },
        icon("chain"),
      ),
      el("button", { class: "button", onclick: playOn }, "Play on"),
      el("button", { class: "button primary", onclick: review }, "Review"),
    ),
  ];
}
