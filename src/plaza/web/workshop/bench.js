/** Testing an edition, and searching for better values: the lab's figures, as its games come in. */

import { asRefusal, download, operate } from "../api.js";
import { ask } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { capital } from "../kit/text.js";
import { findings, rates } from "./figures.js";
import { labToken } from "./key.js";
import { searchForm } from "./search.js";

/** @import {Draft, Tables} from "./draft.js" */
/** @typedef {{rates: import("./figures.js").Rate[], findings: import("./figures.js").Finding[], notable: Record<string, {turns: number}>, best: Tables | null}} Results */
/** @typedef {{id: string, played: number, games: number, done: boolean, stage: string, seed: number, results: Results | null}} Progress */

const BOTS = ["beginner", "easy", "medium"];
const token = () => labToken.get().replace(/[^\w-]/g, "") || undefined;

/** Says whether one was given. */
async function askForToken() {
  const input = el("input", { type: "text", "aria-label": "The workshop’s link", class: "whole" });
  const about =
    "Tests use the server’s processor, so they are for whoever runs it. Paste the workshop’s link from its console. Each start prints a new one.";
  const answers = [{ label: "Go on", value: true, primary: true }];
  if (!(await ask({ title: "Tests need the console’s link", body: [el("p", {}, about), input], answers })))
    return false;
  labToken.set(input.value.trim().replace(/.*lab=/, ""));
  return true;
}

/** @param {HTMLElement} place @param {import("./editor.js").Form} form @param {Draft} draft */
export function showBench(place, form, draft) {
  /** @type {Progress | null} */
  let progress = null;
  /** The cells that the figures are of. @type {Tables | null} */
  let tested = null;
  let [isRunning, isStopping, fault] = [false, false, ""];
  const settings = el(
    "form",
    { class: "controls", onsubmit: (event) => event.preventDefault() },
    el(
      "label",
      {},
      "Bots",
      el(
        "select",
        { name: "bots" },
        BOTS.map((value) => el("option", { value, selected: value === "easy" }, capital(value))),
      ),
    ),
    el(
      "label",
      {},
      "Games",
      el("input", { type: "number", name: "games", min: 1, max: 200_000, placeholder: "Usual" }),
    ),
    el("label", {}, "Seed", el("input", { type: "number", name: "seed", min: 0, placeholder: "Any" })),
  );
  const [buttons, output] = [el("div", { class: "controls" }), el("div", {})];

  /** @param {object} question @returns {Promise<void>} */
  async function play(question) {
    const sound = await draft.check();
    fault = sound ? "" : "Mend the faults first.";
    if (!sound) return;
    const given = new FormData(settings);
    const [games, seed] = ["games", "seed"].map((name) => (given.get(name) ? Number(given.get(name)) : null));
    const asked = { ...draft.plan, edition: sound.edition, bots: given.get("bots"), games, seed, ...question };
    try {
      let now = await operate("workshop.begin", asked, token());
      tested = draft.tables;
      for (progress = now; !now.done && !isStopping; progress = now) {
        draw();
        now = await operate("workshop.step", { id: now.id }, token());
      }
    } catch (error) {
      const { code, message } = asRefusal(error);
      if (code === "lab_token_needed" && (await askForToken())) return play(question);
      fault = message;
    }
  }

  /** @param {object} question */
  async function run(question) {
    if (isRunning || !settings.reportValidity()) return;
    [isRunning, isStopping, fault, progress] = [true, false, "", null];
    draw();
    buttons.scrollIntoView({ block: "nearest" });
    await play(question).finally(() => (isRunning = false));
    draw();
  }

  /** @param {string} kind @param {string} label @param {string} suffix */
  function product(kind, label, suffix) {
    const onclick = () =>
      download("workshop.product", { id: progress?.id, kind }, `${draft.plan.game}-${kind}.${suffix}`, token()).catch(
        (error) => {
          fault = asRefusal(error).message;
          draw();
        },
      );
    return el("button", { class: "button", onclick }, icon("download"), label);
  }

  /** @param {Tables} best */
  function adopt(best) {
    tested = best;
    draft.change(best);
  }

  /** @param {Results} results */
  const products = ({ best, notable }) =>
    el(
      "div",
      { class: "controls" },
      best && el("button", { class: "button primary", onclick: () => adopt(best) }, "Use these values"),
      product("report", "Report", "html"),
      product("json", "Every figure", "json"),
      Object.keys(notable).map((name) => product(name, `${capital(name)} game`, "json")),
    );

  /** @param {Progress} now */
  function figures({ played, games, done, stage, seed, results }) {
    const count = `${played.toLocaleString("en")} ${done ? "" : `of ${games.toLocaleString("en")} `}games, with seed ${seed}`;
    return [
      el("progress", { max: games, value: done ? games : played, "aria-label": "Games played" }),
      el("p", { class: "help" }, `${isRunning ? stage : done ? "Finished" : "Stopped"}: ${count}.`),
      tested !== draft.tables && el("p", { class: "bad" }, "The edition has changed since this began."),
      results && [rates(results.rates), findings(results.findings), !isRunning && products(results)],
    ];
  }

  function draw() {
    const stop = () => (isStopping = true);
    render(
      buttons,
      el(
        "button",
        { class: "button primary whole", onclick: isRunning ? stop : () => run({}) },
        isRunning ? "Stop" : "Test",
      ),
    );
    render(output, el("p", { class: "bad", role: "alert" }, fault || null), progress && figures(progress));
  }

  draft.addEventListener("checked", draw);
  const about = el("p", { class: "help" }, "Bots play it beside the unchanged game, on the same deals.");
  place.replaceChildren(el("h2", {}, "Test"), about, settings, buttons, output, searchForm(form, draft, run));
  draw();
}
