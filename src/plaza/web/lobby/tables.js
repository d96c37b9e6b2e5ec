/** The games that this browser has a seat in. */

import { operate } from "../api.js";
import { confirm } from "../kit/dialogs.js";
import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { listed } from "../kit/text.js";
import { followRematch, forgetTable, myTables, seatTokens, wayToTable } from "../tokens.js";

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
 * @property {string | null} rematch
 * @property {number} updated Seconds since 1970.
 */

const MOST_LISTED = 1000; // the server's limit
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Summary} table */
function status({ seats, seat, started, over, your_turn, winners }) {
  if (!over) return your_turn ? "Your turn" : started ? "In play" : "Waiting for players";
  return `${listed(winners.map((winner) => (winner === seat ? "You" : seats[winner].name)))} won`;
}

/** Only its host deletes a table; anyone else just leaves it. @param {Summary} table */
async function remove({ id, title }) {
  const token = myTables()[id]?.host_token;
  const warning = token ? "It will be gone for good, for everyone in it." : "This browser will forget your seat.";
  if (!(await confirm(`Delete this game of ${title}?`, el("p", {}, warning), "Delete"))) return;
  if (token) await operate("table.delete", { id }, token);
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
      { href: wayToTable(table.id) },
      el("span", { class: "cover", "aria-hidden": true }, game?.lobby.cover()),
      el(
        "span",
        { class: "about" },
        el("b", {}, table.title),
        others.length > 0 && el("small", {}, `with ${listed(others)}`),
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

/** Those that wait for a seat at this device come first. @returns {Promise<Summary[]>} */
async function summaries() {
  const held = Object.keys(myTables()).flatMap((id) => {
    const [token, ...also] = seatTokens(id);
    return [{ id, token }, ...also.map((token) => ({ id, token }))];
  });
  /** @type {{tables: Summary[]}} */
  const { tables } = await operate("tables.summaries", { tables: held.slice(-MOST_LISTED) });
  const unfollowed = tables.filter(({ id, seat, rematch }) => rematch && seat !== null && !myTables()[id]?.rematch);
  for (const { id, rematch } of unfollowed) if (rematch) followRematch(id, rematch);
  if (unfollowed.length) return summaries();
  // Where several seats share this device, none of them is "you".
  const byTable = [...Map.groupBy(tables, ({ id }) => id).values()];
  return byTable.map(([first, ...others]) => (others.length ? { ...first, seat: null } : first));
}

/** Bots can wait; people elsewhere should not. @param {Summary} table */
const keepsOthersWaiting = ({ id, seats, your_turn }) =>
  your_turn && seats.filter(({ kind }) => kind === "human").length > seatTokens(id).length;

/** @param {HTMLElement} place @param {import("./games.js").Game[]} games @param {(error: unknown) => void} complain */
export async function showTables(place, games, complain) {
  const tables = await summaries();
  /** @param {Summary} table */
  const drawn = (table) => {
    const game = games.find(({ name }) => name === table.game);
    const refresh = () => showTables(place, games, complain);
    return row(table, game, () => remove(table).then(refresh).catch(complain));
  };
  /** @param {string} title @param {(table: Summary) => boolean} belongs */
  const section = (title, belongs) => {
    const rows = tables.filter(belongs).map(drawn);
    return rows.length > 0 && el("section", { "aria-label": title }, el("h2", {}, title), el("ul", {}, rows));
  };
  document.title = tables.some(keepsOthersWaiting) ? "Your turn · Plaza" : "Plaza";
  render(byId("awaited"), section("Waiting for you", keepsOthersWaiting));
  await render(
    place,
    section("Unfinished games", (table) => !table.over && !keepsOthersWaiting(table)),
    section("Finished games", (table) => table.over),
  );
  return tables;
}
