/** The bots that a person is offered, and the level that they are ready for. */

import { el } from "../kit/elements.js";
import { capital, counted } from "../kit/text.js";

/** @import {Summary} from "../types.js" */
/** @typedef {{beaten: string, wins: number, next: string}} Step */

export const LEVELS = ["beginner", "easy", "medium", "hard"];
const FOR_RESEARCH = ["ismcts"];
const WINS_TO_GO_UP = 3;

/** Each bot's kind, and its label. @param {string[]} bots @param {Record<string, number>} ratings */
export const botChoices = (bots, ratings) =>
  bots
    .filter((kind) => !FOR_RESEARCH.includes(kind))
    .map((kind) => ({
      kind,
      label: `${capital(kind)} bot${Object.hasOwn(ratings, kind) ? ` (${ratings[kind]})` : ""}`,
    }));

/** The weakest level at a table that the reader has won among levels alone, and unaided. @param {Summary} table */
function levelBeaten({ seats, seat, winners }) {
  if (seat === null || !winners.includes(seat) || winners.length === seats.length || seats[seat].stand_in) return -1;
  const rivals = seats.filter((_, other) => !winners.includes(other));
  return Math.min(...rivals.map(({ kind }) => LEVELS.indexOf(kind)));
}

/** From the highest level that has been beaten often enough. @param {Summary[]} tables @returns {Step | null} */
export function stepUp(tables) {
  const beaten = tables.filter(({ over }) => over).map(levelBeaten);
  /** @param {number} level */
  const winsOver = (level) => beaten.filter((each) => each === level).length;
  const level = LEVELS.findLastIndex((_, level) => winsOver(level) >= WINS_TO_GO_UP);
  const next = level >= 0 && LEVELS[level + 1];
  return next ? { beaten: LEVELS[level], wins: winsOver(level), next } : null;
}

/**
 * Shown while the form seats only levels below the next one.
 * @param {Step | null} step @param {string[]} seats @param {string} mine @param {(seats: string[]) => void} set
 */
export function suggestion(step, seats, mine, set) {
  const below = step ? LEVELS.slice(0, LEVELS.indexOf(step.next)) : [];
  if (!step || !seats.every((kind) => kind === mine || below.includes(kind))) return null;
  const onclick = () => set(seats.map((kind) => (kind === mine ? kind : step.next)));
  return el(
    "p",
    { class: "step-up" },
    el("span", {}, `You have won ${counted(step.wins, "game")} against ${capital(step.beaten)}.`),
    el("button", { class: "button", type: "button", onclick }, `Try ${capital(step.next)}`),
  );
}
