/** What the author wrote of the game, for the rules page, the player aid and the lobby. */

import { counted, el } from "../../kit.js";

/**
 * @typedef {object} Components
 * @property {string} title
 * @property {string} tagline
 * @property {string[]} rules Paragraphs.
 * @property {string[]} moves
 * @property {number} most_moves
 * @property {Record<string, Record<string, string | number | null>[]>} edition
 */

/** One folder serves every such game, each at its own address. */
export const GAME = decodeURIComponent(new URL(import.meta.url).pathname.split("/").at(-2) ?? "");

const MOST_LISTED = 60;

/** @param {Components} components */
export const rulesText = ({ tagline, rules }) =>
  (rules.length ? rules : [tagline || "This game’s author has not described it."]).map((text) => el("p", {}, text));

/** @param {Components} components */
export const moveList = ({ moves }) =>
  el(
    "ul",
    { class: "plain-moves" },
    moves.slice(0, MOST_LISTED).map((move) => el("li", {}, move)),
    moves.length > MOST_LISTED && el("li", {}, `and ${counted(moves.length - MOST_LISTED, "other")}`),
  );

/** @param {Components} components */
export const editionTables = ({ edition }) =>
  Object.entries(edition)
    .filter(([, rows]) => rows.length > 0)
    .map(([name, rows]) =>
      el(
        "table",
        { class: "plain-table" },
        el("caption", {}, name),
        el(
          "tr",
          {},
          Object.keys(rows[0]).map((column) => el("th", { scope: "col" }, column)),
        ),
        rows.map((row) =>
          el(
            "tr",
            {},
            Object.values(row).map((cell) => el("td", {}, cell)),
          ),
        ),
      ),
    );
