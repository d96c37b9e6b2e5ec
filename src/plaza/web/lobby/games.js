/** The games that the server offers, each with its own part of the lobby. */

import { gameFile } from "../addresses.js";
import { operate } from "../api.js";
import { el } from "../kit/elements.js";

/**
 * @typedef {object} Option
 * @property {"count" | "choice" | "modules"} kind
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {string | number} default
 * @property {boolean} advanced
 * @property {boolean} house_rule Any value but the default reads the rulebook another way.
 * @property {number} [most_at_table]
 * @property {Record<string, string>} [choices]
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} tagline
 * @property {string} genre
 * @property {number | null} minutes
 * @property {boolean} has_puzzles
 * @property {{starts_late: string, settles_tricks: boolean} | null} companion
 * @property {number[]} players
 * @property {number} default_players
 * @property {Option[]} options
 * @property {boolean} has_components
 * @property {Record<string, number>} ratings Of the bots that have one.
 * @property {import("../types.js").GameLobby} lobby
 */

/** @param {Game} game @returns {Promise<Game>} */
async function withLobby(game) {
  document.head.append(el("link", { rel: "stylesheet", href: gameFile(game.name, "faces.css") }));
  return { ...game, lobby: await import(gameFile(game.name, "lobby.js")) };
}

/** A game whose page is broken does not keep the others away. @returns {Promise<{games: Game[], bots: string[]}>} */
export async function loadGames() {
  const { games, bots } = await operate("games.list");
  const loads = await Promise.allSettled(games.map(withLobby));
  return { games: loads.filter((load) => load.status === "fulfilled").map((load) => load.value), bots };
}
