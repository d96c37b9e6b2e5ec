/** The log, for the eye and for screen readers. */

import { byId, el } from "../kit/elements.js";

/** @typedef {import("../types.js").Entry} Entry */

const MOST_ANNOUNCED = 12;

/** @param {Entry} entry */
const sentencesOf = (entry) => [...(entry.quiet ? [] : [entry.text]), ...(entry.notes ?? [])];

/** @param {Entry} entry */
function linesOf(entry) {
  const mover = entry.seat !== null && entry.seat >= 0;
  const style = mover ? { "--seat": `var(--seat-${entry.seat})` } : {};
  return [
    ...(entry.quiet ? [] : [el("li", { class: entry.kind === "chat" ? "said" : "deed", style }, entry.text)]),
    ...(entry.notes ?? []).map((note) => el("li", { class: "note" }, note)),
  ];
}

/** @param {string} text */
export function announce(text) {
  const region = byId("announcer");
  region.append(el("p", {}, text));
  while (region.childElementCount > MOST_ANNOUNCED) region.firstElementChild?.remove();
}

/** @param {Entry[]} entries */
export function resetLog(entries) {
  byId("log").replaceChildren(...entries.flatMap(linesOf));
}

/** @param {Entry} entry */
export function addToLog(entry) {
  byId("log").append(...linesOf(entry));
  sentencesOf(entry).forEach(announce);
}
