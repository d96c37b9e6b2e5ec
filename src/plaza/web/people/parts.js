/** What a person's page and a club's are made of. */

import { asRefusal } from "../api.js";
import { ask } from "../kit/dialogs.js";
import { byId, el } from "../kit/elements.js";

/** @import {Child} from "../kit/elements.js" */

export const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** @param {unknown} error */
export function complain(error) {
  byId("trouble").textContent = asRefusal(error).message;
  byId("trouble").scrollIntoView({ block: "nearest" });
}

/** @param {() => unknown} deed */
export async function attempt(deed) {
  byId("trouble").textContent = "";
  try {
    await deed();
  } catch (error) {
    complain(error);
  }
}

/** @param {Child} label @param {() => unknown} deed */
export const action = (label, deed, primary = false) =>
  el("button", { class: ["button", primary && "primary"], type: "button", onclick: () => attempt(deed) }, label);

/** @param {string} title @param {...Child} parts */
export const section = (title, ...parts) => el("section", { "aria-label": title }, el("h2", {}, title), parts);

/** @param {Child[]} items */
export const rows = (items) => items.length > 0 && el("ul", { class: "rows" }, items);

/** @param {Child} title @param {Child} detail @param {...Child} controls */
export const row = (title, detail, ...controls) =>
  el("li", {}, el("span", { class: "about" }, el("b", {}, title), el("small", {}, detail)), controls);

/**
 * One line of text, and its button.
 * @param {string} label @param {string} verb @param {(text: string) => unknown} deed @param {object} [props]
 */
export function lineForm(label, verb, deed, props = {}) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get("line")).trim();
    attempt(() => deed(text));
  }
  const input = el("input", { type: "text", name: "line", required: true, maxlength: 24, ...props });
  const field = el("label", {}, label, input);
  return el("form", { class: "line", "data-key": label, onsubmit }, field, el("button", { class: "button" }, verb));
}

/** @template T @param {string} title @param {{label: string, value: T}[]} choices @param {string} otherwise */
export async function pick(title, choices, otherwise) {
  return ask({ title, body: !choices.length && el("p", {}, otherwise), answers: choices });
}
