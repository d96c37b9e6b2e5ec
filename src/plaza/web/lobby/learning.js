/** The lobby's ways to learn: a game's lessons and puzzles, and opening a record. */

import { puzzleAddress, replayAddress } from "../addresses.js";
import { operate } from "../api.js";
import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { become } from "../me.js";
import { solved } from "../puzzles/book.js";

/** @typedef {import("../lessons/progress.js").Listed} Listed */

/** @param {Listed} lesson */
const chip = ({ title, address, finished }) =>
  el("a", { class: "chip", href: address }, icon(finished ? "check" : "rules"), title, finished && done());

const done = () => el("span", { class: "unseen" }, " (finished)");

/** @param {HTMLElement} place @param {string} title @param {Listed[]} lessons @param {boolean} played */
export function showLessons(place, title, lessons, played) {
  const [first] = lessons;
  if (!first || played || lessons.some(({ finished }) => finished)) {
    return render(
      place,
      first && el("nav", { class: "lessons", "aria-label": "Lessons" }, el("b", {}, "Lessons"), lessons.map(chip)),
    );
  }
  const words = el("p", {}, el("b", {}, `New to ${title}?`), `Learn it by playing, in ${first.steps} short steps.`);
  const start = el("a", { class: "button primary", href: first.address }, "Start the lesson", icon("forward"));
  return render(place, el("div", { class: "lessons first" }, words, start));
}

/** @param {HTMLElement} place @param {import("./games.js").Game} game */
export function showPuzzles(place, { name, has_puzzles }) {
  /** @param {string} which @param {string} label */
  const link = (which, label) => el("a", { class: "chip", href: puzzleAddress(name, which) }, icon("bulb"), label);
  const { length } = solved(name).get();
  const parts = [link("today", "Today’s puzzle"), link("next", "Next unsolved"), length > 0 && `${length} solved`];
  render(place, has_puzzles && el("nav", { class: "lessons", "aria-label": "Puzzles" }, el("b", {}, "Puzzles"), parts));
}

/** A button, and the whole page as a place to drop a file. @param {HTMLElement} place @param {(error: unknown) => void} complain */
export function offerRecords(place, complain) {
  /** @param {File | undefined} content */
  async function open(content) {
    if (!content) return;
    await become(); // so that it is theirs to export and delete
    await operate("replay.open", { content }).then(({ id }) => location.assign(replayAddress(id)), complain);
  }
  const onchange = () => {
    open(input.files?.[0]);
    input.value = "";
  };
  const input = el("input", { type: "file", accept: ".json", hidden: true, onchange });
  const button = el("button", { class: "button", onclick: () => input.click() }, icon("chart"), "Open a record");
  place.append(button, input, el("span", {}, "or drop its file here, to replay and review a saved game."));
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    open(file);
  });
}
