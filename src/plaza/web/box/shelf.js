/** The score pads, and the real games that were followed. This browser alone keeps them. */

import { Refusal } from "../api.js";
import { setting } from "../kit/settings.js";

/** @typedef {{score?: number, zones?: Record<string, string[]>, counts?: Record<string, number>}} Holding */

/**
 * @typedef {object} Kept
 * @property {1} version
 * @property {string} id
 * @property {"pad" | "followed"} kind
 * @property {string} game
 * @property {string[]} names
 * @property {Record<string, string | number>} options
 * @property {{name: string, tables: object}} [edition] A copy, as the browser's own may change.
 * @property {number} updated Milliseconds since 1970.
 * @property {string} [status] For the lobby.
 * @property {Holding[][]} [rounds] A pad's.
 * @property {{round: number, holdings: Holding[]}} [draft] The round that is being entered.
 * @property {number} [seat] The follower's.
 * @property {object[][]} [steps] What was seen, by the gesture that entered it.
 */

const shelf = setting("box", /** @type {Kept[]} */ ([]));
export const UNSAVED = "This browser’s storage is full or blocked, so this will be gone when the page closes.";

/** The latest first. */
export const allKept = () => shelf.get().toSorted((one, two) => two.updated - one.updated);

/** @param {string} id */
export function keptAs(id) {
  const kept = shelf.get().find((each) => each.id === id);
  if (!kept) throw new Refusal(404, { detail: "This browser has no such score pad or game." });
  if (kept.version !== 1) throw new Refusal(422, { detail: "That was saved by a later Plaza. Update this one." });
  return kept;
}

/** @param {string} id */
export const discard = (id) => shelf.set(shelf.get().filter((each) => each.id !== id));

/** Says whether it will outlast the page. @param {Kept} kept */
export const keep = (kept) => shelf.set([...shelf.get().filter(({ id }) => id !== kept.id), kept]);

/** Another tab may change the same one. @param {() => void} changed */
export const onOtherTab = (changed) => addEventListener("storage", ({ key }) => key === "plaza.box" && changed());

/** The game, as the operations take it. @param {Pick<Kept, "game" | "names" | "options" | "edition">} kept */
export const asked = ({ game, names, options, edition }) => ({ game, names, options, edition: edition?.tables });
