/** The plain table: the seats, what the reader's view holds, the latest moves, and a button for each legal one. */

import { avatar, el, groupBy, render, scoreSheet, shortName, signed } from "../../kit.js";
import { rulesText } from "./text.js";
import { parts } from "./values.js";

/** @import {Offer, Value} from "./values.js" */
/**
 * @typedef {object} View
 * @property {Record<string, any>} seen
 * @property {string[]} by_seat The keys of `seen` that have a value for each seat.
 * @property {number[]} winners
 * @property {{score?: number}[]} tallies
 * @property {number[]} [payoffs]
 */
/** @typedef {import("../../types.js").Table<View>} Table */

const LATEST = 3;

/** With all cards shown, what the seats see differently moves to their places. @param {Table} table */
function sorted({ view, views, seats }) {
  /** @param {string} key */
  const differs = (key) => new Set(views?.map(({ seen }) => JSON.stringify(seen[key]))).size > 1;
  const keys = [...new Set([view, ...(views ?? [])].flatMap(({ seen }) => Object.keys(seen)))];
  const own = keys.filter((key) => view.by_seat.includes(key) || differs(key));
  /** @param {number} seat @returns {[string, Value][]} */
  const ofSeat = (seat) => {
    const { seen, by_seat } = views?.[seat] ?? view;
    return own.map((key) => [key.replace(/^your /, ""), (by_seat.includes(key) ? seen[key][seat] : seen[key]) ?? null]);
  };
  /** @type {[string, Value][]} */
  const shared = keys.filter((key) => !own.includes(key)).map((key) => [key, (views?.[0] ?? view).seen[key] ?? null]);
  return { shared, bySeat: seats.map((_, seat) => ofSeat(seat)) };
}

/** @param {Table} table */
function result(table) {
  const { winners, tallies, payoffs } = table.view;
  const scored = tallies.some(({ score }) => score !== undefined);
  const drawn = winners.length === table.seats.length;
  const rows = table.seats.map((_, seat) => ({
    seat,
    cells: [
      drawn ? "Drew" : winners.includes(seat) ? "Won" : "Lost",
      ...(scored ? [tallies[seat].score] : []),
      ...(payoffs ? [signed(Number(payoffs[seat].toPrecision(6)))] : []),
    ],
  }));
  const columns = ["Result", ...(scored ? ["Score"] : []), ...(payoffs ? ["Payoff"] : [])];
  return scoreSheet(table, { columns, rows, winners: drawn ? [] : winners });
}

/** @param {HTMLElement} stage @param {import("../../types.js").Shell} shell @returns {import("../../types.js").GameTable} */
export function createTable(stage, shell) {
  /** @param {Table} table */
  function draw(table) {
    const { legal_moves: legal, labels } = table;
    /** @param {string} move */
    const making = (move) => ({ "data-moves": move, onclick: () => shell.send(move) });
    const byLastWord = groupBy(legal, (move) => move.split(" ").slice(1).at(-1));
    const onTiles = new Set();
    /** A tile makes the one legal move that ends in its word. @type {Offer} */
    const offer = (word) => {
      const [move, rival] = byLastWord.get(word) ?? [];
      if (!move || rival) return undefined;
      onTiles.add(move);
      return { ...making(move), "aria-label": labels[move] };
    };
    const { shared, bySeat } = sorted(table);
    const seats = bySeat.map((entries, seat) =>
      el(
        "li",
        { class: ["seat", seat === table.to_move && "moving"], style: { "--seat": `var(--seat-${seat})` } },
        el(
          "h2",
          {},
          avatar(table, seat),
          el("span", {}, shortName(table, seat)),
          seat === table.to_move && el("small", {}, "to move"),
        ),
        entries.length > 0 && parts(entries, seat === table.seat ? offer : undefined),
      ),
    );
    const middle = el("div", { class: "middle" }, shared.length > 0 && parts(shared, offer));
    const latest = table.history
      .filter(({ quiet }) => !quiet)
      .slice(-LATEST)
      .map(({ text }) => el("li", {}, text));
    const buttons = legal
      .filter((move) => !onTiles.has(move))
      .map((move, index) =>
        el("button", { class: "button", "data-autofocus": index === 0, ...making(move) }, labels[move]),
      );
    render(
      stage,
      el(
        "div",
        { class: "plain" },
        el(
          "section",
          { class: "felt", tabindex: 0, "aria-label": "The table" },
          el("ul", { class: "seats" }, seats),
          middle,
        ),
        el("ol", { class: "latest", "aria-label": "The latest moves" }, latest),
        el(
          "div",
          { class: ["moves", buttons.length > 6 && "many"], "data-arrows": "map" },
          onTiles.size > 0 && el("p", {}, `Choose a gold-edged tile${buttons.length ? ", or:" : "."}`),
          buttons,
        ),
      ),
    );
  }

  return { draw, result, aid: () => el("div", { class: "plain-text" }, rulesText(shell.components)) };
}
