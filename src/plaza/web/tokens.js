/**
 * The tokens that this browser holds. Those that its storage will not take, being blocked or full, stay with the tab's
 * history entry. That outlives a reload, and leaves the address bar safe to share.
 */

import { tableAddress } from "./addresses.js";
import { store, stored } from "./kit/settings.js";
import { acrossPorts } from "./transport.js";

/**
 * @typedef {object} Tokens
 * @property {string} [token]
 * @property {string[]} [also] The other seats round this device.
 * @property {string} [host_token]
 * @property {string} [rematch] The table to which these seats have been carried on.
 */

/** @returns {Record<string, Tokens>} */
const unstored = () => history.state?.tables ?? {};

/** @returns {Record<string, Tokens>} */
export const myTables = () => ({ ...stored("tables"), ...unstored() });

/** @param {string} id @param {Tokens | undefined} tokens */
function put(id, tokens) {
  const { [id]: _replaced, ...tables } = unstored();
  if (!store("tables", { ...stored("tables"), [id]: tokens }) && tokens) tables[id] = tokens;
  history.replaceState({ tables }, "");
  acrossPorts({ [id]: tokens ?? null });
}

/** Takes in the tokens that this browser got while the server was on another port. */
export async function recoverTables() {
  const kept = await acrossPorts({});
  if (Object.keys(kept).length) store("tables", { ...kept, ...stored("tables") });
}

/** @param {string} id @param {Tokens} tokens */
export const rememberTable = (id, tokens) => put(id, { ...myTables()[id], ...tokens });

/** @param {string} id */
export const forgetTable = (id) => put(id, undefined);

/** @param {string} id */
export function seatTokens(id) {
  const { token, also = [] } = myTables()[id] ?? {};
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
