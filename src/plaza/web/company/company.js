/** All that a table in play shows of the people at it. It follows the server at once, not at the pace of the moves. */

import { tableAddress } from "../addresses.js";
import { asRefusal } from "../api.js";
import { openDialog } from "../kit/dialogs.js";
import { byId, el } from "../kit/elements.js";
import { render } from "../kit/render.js";
import { counted, duration } from "../kit/text.js";
import { isUnstored, wayToTable } from "../tokens.js";
import { showAlerts, soundAlert } from "./alerts.js";
import { askBack, askedBackNotice } from "./asking-back.js";
import { openChat, overhear } from "./chat.js";
import { unstoredNotice } from "./links.js";
import { button } from "./parts.js";
import { act, dueSeat, hasDistantPeople } from "./party.js";
import { handToBot, peopleSheet, presenceStrip } from "./people.js";
import { decline, rematch } from "./rematch.js";
import { forfeited, keepsOthersWaiting, summaries } from "./waiting.js";

/** @import {MenuItem, Party, Reply} from "../types.js" */

/** @param {Party} party */
export function joinCompany(party) {
  const { held } = party;
  /** @type {Reply} */
  let table;
  /** @type {ReturnType<typeof openDialog> | undefined} */
  let sheet;
  /** When the seat on turn may be handed to a bot, and when its time runs out, by this device's clock. @type {Record<"away" | "turn", number | null>} */
  let deadlines = { away: null, turn: null };
  /** Another table that waits for this browser. @type {import("../types.js").Summary | undefined} */
  let next;
  let ticker = 0;
  let warned = false;

  /** @param {Reply} reply */
  function hear(reply) {
    const before = /** @type {Reply | undefined} */ (table);
    table = reply;
    if (!before && reply.settings.chat && held.size && hasDistantPeople(party, reply))
      openChat(party, () => table.seat);
    if (before && dueSeat(party, before) === null && dueSeat(party, reply) !== null)
      soundAlert(`Your turn in ${reply.title}.`);
    if (before?.version !== reply.version || !isAbsent()) deadlines.away = null;
    if (before?.to_move !== reply.to_move) deadlines.turn = null;
    if (isAbsent() || reply.settings.turn_seconds) readClocks().catch(asRefusal);
    if (dueSeat(party, reply) !== null) next = undefined;
    else if (!before || dueSeat(party, before) !== null) findNext().catch(asRefusal);
    overhear(party, reply);
    draw();
  }

  function isAbsent() {
    const seat = table.to_move === null || held.has(table.to_move) ? null : table.seats[table.to_move];
    return seat?.kind === "human" && !seat.connected && !seat.stand_in;
  }

  async function findNext() {
    if (!held.size || !hasDistantPeople(party, table)) return;
    next = (await summaries()).tables.find((each) => each.id !== party.id && keepsOthersWaiting(each));
    draw();
  }

  async function readClocks() {
    const asked = table;
    const { seconds_left, turn_seconds_left } = await act(party, "table.away");
    if (asked !== table) return;
    const ending = (/** @type {number | null} */ seconds) => (seconds === null ? null : Date.now() + 1000 * seconds);
    deadlines = { away: isAbsent() ? ending(seconds_left) : null, turn: ending(turn_seconds_left) };
    draw();
  }

  /** @param {number} seat */
  const awayNotice = (seat) => [
    el("p", {}, `${table.seats[seat].name} has been away for ${duration(table.settings.away_seconds)}.`),
    button("Let a bot play for them", () => handToBot(party, seat).finally(() => readClocks().catch(asRefusal))),
  ];

  /** @param {number} seat */
  function standInNotice(seat) {
    const { name, stand_in, turns_until_back: wait, forfeit } = table.seats[seat];
    if (!stand_in || table.over) return null;
    if (forfeit)
      return [el("p", {}, `${forfeited(table.seats[seat], held.size > 1 ? name : "You")}, so a bot plays on.`)];
    const playing = `The ${stand_in} bot is playing for ${held.size > 1 ? name : "you"}.`;
    if (wait) return [el("p", {}, `${playing} You can take the seat back after ${counted(wait, "more turn")}.`)];
    return [
      el("p", {}, playing),
      button("Take the seat back", () => act(party, "seat.come_back", {}, seat), { primary: true }),
    ];
  }

  /** @param {string} next */
  const rematchNotice = (next) => [
    el("p", {}, "A rematch has been set up."),
    held.size
      ? button("Join it", () => rematch(party), { primary: true })
      : el("a", { class: "button", href: tableAddress(next) }, "Watch it"),
    held.size > 0 && hasDistantPeople(party, table) && button("No, thanks", () => decline(party, next)),
  ];

  function draw() {
    const left = (/** @type {number | null} */ at) => at && Math.max(0, Math.ceil((at - Date.now()) / 1000));
    const [awayLeft, turn] = [left(deadlines.away), left(deadlines.turn)];
    const notices = [
      held.size > 0 && isUnstored(party.id) && !warned && !table.over && unstoredNotice(party, dropWarning),
      ...[...held.keys()].map(standInNotice),
      awayLeft === 0 && held.size > 0 && table.to_move !== null && awayNotice(table.to_move),
      askedBackNotice(party, table),
      table.rematch && rematchNotice(table.rematch),
      next &&
        dueSeat(party, table) === null && [
          el("p", {}, `It is your turn in another game, of ${next.title}.`),
          el("a", { class: "button", href: wayToTable(next.id) }, "Next game"),
        ],
    ];
    render(
      byId("presence"),
      (hasDistantPeople(party, table) || table.settings.turn_seconds) &&
        presenceStrip(party, table, { away: awayLeft, turn }, showPeople),
    );
    render(
      byId("notices"),
      notices.map((parts) => parts && el("div", { class: "notice" }, parts)),
    );
    if (sheet?.body.isConnected) render(sheet.body, peopleSheet(party, table, sheet.close));
    clearTimeout(ticker);
    if (awayLeft || turn) ticker = setTimeout(draw, 1000);
  }

  function dropWarning() {
    warned = true;
    draw();
  }

  function showPeople() {
    sheet = openDialog({ title: "Players" });
    draw();
  }

  /** @type {MenuItem[]} */
  const menu = [["people", "Players and links", showPeople], held.size > 0 && ["bell", "Turn alerts", showAlerts]];
  const askingBack = () =>
    table.may_ask_back && hasDistantPeople(party, table) ? () => askBack(party, table.seat) : null;
  return { hear, menu, askingBack };
}
