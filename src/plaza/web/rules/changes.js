/** How a game's options differ from its usual ones, in words. */

import { operate } from "../api.js";

/** @import {Game, Option} from "../lobby/games.js" */
/** @typedef {Record<string, string | number>} Options */

/** @param {string} name @returns {Promise<Game | undefined>} */
export const gameNamed = async (name) =>
  (await operate("games.list")).games.find((/** @type {Game} */ game) => game.name === name);

/** @param {Option} option @param {Options} options */
export const isChanged = (option, options) => (options[option.name] ?? option.default) !== option.default;

/** @param {Option} option @param {Options} options */
function worded({ name, label, choices }, options) {
  const words = String(options[name]).split(/[,+]/);
  return `${label}: ${words.map((word) => choices?.[word] ?? word).join(", ")}`;
}

/** @param {Game | undefined} game @param {Options} options */
export function changesOf(game, options) {
  const changed = (game?.options ?? []).filter((option) => isChanged(option, options));
  return {
    houseRules: changed.filter((option) => option.house_rule).map((option) => worded(option, options)),
    others: changed.filter((option) => !option.house_rule).map((option) => worded(option, options)),
  };
}
