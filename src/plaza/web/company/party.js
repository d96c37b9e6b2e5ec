/** The seats that this browser holds at one table. */

import { offerInAddress, showAddress, tableAddress } from "../addresses.js";
import { asRefusal, operate } from "../api.js";
import { exchangeTable, me } from "../me.js";
import { glance } from "../table/connection.js";
import { showMessage } from "../table/messages.js";
import { forgetTable, myTables, rememberTable, seatTokens } from "../tokens.js";

/** @import {Party, Update} from "../types.js" */

const NEW_LINK = "Whoever runs this server can give you a new one, with “plaza admin”.";

/** The seat that a token holds, if any. @param {string} id @param {string} token */
async function seatOf(id, token) {
  try {
    return (await glance(id, token)).seat;
  } catch (error) {
    if (asRefusal(error).status !== 401) throw error;
    return null;
  }
}

/** Keeps a token beside any others, as another tab may hold those. @param {string} id @param {string} token */
export function keepToken(id, token) {
  storeTokens(id, [...new Set([...seatTokens(id), token])]);
}

/** @param {string} id @param {string[]} tokens */
const storeTokens = (id, [token, ...also]) => rememberTable(id, { token, also });

/** Keeps the tokens that the address brings, and takes them out of it. @param {string} id */
async function acceptOffer(id) {
  const { seats, host } = offerInAddress();
  /** A header takes no other letters. @param {string} token */
  const isWhole = (token) => /^[\w-]+$/.test(token);
  for (const token of seats) {
    if (isWhole(token) && (await seatOf(id, token)) !== null) keepToken(id, token);
    else showMessage(`That private link is incomplete, or no longer works. ${NEW_LINK}`);
  }
  if (host && isWhole(host) && !myTables()[id]?.host_token) rememberTable(id, { host_token: host });
  showAddress(tableAddress(id));
}

/** Asks which seats the browser's tokens hold. Forgets those that hold none, and says if there were any. @param {Party} party */
export async function findSeats({ id, held }) {
  const tokens = seatTokens(id);
  const seats = await Promise.all(tokens.map((token) => seatOf(id, token)));
  const lost = tokens.filter((_, index) => seats[index] === null);
  held.clear();
  for (const [index, seat] of seats.entries()) if (seat !== null) held.set(seat, tokens[index]);
  if (!lost.length) return false;
  storeTokens(
    id,
    seatTokens(id).filter((token) => !lost.includes(token)),
  );
  return true;
}

/** Gives up these tokens' seats: to whoever comes, or once play has begun to a bot. @param {string} id @param {string[]} tokens */
export async function leave(id, tokens) {
  for (const token of tokens) {
    const seat = await seatOf(id, token);
    if (seat === null) continue;
    const { started, over, rated } = await glance(id);
    if (!started) await operate("seat.reset", { id, seat, kind: "human" }, token);
    else if (!over && rated) await operate("seat.resign", { id }, token);
    else if (!over) await operate("seat.hand_over", { id, seat }, token);
  }
  if (me.person) await operate("me.forget_table", { id });
  forgetTable(id);
}

/** @param {string} id */
export async function arrive(id) {
  await acceptOffer(id);
  await exchangeTable(id);
  /** @type {Party} */
  const party = { id, held: new Map(), hostToken: myTables()[id]?.host_token };
  const [{ started }, lost] = await Promise.all([glance(id), findSeats(party)]);
  if (lost) showMessage(`Your seat was freed, or has a new private link. ${NEW_LINK}`);
  return { party, started };
}

/**
 * An operation at the table, in the name of a seat at this device: `asker`, or else any.
 * @param {Party} party @param {import("../types.js").Operation} name @param {object} [args] @param {number | null} [asker]
 */
export const act = ({ id, held }, name, args, asker) =>
  operate(name, { id, ...args }, held.get(asker ?? -1) ?? [...held.values()][0]);

/** The seat at this device that the table waits for, if any. @param {Party} party @param {Update} table */
export const dueSeat = ({ held }, { to_move, seats }) =>
  to_move !== null && held.has(to_move) && !seats[to_move].stand_in ? to_move : null;

/** Whether anybody plays from another device. @param {Party} party @param {Update} table */
export const hasDistantPeople = ({ held }, { seats }) =>
  seats.some(({ kind }, seat) => kind === "human" && !held.has(seat));
