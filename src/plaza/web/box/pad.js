/** A score pad: its sheet, and the way to a round's entry. The engine does every sum. */

import { asRefusal, operate } from "../api.js";
import { confirm } from "../kit/dialogs.js";
import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { listed, signed } from "../kit/text.js";
import { gameNamed } from "../rules/changes.js";
import { entry } from "./entry.js";
import { entitle } from "./plan.js";
import { asked, keep, keptAs, onOtherTab, UNSAVED } from "./shelf.js";

/** @import {Holding, Kept} from "./shelf.js" */
/** @typedef {{scores: number[], working: [string, number][][]}} Scored */

/**
 * @typedef {object} Form
 * @property {Record<string, string>} zones
 * @property {Record<string, string>} counts
 * @property {import("./chips.js").Choice[]} cards
 * @property {boolean} takes_own_cards
 * @property {boolean} has_rounds
 * @property {string} totals_name
 */
/** @typedef {{form: Form, rounds: Scored[], totals: number[], winners: number[], notes: string[]}} Sheet */

/** @param {string} id */
export async function showPad(id) {
  let pad = keptAs(id);
  const game = await gameNamed(pad.game);
  entitle(`${game?.title}: score pad`);
  /** @param {Holding[][]} rounds @returns {Promise<Sheet>} */
  const sum = (rounds) => operate("box.pad", { ...asked(pad), rounds });
  const rounds = () => pad.rounds ?? [];
  let sheet = await sum(rounds());
  /** The draft's own sums, or why it has none. @type {{scored?: Scored, fault?: string}} */
  let preview = {};
  let focus = { seat: 0, zone: Object.keys(sheet.form.zones)[0] };

  /** @param {Partial<Kept>} change */
  function save(change) {
    pad = { ...pad, ...change, updated: Date.now() };
    byId("trouble").textContent = keep(pad) ? "" : UNSAVED;
  }

  /** @param {NonNullable<Kept["draft"]>} draft */
  const withDraft = ({ round, holdings }) => rounds().toSpliced(round, 1, holdings);

  /** @param {NonNullable<Kept["draft"]>} draft */
  async function edit(draft) {
    save({ draft });
    draw();
    const found = await sum(withDraft(draft).slice(0, draft.round + 1)).then(
      ({ rounds }) => ({ scored: rounds[draft.round] }),
      (error) => ({ fault: asRefusal(error).message }),
    );
    if (pad.draft !== draft) return;
    preview = found;
    draw();
  }

  /** @param {Holding[][]} next */
  async function commit(next) {
    try {
      sheet = await sum(next);
      save({ rounds: next, draft: undefined, status: outcome() || `${next.length} scored` });
    } catch (error) {
      preview = { fault: asRefusal(error).message };
    }
    draw();
  }

  /** @param {number} round */
  function open(round) {
    [preview, focus] = [{}, { seat: 0, zone: Object.keys(sheet.form.zones)[0] }];
    edit({ round, holdings: rounds()[round] ?? pad.names.map(() => ({})) });
  }

  /** @param {number} round */
  async function remove(round) {
    const words = el("p", {}, "The later rounds move up, and the totals are worked out again.");
    if (await confirm(`Delete round ${round + 1}?`, words, "Delete")) commit(rounds().toSpliced(round, 1));
  }

  const outcome = () => (sheet.winners.length ? `${listed(sheet.winners.map((seat) => pad.names[seat]))} won` : "");

  function table() {
    const { form, totals, winners } = sheet;
    /** @param {(string | Node)[]} cells */
    const figures = (cells) => cells.map((cell) => el("td", {}, cell));
    const rows = rounds().map((_, round) => {
      const name = form.has_rounds ? `Round ${round + 1}` : "Final sale";
      const opener = el(
        "button",
        { class: "button", "aria-label": `Correct ${name}`, onclick: () => open(round) },
        name,
      );
      const scores = sheet.rounds[round]?.scores.map((score) => signed(score));
      const cells = scores ? figures(scores) : el("td", { colspan: pad.names.length }, "After the end: not counted");
      return el("tr", {}, el("th", { scope: "row" }, opener), cells);
    });
    const heads = pad.names.map((name, seat) =>
      el("th", { scope: "col" }, winners.includes(seat) && icon("crown"), name),
    );
    const sums = el(
      "tr",
      { class: "won" },
      el("th", { scope: "row" }, form.totals_name),
      figures(totals.map((n) => signed(n))),
    );
    return el(
      "table",
      { class: "sheet" },
      el("thead", {}, el("tr", {}, el("td", {}), heads)),
      el("tbody", {}, rows, sums),
    );
  }

  function draw() {
    const { draft, names } = pad;
    if (!draft) {
      const next = sheet.form.has_rounds ? `Score round ${rounds().length + 1}` : "Score the game";
      return render(
        byId("work"),
        el("div", { class: "scroll", tabindex: 0 }, table()),
        el("p", { class: "answer", role: "status" }, outcome() && el("b", {}, `${outcome()}. `), sheet.notes.join(" ")),
        !outcome() && el("button", { class: "button primary wide", onclick: () => open(rounds().length) }, next),
      );
    }
    const deeds = {
      /** @param {number} seat @param {Holding} holding */
      change: (seat, holding) => edit({ ...draft, holdings: draft.holdings.with(seat, holding) }),
      /** @param {typeof focus} next */
      focus(next) {
        focus = next;
        draw();
      },
      done: () => commit(withDraft(draft)),
      cancel() {
        save({ draft: undefined });
        draw();
      },
      remove: draft.round < rounds().length ? () => remove(draft.round) : undefined,
    };
    return render(byId("work"), entry({ form: sheet.form, names, ...draft, ...preview, ...focus }, deeds));
  }

  onOtherTab(async () => {
    pad = keptAs(id);
    sheet = await sum(rounds());
    draw();
  });
  if (pad.draft) await edit(pad.draft);
  else draw();
}
