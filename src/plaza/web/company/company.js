/** All that a table in play shows of the people at it. It follows the server at once, not at the pace of the moves. */

import { tableAddress } from "../addresses.js";
import { asRefusal } from "../api.js";
import { openDialog } from "../kit/dialogs.js";
import { byId, el } from "../kit/elements.js";
import { render } from "../kit/render.js";
import { counted, duration } from "../kit/text.js";
import { isUnstored } from "../tokens.js";
import { showAlerts, soundAlert } from "./alerts.js";
import { askBack, askedBackNotice } from "./asking-back.js";
import { openChat, overhear } from "./chat.js";
import { unstoredNotice } from "./links.js";
import { button } from "./parts.js";
import { act, dueSeat, hasDistantPeople } from "./party.js";
import { handToBot, peopleSheet, presenceStrip } from "./people.js";
import { decline, rematch } from "./rematch.js";

/** @import {MenuItem, Party, Reply} from "../types.js" */

/** @param {Party} party */
export function joinCompany(party) {
  const { held } = party;
  /** @type {Reply} */
  let table;
  /** @type {ReturnType<typeof openDialog> | undefined} */
  let sheet;
  /** When the absent seat on turn may be handed to a bot, by this device's clock. @type {number | null} */
  let deadline = null;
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
    if (before?.version !== reply.version || !isAbsent()) deadline = null;
    if (isAbsent()) timeAbsence().catch(asRefusal);
    overhear(party, reply);
    draw();
  }

  function isAbsent() {
    const seat = table.to_move === null || held.has(table.to_move) ? null : table.seats[table.to_move];
    return seat?.kind === "human" && !seat.connected && !seat.stand_in;
  }

  async function timeAbsence() {
    const asked = table;
    const { seconds_left } = await act(party, "table.away");
    if (asked !== table) return;
    deadline = seconds_left === null ? null : Date.now() + 1000 * seconds_left;
    draw();
  }

  /** @param {number} seat */
  const awayNotice = (seat) => [
    el("p", {}, `${table.seats[seat].name} has been away for ${duration(table.settings.away_seconds)}.`),
    button("Let a bot play for them", () => handToBot(party, seat).finally(() => timeAbsence().catch(asRefusal))),
  ];

  /** @param {number} seat */
  function standInNotice(seat) {
    const { name, stand_in, turns_until_back: wait } = table.seats[seat];
    if (!stand_in || table.over) return null;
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
    const awayLeft = deadline === null ? null : Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    const notices = [
      held.size > 0 && isUnstored(party.id) && !warned && !table.over && unstoredNotice(party, dropWarning),
      ...[...held.keys()].map(standInNotice),
      awayLeft === 0 && held.size > 0 && table.to_move !== null && awayNotice(table.to_move),
      askedBackNotice(party, table),
      table.rematch && rematchNotice(table.rematch),
    ];
    render(byId("presence"), hasDistantPeople(party, table) && presenceStrip(party, table, awayLeft, showPeople));
    render(
      byId("notices"),
      notices.map((parts) => parts && el("div", { class: "notice" }, parts)),
    );
    if (sheet?.body.isConnected) render(sheet.body, peopleSheet(party, table, sheet.close));
    clearTimeout(ticker);
    if (awayLeft) ticker = setTimeout(draw, 1000);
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
