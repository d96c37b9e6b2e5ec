/** Your own components: the workbook out and back in, and the editions that this browser remembers by name. */

import { asRefusal, call } from "../api.js";
import { ask, confirm } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { setting } from "../kit/settings.js";
import { counted } from "../kit/text.js";
import { field } from "./options.js";

/** @typedef {import("./games.js").Game} Game */
/** @typedef {{name: string, tables: object}} Edition */
/** @typedef {{edition: object, components: any, differences: string[], notes: string[]}} Review */
/** @typedef {(name: string) => void} Choose The empty name is the default edition's. */

const LONGEST_NAME = 60;

/** @param {Game} game */
const shelf = (game) => setting(`editions.${game.name}`, /** @type {Edition[]} */ ([]));

/** @param {Game} game @param {string} name */
export const editionNamed = (game, name) =>
  shelf(game)
    .get()
    .find((edition) => edition.name === name);

/** @param {Game} game @param {string} name */
const allBut = (game, name) =>
  shelf(game)
    .get()
    .filter((edition) => edition.name !== name);

/** @param {string[]} lines @param {string} label */
const listing = (lines, label) =>
  el(
    "ul",
    { class: "edition-lines", tabindex: 0, "aria-label": label },
    lines.map((line) => el("li", {}, line)),
  );

/** @param {Game} game @param {Review} review */
function reviewBody(game, { differences, notes, components }) {
  const changed = `${counted(differences.length, "difference")} from the default edition`;
  return [
    el("h3", {}, differences.length ? changed : "The same as the default edition"),
    differences.length > 0 && listing(differences, "Differences"),
    notes.map((note) => el("p", { class: "edition-note" }, note)),
    el("h3", {}, "Compare these with your box"),
    game.lobby.faces(components),
  ];
}

/** The server's review, or undefined once its refusal has been shown. @param {string} path @param {unknown} body @param {string} name */
async function reviewed(path, body, name) {
  try {
    return /** @type {Review} */ (await call("POST", path, { body }));
  } catch (error) {
    const { message, code } = asRefusal(error);
    const problems = message.split("\n");
    const advice = `It has ${counted(problems.length, "problem")}. Mend the file, and upload it again.`;
    await ask({
      title: `${name} cannot be used`,
      body: code === "bad_edition" ? [el("p", {}, advice), listing(problems, "Problems")] : el("p", {}, message),
      answers: [{ label: "OK", value: true, primary: true }],
    });
  }
}

/** @param {Game} game @param {File} file @param {Choose} choose */
async function upload(game, file, choose) {
  const path = `/ui/editions/${game.name}/upload?${new URLSearchParams({ file: file.name })}`;
  const review = await reviewed(path, file, file.name);
  if (!review) return;
  const suggested = file.name.replace(/\.\w+$/, "").slice(0, LONGEST_NAME);
  const warning = el("p", { class: "edition-note", role: "status" });
  const input = el("input", { type: "text", maxlength: LONGEST_NAME, value: suggested, oninput: warn });
  const name = () => input.value.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ").trim() || "My edition";
  function warn() {
    warning.textContent = editionNamed(game, name()) ? "This replaces your edition of that name." : "";
  }
  warn();
  const wanted = await ask({
    title: `Your edition of ${game.title}`,
    body: [field("Name", "Everyone at your table sees it.", input), warning, ...reviewBody(game, review)],
    answers: [
      { label: "Cancel", value: false },
      { label: "Use this edition", value: true, primary: true },
    ],
    wide: true,
  });
  if (!wanted) return;
  shelf(game).set([...allBut(game, name()), { name: name(), tables: review.edition }]);
  choose(name());
}

/** @param {Game} game @param {Edition} edition @param {Choose} choose */
async function inspect(game, { name, tables }, choose) {
  const review = await reviewed(`/ui/editions/${game.name}/review`, { edition: tables }, name);
  const answers = [
    { label: "Forget it", value: true },
    { label: "Done", value: false, primary: true },
  ];
  // One that this release refuses can only be forgotten.
  if (review && !(await ask({ title: name, body: reviewBody(game, review), answers, wide: true }))) return;
  if (!(await confirm(`Forget ${name}?`, "Your file, and tables that use it, stay as they are.", "Forget it"))) return;
  shelf(game).set(allBut(game, name));
  choose("");
}

/** @param {Game} game @param {string} chosen @param {Choose} choose */
export function editionField(game, chosen, choose) {
  const edition = editionNamed(game, chosen);
  const names = ["", ...allBut(game, "").map(({ name }) => name)];
  const select = el(
    "select",
    { onchange: (event) => choose(event.currentTarget.value) },
    names.map((name) => el("option", { value: name, selected: name === chosen }, name || "Default")),
  );
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onchange({ currentTarget: input }) {
    const file = input.files?.[0];
    input.value = ""; // so that the same file, once mended, can be picked again
    if (file) upload(game, file, choose);
  }
  /** @param {string} label @param {(event: any) => unknown} onclick */
  const button = (label, onclick) => el("button", { class: "button", type: "button", onclick }, label);
  return el(
    "div",
    { class: "edition-field" },
    field("Edition", "Own the box? Type its values into the workbook, and upload that.", select),
    el(
      "div",
      { class: "actions" },
      el("a", { class: "button", href: `/ui/editions/${game.name}/workbook`, download: true }, "Get the workbook"),
      button("Upload…", (event) => event.currentTarget.nextElementSibling.click()),
      el("input", { type: "file", accept: ".xlsx,.csv,.tsv,.toml", hidden: true, onchange }),
      edition && button("Review", () => inspect(game, edition, choose)),
    ),
  );
}
