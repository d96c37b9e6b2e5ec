/** Draws whatever a game's `view` holds: a list as tiles, a list of lists as a board, a dict as labelled parts. */

import { capital, el } from "../../kit.js";

/** @typedef {null | boolean | number | string | Value[] | {[key: string]: Value}} Value */
/** @typedef {(word: string) => import("../../kit/elements.js").Props | undefined} Offer What makes a tile a button. */

export const HIDDEN = "?";

/** @param {string} key */
export const heading = (key) => capital(key.replaceAll("_", " "));

/** @param {Value} value */
const isSimple = (value) => value === null || typeof value !== "object";

/** @param {Value} value */
const spelled = (value) =>
  value === null || value === "" ? "–" : value === true ? "Yes" : value === false ? "No" : `${value}`;

/** @param {Value} value @param {Offer} offer */
function tile(value, offer) {
  if (value === HIDDEN) return el("span", { class: "tile back", role: "img", "aria-label": "Hidden" });
  const text = value === null || value === "" ? "" : spelled(value);
  const kinds = ["tile", text === "" && "bare", [...text].length > 3 && "wordy", /[♥♦]/.test(text) && "red"];
  const button = typeof value === "string" && offer(value);
  return button ? el("button", { class: kinds, ...button }, text) : el("span", { class: kinds }, text);
}

/** @param {Value[]} list @returns {list is Value[][]} */
const isBoard = (list) =>
  list.length > 1 &&
  list.every((row) => Array.isArray(row) && row.length > 1 && row.every(isSimple)) &&
  new Set(list.map((row) => /** @type {Value[]} */ (row).length)).size === 1;

/** @param {Value} value @param {Offer} [offer] @returns {HTMLElement} */
export function drawn(value, offer = () => undefined) {
  if (value === null || typeof value !== "object") {
    return el("span", { class: ["figure", spelled(value).length > 8 && "wordy"] }, spelled(value));
  }
  if (!Object.keys(value).length) return drawn(null);
  if (!Array.isArray(value)) return parts(Object.entries(value), offer);
  if (isBoard(value)) {
    const style = { "--columns": value[0].length, "--rows": value.length };
    return el(
      "div",
      { class: "board", style, "data-arrows": "map" },
      value.flat().map((cell) => tile(cell, offer)),
    );
  }
  const items = /** @type {Value[]} */ (value);
  return items.every(isSimple)
    ? el(
        "div",
        { class: "tiles", "data-arrows": true },
        items.map((item) => tile(item, offer)),
      )
    : el(
        "div",
        { class: "rows" },
        items.map((item) => drawn(item, offer)),
      );
}

/** @param {[string, Value][]} entries @param {Offer} [offer] */
export const parts = (entries, offer) =>
  el(
    "dl",
    { class: "parts" },
    entries.map(([key, value]) => el("div", {}, el("dt", {}, heading(key)), el("dd", {}, drawn(value, offer)))),
  );
