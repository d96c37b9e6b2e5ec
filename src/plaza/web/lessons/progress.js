/** The lessons on offer, and those that this browser has finished. */

import { call } from "../api.js";
import { setting } from "../kit/settings.js";

/** @typedef {{title: string, steps: number, address: string, finished: boolean}} Listed */

const finished = setting("lessons", /** @type {string[]} */ ([]));

/** The lobby then opens on that game. @param {string} game @param {string} address */
export function markFinished(game, address) {
  finished.set([...new Set([...finished.get(), address])]);
  setting("game", "").set(game);
}

/** Gives each game's lessons, its first game first. @returns {Promise<(game: string) => Listed[]>} */
export async function loadLessons() {
  /** @type {Record<string, {name: string, title: string, steps: number}[]>} */
  const catalogue = await call("GET", "/ui/lessons");
  return (game) =>
    catalogue[game].map(({ name, title, steps }) => {
      const address = `/learn/${game}/${name}`;
      return { title, steps, address, finished: finished.get().includes(address) };
    });
}
