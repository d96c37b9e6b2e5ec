/** The lessons on offer, and those that this browser has finished. */

import { lessonAddress } from "../addresses.js";
import { operate } from "../api.js";
import { setting } from "../kit/settings.js";

/** @typedef {{title: string, steps: number, address: string, finished: boolean}} Listed */

/** Each ends in its game and name. */
const finished = setting("lessons", /** @type {string[]} */ ([]));

/** The lobby then opens on that game. @param {string} game @param {string} name */
export function markFinished(game, name) {
  finished.set([...new Set([...finished.get(), `${game}/${name}`])]);
  setting("game", "").set(game);
}

/** Gives each game's lessons, its first game first. @returns {Promise<(game: string) => Listed[]>} */
export async function loadLessons() {
  /** @type {Record<string, {name: string, title: string, steps: number}[]>} */
  const catalogue = await operate("lessons.list");
  return (game) =>
    catalogue[game].map(({ name, title, steps }) => {
      const done = finished.get().some((key) => key.endsWith(`${game}/${name}`));
      return { title, steps, address: lessonAddress(game, name), finished: done };
    });
}
