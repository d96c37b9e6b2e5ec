/** The sheets shown after a round and after the game. */

import { el, scoreSheet, signed } from "../../kit.js";
import { crowns, pileOf } from "./seats.js";

/** @import {Components, Pile, Table} from "./types.js" */
/** @typedef {{winners: number[], vp: number[], rounds: number[], piles: Pile[][]}} RoundEnd */

/** @param {RoundEnd} round @param {Table} table @param {Components} components */
export function roundSummary({ winners, vp, rounds, piles }, table, components) {
  const rows = [...vp.keys()]
    .sort((a, b) => vp[b] - vp[a])
    .map((seat) => {
      const won = el(
        "div",
        { class: "won-piles" },
        piles[seat].map((pile) => pileOf(pile, components)),
      );
      return { seat, cells: [won, signed(vp[seat]), crowns(rounds[seat], components.rounds_to_win)] };
    });
  return scoreSheet(table, { columns: ["Piles", "VP", "Rounds"], rows, winners });
}

/** @param {Table} table @param {Components} components */
export function result(table, components) {
  const { tallies, winners } = table.view;
  const rows = [...tallies.entries()]
    .sort(([, a], [, b]) => b.rounds - a.rounds || b.total_vp - a.total_vp)
    .map(([seat, { rounds, total_vp }]) => ({
      seat,
      cells: [crowns(rounds, components.rounds_to_win), signed(total_vp)],
    }));
  return scoreSheet(table, { columns: ["Rounds", "VP in all"], rows, winners });
}
