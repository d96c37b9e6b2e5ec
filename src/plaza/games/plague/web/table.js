/** Plague's table: what a touch does, and how one position turns into the next. */

import { el, render } from "../../kit.js";
import { aid } from "./aid.js";
import { field, lastTrick } from "./field.js";
import { hand, mayChooseAhead } from "./hand.js";
import { result, roundSummary } from "./scores.js";
import { seats } from "./seats.js";

/** @import {GameTable, Shell} from "../../types.js" */
/** @import {Scene, Table, Trick, View} from "./types.js" */

const TRICK_STAYS = 2300;
const CHOICE_STAYS = 900;

/** @param {HTMLElement} stage @param {Shell} shell @returns {GameTable} */
export function createTable(stage, shell) {
  const { components } = shell;
  /** @type {Scene} */
  let scene;

  /** @param {Partial<Scene>} change */
  function show(change) {
    scene = { ...scene, ...change };
    const { rivals, mine } = seats(scene);
    const players = scene.table.seats.length;
    const board = { class: "board", "data-players": players, style: { "--players": players } };
    return render(stage, el("div", board, rivals, field(scene), mine, hand(scene)));
  }

  /** @param {string} move */
  const attempt = (move) => (scene.legal.includes(move) ? shell.send(move) : shell.whyNot(move));

  /** @param {string} card */
  function touchCard(card) {
    if (scene.legal.length) attempt(`play ${card}`);
    else if (mayChooseAhead(scene.table)) show({ lifted: scene.lifted === card ? null : card, chosen: null });
  }

  const chooseAhead = () => show({ chosen: scene.lifted });

  /** The last trick back on the table, while a lesson speaks of it. @param {Table} table @returns {Partial<Scene>} */
  function lingering({ lingering, view, history }) {
    const verdict = lingering && !view.trick.length && lastTrick(history);
    return verdict ? { verdict, view: { ...view, trick: verdict.plays, winning: verdict.winner, to_move: null } } : {};
  }

  /** @param {Table} table */
  function draw(table) {
    const { view, legal_moves: legal } = table;
    const kept = scene?.table.seat === table.seat && scene.view.round === view.round && !table.reset;
    const lifted = kept && view.hand.includes(scene.lifted ?? "") ? scene.lifted : null;
    const chosen = lifted && scene.chosen;
    const due = legal.length > 0 && view.phase === "play";
    const full = view.trick.length === table.seats.length;
    const verdict = full ? lastTrick(table.history) : undefined;
    const ahead = due ? { lifted: null, chosen: null } : { lifted, chosen };
    show({ table, view, components, legal, verdict, attempt, touchCard, chooseAhead, ...ahead, ...lingering(table) });
    if (due && chosen) attempt(`play ${chosen}`);
  }

  /** @param {number} seat @param {string} card @returns {View} */
  function withCardPlayed(seat, card) {
    const { view } = scene;
    return {
      ...view,
      hand: view.hand.filter((held) => held !== card),
      hand_sizes: view.hand_sizes.with(seat, view.hand_sizes[seat] - 1),
      trick: [...view.trick, { seat, card }],
    };
  }

  /** @param {{seat: number, move: string, quiet?: boolean, after: Partial<View>, trick?: Trick, taken?: Partial<View>}} entry */
  async function play({ seat, move, quiet, after, trick, taken }) {
    if (quiet) return;
    if (scene.table.lingering)
      scene = { ...scene, view: scene.table.view, verdict: undefined, table: { ...scene.table, lingering: false } };
    const [verb, card] = move.split(" ");
    const view = { ...(verb === "play" ? withCardPlayed(seat, card) : scene.view), ...after };
    await show({ view, legal: [], verdict: trick ?? scene.verdict });
    if (trick) {
      shell.prompt(`${scene.table.names[trick.winner]} won the trick.`);
      await shell.pause(TRICK_STAYS);
    }
    if (taken) await show({ view: { ...view, ...taken, trick: [], lead: null, led_army: null }, verdict: undefined });
    if (taken && !trick) await shell.pause(CHOICE_STAYS);
  }

  return {
    draw,
    play,
    roundSummary: (entry, table) => roundSummary(entry.round_end, table, components),
    result: (table) => result(table, components),
    aid: () => aid(components),
  };
}
