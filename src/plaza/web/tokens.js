/**
 * The tokens that this browser holds. Those that its storage will not take, being blocked or full, stay with the tab's
 * history entry. That outlives a reload, and leaves the address bar safe to share.
 */

import { tableAddress } from "./addresses.js";
import { store, stored } from "./kit/settings.js";

/**
 * @typedef {object} Tokens
 * @property {string} [token]
 * @property {string[]} [also] The other seats round this device.
 * @property {string} [host_token]
 * @property {string} [rematch] The table to which these seats have been carried on.
 */

export const MOST_TABLES = 1000; // that the server takes in one request

/** @returns {Record<string, Tokens>} */
const unstored = () => history.state?.tables ?? {};

/** @returns {Record<string, Tokens>} */
export const myTables = () => ({ ...stored("tables"), ...unstored() });

/** @param {Record<string, Tokens | undefined>} changes Undefined forgets a table. */
export function putTokens(changes) {
  const isStored = store("tables", { ...stored("tables"), ...changes });
  const tables = Object.entries({ ...unstored(), ...changes }).filter(
    ([id, tokens]) => tokens && !(isStored && id in changes),
  );
  history.replaceState({ tables: Object.fromEntries(tables) }, "");
}

/** @param {string} id @param {Tokens} tokens */
export const rememberTable = (id, tokens) => putTokens({ [id]: { ...myTables()[id], ...tokens } });

/** @param {string} id */
export const forgetTable = (id) => putTokens({ [id]: undefined });

/** @param {string} id @param {Record<string, Tokens>} held Give it when asking of many, as each reading parses all. */
export function seatTokens(id, held = myTables()) {
  const { token, also = [] } = held[id] ?? {};
  return token ? [token, ...also] : [];
}

/** A seat's token holds its person's seat at the rematch too. @param {string} id @param {string} rematch */
export function followRematch(id, rematch) {
  const { token, also } = myTables()[id] ?? {};
  if (!seatTokens(rematch).length) rememberTable(rematch, { token, also });
  rememberTable(id, { rematch });
}

/** Whether the table's tokens go when this tab does. @param {string} id */
export const isUnstored = (id) => id in unstored();

/** The way to a table from here. It carries the tokens that the next page would not find in storage. @param {string} id */
export const wayToTable = (id) =>
  tableAddress(id, isUnstored(id) ? { seats: seatTokens(id), host: myTables()[id].host_token } : undefined);
