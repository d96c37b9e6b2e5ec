/** The games that this browser has a seat in. */

import { operate } from "../api.js";
import { leave } from "../company/party.js";
import { keepsOthersWaiting, status, summaries } from "../company/waiting.js";
import { confirm } from "../kit/dialogs.js";
import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { listed } from "../kit/text.js";
import { myTables, seatTokens, wayToTable } from "../tokens.js";

/** @import {Summary} from "../types.js" */

const AT_THE_TOP = 2; // more would push the new games off a phone's screen
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The reader's score, and the best of the others'. @param {Summary} table @param {NonNullable<Summary["standing"]>} now */
function standing({ seat }, { stage, counted, scores }) {
  const others = scores.filter((_, other) => other !== seat);
  return `${stage} · ${counted}: ${seat === null ? scores.join(", ") : `${scores[seat]} to ${Math.max(...others)}`}`;
}

/** Only its host deletes a table; anyone else just leaves it. @param {string} id @param {string} which @param {Summary} [table] Unless it is damaged. */
async function remove(id, which, table) {
  const token = table?.at_club && table.started ? undefined : myTables()[id]?.host_token;
  const warning = token
    ? "It will be gone for good, for everyone in it."
    : table?.over
      ? "It leaves your list. The others keep it."
      : `You give up your seat. If play has begun, a bot takes it${table?.rated ? ", and you take a rated loss" : ""}.`;
  if (!(await confirm(`Delete this ${which}?`, el("p", {}, warning), "Delete"))) return;
  if (token) await operate("table.delete", { id }, token);
  await leave(id, token || !table ? [] : seatTokens(id));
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
        !table.over && table.standing && el("small", {}, standing(table, table.standing)),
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

/** @param {string} id @param {() => void} onDelete */
const damagedRow = (id, onDelete) =>
  el(
    "li",
    { "data-key": id },
    el(
      "a",
      { href: wayToTable(id) },
      el("span", { class: "cover" }),
      el("span", { class: "about" }, el("b", {}, "A damaged game"), el("small", {}, "What was saved cannot be read")),
    ),
    el("button", { class: "tool", "aria-label": "Delete this damaged game", onclick: onDelete }, icon("trash")),
  );

/** @param {HTMLElement} place @param {import("./games.js").Game[]} games @param {(error: unknown) => void} complain */
export async function showTables(place, games, complain) {
  const { tables, damaged } = await summaries();
  const refresh = () => showTables(place, games, complain);
  /** @param {string} id @param {string} which */
  const removal = (id, which) => () =>
    remove(
      id,
      which,
      tables.find((table) => table.id === id),
    )
      .then(refresh)
      .catch(complain);
  /** @param {Summary} table */
  const drawn = (table) => {
    const game = games.find(({ name }) => name === table.game);
    return row(table, game, removal(table.id, `game of ${table.title}`));
  };
  /** @param {string} title @param {HTMLElement[]} rows */
  const list = (title, rows) =>
    rows.length > 0 && el("section", { "aria-label": title }, el("h2", {}, title), el("ul", {}, rows));
  /** @param {string} title @param {(table: Summary) => boolean} belongs */
  const section = (title, belongs) => list(title, tables.filter(belongs).map(drawn));
  const unreadable = damaged.map((id) => damagedRow(id, removal(id, "damaged game")));
  document.title = tables.some(keepsOthersWaiting) ? "Your turn · Plaza" : "Plaza";
  const unfinished = tables.filter((table) => !table.over && !keepsOthersWaiting(table));
  render(
    byId("awaited"),
    section("Waiting for you", keepsOthersWaiting),
    list("My games", unfinished.slice(0, AT_THE_TOP).map(drawn)),
  );
  await render(
    place,
    list("More games in play", unfinished.slice(AT_THE_TOP).map(drawn)),
    section("Finished games", (table) => table.over),
    list("Damaged games", unreadable),
  );
  return tables;
}
