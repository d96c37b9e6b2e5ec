/** Each game's puzzles, which are a file beside its page, and those that this browser has solved. */

import { gameFile } from "../addresses.js";
import { setting } from "../kit/settings.js";

/**
 * @typedef {object} Puzzle Its moves are joined by commas.
 * @property {string} id
 * @property {string} level The weakest bot that solves it.
 * @property {number} players
 * @property {Record<string, string | number>} options
 * @property {string} moves
 * @property {string} better
 * @property {string} tempting
 */

const DAY = 86_400_000;
const STRIDE = 37; // a prime, so that the days go through the grades and meet every puzzle

/** @param {string} game */
export const solved = (game) => setting(`puzzles.${game}`, /** @type {string[]} */ ([]));

/** The easiest first. @param {string} game @returns {Promise<Puzzle[]>} */
export const loadPuzzles = async (game) => (await fetch(gameFile(game, "puzzles.json"))).json();

/** Days go by UTC, so that everyone has the same. @param {Puzzle[]} puzzles */
export const todays = (puzzles) => puzzles[(Math.floor(Date.now() / DAY) * STRIDE) % puzzles.length];

/** @param {string} game @param {Puzzle[]} puzzles @param {Puzzle} [after] */
export function nextUnsolved(game, puzzles, after) {
  const start = after ? puzzles.indexOf(after) + 1 : 0;
  const done = solved(game).get();
  return [...puzzles.slice(start), ...puzzles.slice(0, start)].find(
    (each) => each !== after && !done.includes(each.id),
  );
}
