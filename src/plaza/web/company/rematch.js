/** The next game with the same people. */

import { lobbyAddress } from "../addresses.js";
import { operate } from "../api.js";
import { ask } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { glance } from "../table/connection.js";
import { followRematch, rememberTable, wayToTable } from "../tokens.js";
import { act, hasDistantPeople, leave } from "./party.js";

/** @import {Party, Table} from "../types.js" */

/** Makes the next table, or joins the one that somebody has made. @param {Party} party @param {string} [game] */
export async function rematch(party, game) {
  const waits_for_host = hasDistantPeople(party, await glance(party.id));
  const { id, host_token } = await act(party, "table.rematch", { game, waits_for_host });
  followRematch(party.id, id);
  if (host_token) rememberTable(id, { host_token });
  location.assign(wayToTable(id));
}

/** @param {Party} party @param {string} next */
export async function decline({ id, held }, next) {
  await leave(next, [...held.values()]);
  rememberTable(id, { rematch: next }); // or the lobby would follow it
  location.assign(lobbyAddress());
}

/** @param {Party} party @param {Table} table */
export async function chooseRematch(party, table) {
  /** @type {{games: import("../lobby/games.js").Game[]}} */
  const { games } = await operate("games.list");
  const people = table.seats.filter(({ kind }) => kind === "human").length;
  const others = games.filter(({ name, players }) => name !== table.game && Math.max(...players) >= people);
  const about = others.length
    ? "Everyone moves on to another seat. Bots come or go to suit the game."
    : `No other game seats ${people} people.`;
  const answers = others.map(({ name, title }) => ({ label: title, value: name, primary: true }));
  const game = await ask({ title: "Play another game", body: el("p", {}, about), answers });
  if (game) await rematch(party, game);
}
