/** The games that this browser has a seat in. */

import { call, forgetTable, myTables } from "../api.js";
import { confirm } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {import("../types.js").Seat[]} seats
 * @property {number | null} seat
 * @property {boolean} started
 * @property {boolean} over
 * @property {boolean} your_turn
 * @property {number[]} winners
 * @property {number} updated Seconds since 1970.
 */

const MOST_LISTED = 1000; // the server's limit
const list = new Intl.ListFormat("en-GB");
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Summary} table */
function status({ seats, seat, started, over, your_turn, winners }) {
  if (!over) return your_turn ? "Your turn" : started ? "In play" : "Waiting for players";
  return `${list.format(winners.map((winner) => (winner === seat ? "You" : seats[winner].name)))} won`;
}

/** Only its host deletes a table; anyone else just leaves it. @param {Summary} table */
async function remove({ id, title }) {
  const token = myTables()[id]?.host_token;
  const warning = token ? "It will be gone for good, for everyone in it." : "This browser will forget your seat.";
  if (!(await confirm(`Delete this game of ${title}?`, el("p", {}, warning), "Delete"))) return;
  if (token) await call("DELETE", `/ui/tables/${id}`, { token });
  forgetTable(id);
}

/** @param {Summary} table @param {import("./games.js").Game | undefined} game @param {() => void} onDelete */
function row(table, game, onDelete) {
  const others = table.seats.flatMap(({ name, taken }, seat) => (taken && seat !== table.seat ? [name] : []));
  return el(
    "li",
    { "data-key": table.id },
    el(
      "a",
      { href: `/t/${table.id}` },
      el("span", { class: "cover", "aria-hidden": true }, game?.lobby.cover()),
      el(
        "span",
        { class: "about" },
        el("b", {}, table.title),
        others.length > 0 && el("small", {}, `with ${list.format(others)}`),
        el("small", {}, moment.format(table.updated * 1000)),
      ),
      el("span", { class: ["status", table.your_turn && "mine"] }, status(table)),
    ),
    el(
      "button",
      { class: "tool", "aria-label": `Delete this game of ${table.title}`, onclick: onDelete },
      icon("trash"),
    ),
  );
}

/** @param {HTMLElement} place @param {import("./games.js").Game[]} games @param {(error: unknown) => void} complain */
export async function showTables(place, games, complain) {
  const held = Object.entries(myTables())
    .slice(-MOST_LISTED)
    .map(([id, { token }]) => ({ id, token }));
  /** @type {{tables: Summary[]}} */
  const { tables } = await call("POST", "/ui/summaries", { body: { tables: held } });
  /** @param {Summary} table */
  const drawn = (table) => {
    const game = games.find(({ name }) => name === table.game);
    const refresh = () => showTables(place, games, complain);
    return row(table, game, () => remove(table).then(refresh).catch(complain));
  };
  /** @param {string} title @param {boolean} over */
  const section = (title, over) => {
    const rows = tables.filter((table) => table.over === over).map(drawn);
    return rows.length > 0 && el("section", { "aria-label": title }, el("h2", {}, title), el("ul", {}, rows));
  };
  await render(place, section("Unfinished games", false), section("Finished games", true));
  return tables;
}
