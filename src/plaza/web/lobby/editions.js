/** Your own components: the workbook out and back in, and the editions that this browser remembers by name. */

import { asRefusal, download, operate, Refusal } from "../api.js";
import { ask, confirm, openDialog } from "../kit/dialogs.js";
import { el, nodesOf } from "../kit/elements.js";
import { counted } from "../kit/text.js";
import { editionShelf, exchangeAll, LONGEST_NAME, me } from "../me.js";
import { field } from "./options.js";

/** @typedef {import("./games.js").Game} Game */
/**
 * @typedef {object} Edition
 * @property {string} name
 * @property {object} tables
 * @property {string} [file]
 * @property {string} [encoding] That was named for its file.
 * @property {string} [keptFor] The person for whom the server has it too.
 * @property {boolean} [isNew] It is meant to replace any that the server has by that name.
 * @property {string | null} [club] The name of the club whose shelf it is from.
 */
/** @typedef {{file: string, encoding: string, guessed: boolean, names: string[]}} Decoding Of a file that is not Unicode. */
/**
 * @typedef {object} Review
 * @property {object} edition
 * @property {any} components
 * @property {string[]} differences
 * @property {string[]} notes
 * @property {string[]} miscounts
 * @property {Decoding[]} decodings
 */
/** @typedef {(name: string) => void} Choose The empty name is the default edition's. */

const UNSAVED =
  "This browser’s storage is full or blocked. You can start a game with the edition now, and that game keeps it. Keep your file, to upload it again.";
const SUFFIXES = ".xlsx,.xlsm,.xls,.ods,.zip,.csv,.tsv,.txt,.toml";

/** @param {Game} game */
const shelf = (game) => editionShelf(game.name);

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
function reviewBody(game, { differences, notes, miscounts, components }) {
  const changed = `${counted(differences.length, "difference")} from the default edition`;
  return [
    miscounts.map((miscount) => el("p", { class: "edition-miscount" }, miscount)),
    el("h3", {}, differences.length ? changed : "The same as the default edition"),
    differences.length > 0 && listing(differences, "Differences"),
    notes.map((note) => el("p", { class: "edition-note" }, note)),
    el("h3", {}, "Compare these with your box"),
    game.lobby.faces(components),
  ];
}

/** @param {Refusal} refusal */
function refusalBody({ message, code }) {
  if (code !== "bad_edition") return el("p", {}, message);
  const problems = message.split("\n");
  const advice = `It has ${counted(problems.length, "problem")}. Mend the file, and upload it again.`;
  return [el("p", {}, advice), listing(problems, "Problems")];
}

/** @param {Decoding} decoding */
function decodingBody({ file, encoding, guessed, names }) {
  const taken = `${file} is not Unicode, and was read as ${encoding}${guessed ? ", a guess" : ""}.`;
  return [
    el("p", {}, `${taken} ${names.length ? "These names depend on that:" : "No name depends on that."}`),
    names.length > 0 &&
      el(
        "ul",
        { class: "edition-names", "aria-label": `Names in ${file}` },
        names.map((name) => el("li", { dir: "auto" }, name)),
      ),
  ];
}

/** @param {string} chosen @param {(encoding: string) => void} choose */
async function encodingField(chosen, choose) {
  const offered = await operate("edition.encodings").catch(asRefusal);
  if (offered instanceof Refusal) return refusalBody(offered);
  const select = el(
    "select",
    { onchange: (event) => choose(event.currentTarget.value) },
    !chosen && el("option", { value: "" }, "Guess"),
    Object.entries(offered).map(([name, script]) =>
      el("option", { value: name, selected: name === chosen }, `${script} (${name})`),
    ),
  );
  return field("Encoding", "If a name looks wrong, choose your language’s.", select);
}

/** A field for an edition's name, which warns if that is taken. @param {Game} game @param {string} suggested */
export function naming(game, suggested) {
  const warning = el("p", { class: "edition-note", role: "status" });
  const input = el("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    value: suggested.slice(0, LONGEST_NAME),
    oninput: warn,
  });
  const name = () => input.value.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ").trim() || "My edition";
  function warn() {
    warning.textContent = editionNamed(game, name()) ? "This replaces your edition of that name." : "";
  }
  warn();
  return { input, warning, name };
}

