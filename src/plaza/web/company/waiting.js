/** The tables that this browser has a seat at, and which of them wait for it. */

import { operate } from "../api.js";
import { groupBy } from "../kit/groups.js";
import { listed } from "../kit/text.js";
import { followRematch, MOST_TABLES, myTables, seatTokens } from "../tokens.js";

/** @import {Summary} from "../types.js" */

/** @typedef {{tables: Summary[], damaged: string[]}} Listing */

/** Those that wait for a seat at this device come first. @returns {Promise<Listing>} */
export async function summaries() {
  const mine = myTables();
  const held = Object.keys(mine).flatMap((id) => {
    const [token, ...also] = seatTokens(id, mine);
    return [{ id, token }, ...also.map((token) => ({ id, token }))];
  });
  /** @type {Listing} */
  const { tables, damaged } = await operate("tables.summaries", { tables: held.slice(-MOST_TABLES) });
  const followed = myTables();
  const unfollowed = tables.filter(({ id, seat, rematch }) => rematch && seat !== null && !followed[id]?.rematch);
  for (const { id, rematch } of unfollowed) if (rematch) followRematch(id, rematch);
  if (unfollowed.length) return summaries();
  // Where several seats share this device, none of them is "you".
  const byTable = [...groupBy(tables, ({ id }) => id).values()];
  return { tables: byTable.map(([first, ...others]) => (others.length ? { ...first, seat: null } : first)), damaged };
}

/** Bots can wait; people elsewhere should not. @param {Summary} table */
export const keepsOthersWaiting = ({ id, seats, your_turn }) =>
  your_turn && seats.filter(({ kind }) => kind === "human").length > seatTokens(id).length;

/** What became of a person whose seat a bot played to the end. @param {import("../types.js").Seat} seat */
export const forfeited = ({ name, forfeit }, called = name) =>
  `${called} ${forfeit === "time" ? "ran out of time" : "resigned"}`;

/** @param {Summary} table */
export function status({ seats, seat, started, over, to_move, your_turn, winners }) {
  const called = (/** @type {number} */ each) => (each === seat ? "You" : seats[each].name);
  if (seat !== null && seats[seat].forfeit) return forfeited(seats[seat], "You");
  if (!started) return seats.every(({ taken }) => taken) ? "Ready to start" : "Waiting for players";
  if (!over) return your_turn ? "Your turn" : to_move == null ? "In play" : `${seats[to_move].name}’s turn`;
  const out = seats.filter(({ forfeit }) => forfeit).map((each) => forfeited(each));
  const names = winners.map((each) => (seats[each].forfeit ? `The bot in ${seats[each].name}’s seat` : called(each)));
  return [winners.length === seats.length ? "A draw" : `${listed(names)} won`, ...out].join(" · ");
}
