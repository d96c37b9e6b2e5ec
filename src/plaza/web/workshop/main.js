/** The workshop: which game and edition, what has been changed, and what can be done with it. */

import { lobbyAddress, subjectInAddress, workshopAddress } from "../addresses.js";
import { asRefusal, download, operate } from "../api.js";
import { entitle } from "../box/plan.js";
import { ask } from "../kit/dialogs.js";
import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { setting } from "../kit/settings.js";
import { counted } from "../kit/text.js";
import { editionNamed, keepEdition, naming } from "../lobby/editions.js";
import { loadGames } from "../lobby/games.js";
import { editionShelf, exchangeAll } from "../me.js";
import { changesOf } from "../rules/changes.js";
import { showBench } from "./bench.js";
import { openDraft } from "./draft.js";
import { showEditor, titled } from "./editor.js";
import { takeLabToken } from "./key.js";
import { showPress } from "./press.js";

/** @import {Game} from "../lobby/games.js" */
/** @import {Draft, Problem, Sound} from "./draft.js" */

const lastGame = setting("game", "");

/** @param {unknown} error */
const complain = (error) => (byId("trouble").textContent = asRefusal(error).message);

/** Each is another page, and each edition keeps its own draft. @param {Game[]} games @param {Game} game @param {number} players */
function showChoices(games, game, players) {
  const subject = { ...subjectInAddress(), game: game.name };
  /** @param {string} label @param {string[][]} choices @param {string} now @param {(value: string) => object} address */
  const choice = (label, choices, now, address) =>
    el(
      "label",
      {},
      label,
      el(
        "select",
        { onchange: ({ currentTarget: { value } }) => location.assign(workshopAddress(address(value))) },
        choices.map(([value, text]) => el("option", { value, selected: value === now }, text ?? value)),
      ),
    );
  const editions = [
    ["", "The default edition"],
    ...editionShelf(game.name)
      .get()
      .map(({ name }) => [name]),
  ];
  const { houseRules, others } = changesOf(game, subject.options ?? {});
  render(
    byId("choice"),
    choice(
      "Game",
      games.map(({ name, title }) => [name, title]),
      game.name,
      (name) => ({ game: name }),
    ),
    choice("Start from", editions, subject.edition ?? "", (name) => ({ ...subject, edition: name || undefined })),
    choice(
      "Players",
      game.players.map((count) => [`${count}`]),
      `${players}`,
      (count) => ({ ...subject, players: count }),
    ),
    el("p", { class: "help" }, [...houseRules, ...others].join("; ")),
  );
}

/** Keeps it among the browser's editions, and sets the lobby to it. @param {Game} game @param {Draft} draft @param {Sound} sound */
async function play(game, draft, { edition }) {
  const start = editionNamed(game, subjectInAddress().edition ?? "");
  const { input, warning, name } = naming(game, start && !start.club ? start.name : "My edition");
  [input.className, warning.className] = ["whole", "help"];
  const answers = [{ label: "Save", value: true, primary: true }];
  if (!(await ask({ title: "Save the edition", body: [el("label", {}, "Name", input), warning], answers }))) return;
  const plan = setting(`plan.${game.name}`, {});
  if (
    !(await keepEdition(game, { name: name(), tables: edition }, (chosen) =>
      plan.set({ ...plan.get(), edition: chosen }),
    ))
  )
    return;
  draft.forget();
  lastGame.set(game.name);
  location.assign(lobbyAddress());
}

/** @param {Game} game @param {Draft} draft @param {Sound} sound */
async function printCards(game, draft, { components }) {
  const before = await operate("workshop.check", { ...draft.plan, edition: draft.plan.base });
  /** @param {import("../types.js").Printed} card */
  const look = ({ id, copies, face, back }) => `${id} ${copies} ${el("div", {}, face(), back?.()).innerHTML}`;
  const cardsOf = (/** @type {any} */ drawn) => (drawn && game.lobby.cards?.(drawn)) || [];
  const [all, old] = [cardsOf(components), new Set(cardsOf(before.components).map(look))];
  showPress(
    all,
    all.filter((/** @type {import("../types.js").Printed} */ card) => !old.has(look(card))),
  );
}

/** @param {Game} game @param {Draft} draft @param {(problem: Problem) => void} goTo */
function showEdition(game, draft, goTo) {
  const { problems, sound } = draft;
  /** @param {import("../kit/elements.js").Child} label @param {(sound: Sound) => unknown} deed */
  const use = (label, deed) =>
    el(
      "button",
      {
        class: "button",
        disabled: problems.length > 0,
        onclick: () =>
          draft
            .check()
            .then((now) => now && deed(now))
            .catch(complain),
      },
      label,
    );
  /** @param {Problem} problem */
  const fault = (problem) => {
    const where = problem.file && `${titled(problem.file)}${problem.row ? `, row ${problem.row}` : ""}: `;
    return el("li", {}, el("button", { class: "bad", onclick: () => goTo(problem) }, where, problem.message));
  };
  const changes = sound?.differences ?? [];
  const lines = problems.length ? problems.map(fault) : changes.map((change) => el("li", {}, change));
  const heading = problems.length
    ? counted(problems.length, "fault")
    : changes.length
      ? counted(changes.length, "change")
      : "No change yet";
  render(
    byId("edition"),
    el("h2", { "aria-live": "polite" }, heading),
    lines.length > 0 && el("ul", { class: "changes", tabindex: 0 }, lines),
    !problems.length && sound?.miscounts.map((miscount) => el("p", { class: "help" }, miscount)),
    !draft.isSaved &&
      el("p", { class: "bad" }, "This browser’s storage is full or blocked. Download the workbook to keep this."),
    el(
      "div",
      { class: "controls" },
      use("Save and play", (now) => play(game, draft, now)),
      use([icon("download"), "Workbook"], ({ edition }) =>
        download("edition.workbook", { game: game.name, edition }, `${game.name}.xlsx`),
      ),
      game.lobby.cards && use("Print cards", (now) => printCards(game, draft, now)),
      el("button", { class: "button", disabled: !draft.canUndo(), onclick: draft.undo }, icon("undo"), "Undo"),
      el(
        "button",
        { class: "button", disabled: !lines.length, onclick: () => draft.change(draft.plan.base) },
        "Start again",
      ),
    ),
  );
}

async function start() {
  takeLabToken();
  const games = (await loadGames()).games.filter(({ has_components }) => has_components);
  const { game: wanted = lastGame.get(), players, options = {}, edition = "" } = subjectInAddress();
  const game = games.find(({ name }) => name === wanted) ?? games[0];
  entitle(`${game.title}: workshop`);
  await exchangeAll([game.name]);
  const count = Number(players) || game.default_players;
  showChoices(games, game, count);
  /** @type {import("./editor.js").Form} */
  const form = await operate("workshop.sheets", { game: game.name });
  const own = editionNamed(game, edition);
  const base = own ? (await operate("edition.review", { game: game.name, edition: own.tables })).edition : form.edition;
  const draft = openDraft({ game: game.name, players: count, options, base }, own?.name ?? "");
  const { goTo } = showEditor(byId("editor"), game, form, draft);
  showBench(byId("bench"), form, draft);
  draft.addEventListener("checked", () => showEdition(game, draft, goTo));
  await draft.check();
}

addEventListener("hashchange", takeLabToken);
start().catch(complain);