/** Shows the file's review or its problems, afresh for each encoding that is tried. @param {Game} game @param {File} file @param {Choose} choose */
async function upload(game, file, choose) {
  const earlier = allBut(game, "").findLast((edition) => edition.file === file.name);
  /** @param {string | undefined} encoding @returns {Promise<Review | Refusal>} */
  function read(encoding) {
    const sent = { game: game.name, content: file, file: file.name, encoding: encoding || undefined };
    return operate("edition.upload", sent).catch(asRefusal);
  }
  let encoding = earlier?.encoding;
  let outcome = await read(encoding);
  const decodings = () => (outcome instanceof Refusal ? [] : outcome.decodings);
  const inDoubt = outcome instanceof Refusal ? /name .*encoding\./.test(outcome.message) : decodings().length > 0;
  if (outcome instanceof Refusal && !inDoubt) return refuse(file.name, outcome);

  const { input, warning, name } = naming(game, file.name.replace(/\.\w+$/, ""));
  const [names, findings] = [el("div", { "aria-live": "polite" }), el("div", {})];
  const use = el(
    "button",
    { class: "button primary", autofocus: true, onclick: () => close(true) },
    "Use this edition",
  );
  function draw() {
    names.replaceChildren(...nodesOf(decodings().map(decodingBody)));
    findings.replaceChildren(
      ...nodesOf([outcome instanceof Refusal ? refusalBody(outcome) : reviewBody(game, outcome)]),
    );
    use.disabled = outcome instanceof Refusal;
  }
  /** @param {string} chosen */
  async function reread(chosen) {
    encoding = chosen;
    use.disabled = true;
    const fresh = await read(chosen);
    if (encoding !== chosen) return; // a later choice is on its way
    outcome = fresh;
    draw();
  }
  const picker = inDoubt && (await encodingField(encoding ?? decodings()[0]?.encoding ?? "", reread));
  draw();
  const { close, closed } = openDialog({
    title: `Your edition of ${game.title}`,
    body: [
      field("Name", "Everyone at your table sees it.", input),
      warning,
      picker && el("div", { class: "edition-encoding" }, picker, names),
      findings,
    ],
    actions: [el("button", { class: "button", onclick: () => close(false) }, "Cancel"), use],
    wide: true,
  });
  if (!(await closed) || outcome instanceof Refusal) return;
  await keepEdition(game, { name: name(), tables: outcome.edition, file: file.name, encoding }, choose);
}

/** @param {Game} game @param {Edition} edition @param {Choose} choose */
export async function keepEdition(game, edition, choose) {
  const isKept = shelf(game).set([...allBut(game, edition.name), { ...edition, isNew: true }]);
  choose(edition.name);
  if (!isKept) openDialog({ title: "This edition is not saved", body: el("p", {}, UNSAVED) });
  await exchangeAll([game.name]);
  return isKept;
}

/** @param {string} name @param {Refusal} refusal */
async function refuse(name, refusal) {
  const answers = [{ label: "OK", value: true, primary: true }];
  await ask({ title: `${name} cannot be used`, body: refusalBody(refusal), answers });
}

/** @param {Game} game @param {Edition} edition @param {Choose} choose */
async function inspect(game, { name, tables, club }, choose) {
  const review = await operate("edition.review", { game: game.name, edition: tables }).catch(asRefusal);
  const answers = [
    ...(club ? [] : [{ label: "Forget it", value: true }]),
    { label: "Done", value: false, primary: true },
  ];
  // One that this release refuses can only be forgotten.
  if (review instanceof Refusal) await refuse(name, review);
  else if (!(await ask({ title: name, body: reviewBody(game, review), answers, wide: true }))) return;
  if (!(await confirm(`Forget ${name}?`, "Your file, and tables that use it, stay as they are.", "Forget it"))) return;
  const gone = me.person && (await operate("me.forget_edition", { game: game.name, name }).catch(asRefusal));
  if (gone instanceof Refusal) return refuse(name, gone);
  shelf(game).set(allBut(game, name));
  choose("");
}

/** @param {Game} game */
const saveWorkbook = ({ name }) =>
  download("edition.workbook", { game: name }, `${name}.xlsx`).catch((error) =>
    ask({
      title: "No workbook",
      body: refusalBody(asRefusal(error)),
      answers: [{ label: "OK", value: true, primary: true }],
    }),
  );

/** @param {Game} game @param {string} chosen @param {Choose} choose @param {string} workshop Its address. */
export function editionField(game, chosen, choose, workshop) {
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
    field("Edition", "Own the box, or designing? Type the values into the workshop, or upload a workbook.", select),
    el(
      "div",
      { class: "actions" },
      el("a", { class: "button", href: workshop }, "Workshop"),
      button("Get the workbook", () => saveWorkbook(game)),
      button("Upload…", (event) => event.currentTarget.nextElementSibling.click()),
      el("input", { type: "file", accept: SUFFIXES, hidden: true, onchange }),
      edition && button("Review", () => inspect(game, edition, choose)),
    ),
  );
}
