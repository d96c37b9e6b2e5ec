/** The edition that is being made: its cells as typed, what the engine makes of them, and the way back. */

import { asRefusal, operate, Refusal } from "../api.js";
import { setting } from "../kit/settings.js";

/** @typedef {Record<string, string | number | null>} Row */
/** @typedef {Record<string, Row[]>} Tables */
/** @typedef {{message: string, file: string | null, row: number | null, column: string | null}} Problem */
/** @typedef {{edition: Tables, components: any, differences: string[], miscounts: string[]}} Sound */
/** @typedef {ReturnType<typeof openDraft>} Draft */

const PAUSE = 250;
const MOST_UNDONE = 200;

/**
 * @param {{game: string, players: number, options: object, base: Tables}} plan The operations' arguments.
 * @param {string} start The name of the edition that it starts from. Each has a draft of its own.
 */
export function openDraft(plan, start) {
  const saved = setting(`draft.${plan.game}.${start}`, /** @type {{version: 1, tables: Tables} | false} */ (false));
  const kept = saved.get();
  /** @type {Tables[]} */
  const past = [];
  let [timer, lastCell] = [0, ""];
  const draft = Object.assign(new EventTarget(), {
    plan,
    tables: kept ? kept.tables : plan.base,
    /** @type {Problem[]} */
    problems: [],
    /** As of the last time that it had no fault. @type {Sound | null} */
    sound: null,
    isSaved: true,
    canUndo: () => past.length > 0,

    /** Typing on in one cell is one step. @param {Tables} tables @param {string} [cell] */
    change(tables, cell = "") {
      if (!cell || cell !== lastCell) past.splice(0, past.push(draft.tables) - MOST_UNDONE);
      lastCell = cell;
      put(tables, !cell);
    },

    undo() {
      lastCell = "";
      put(past.pop() ?? draft.tables, true);
    },

    /** Gives the edition as it now stands, or null if it has a fault. @returns {Promise<Sound | null>} */
    async check() {
      clearTimeout(timer);
      const { tables } = draft;
      const found = await operate("workshop.check", { ...plan, edition: tables }).catch(asRefusal);
      if (tables !== draft.tables) return draft.check();
      const refused = found instanceof Refusal && [{ message: found.message, file: null, row: null, column: null }];
      draft.problems = refused || found.problems;
      if (!draft.problems.length) draft.sound = found;
      draft.dispatchEvent(new Event("checked"));
      return draft.problems.length ? null : draft.sound;
    },

    forget: () => saved.set(false),
  });

  /** @param {Tables} tables @param {boolean} isRedrawn */
  function put(tables, isRedrawn) {
    draft.tables = tables;
    draft.isSaved = saved.set(tables !== plan.base && { version: 1, tables });
    if (isRedrawn) draft.dispatchEvent(new Event("replaced"));
    clearTimeout(timer);
    timer = setTimeout(draft.check, PAUSE);
  }

  return draft;
}
