/** A table on the server, as a source. */

import { asRefusal, download, operate } from "../api.js";
import { joinCompany } from "../company/company.js";
import { drawHandOver, forReader, nextReader } from "../company/device.js";
import { chooseRematch, rematch } from "../company/rematch.js";
import { colourToClaim, myColour } from "./colours.js";
import { connect } from "./connection.js";

/** @import {Party, Reply, Source, Update} from "../types.js" */

/** @param {Party} party @returns {Source} */
export function liveSource(party) {
  const { id, held } = party;
  const company = joinCompany(party);
  const sharing = held.size > 1;
  /** @type {ReturnType<typeof connect>} */
  let connection;
  /** @type {(update: Update) => void} */
  let tell;
  /** @type {(text: string | null) => void} */
  let trouble;

  /** @type {() => boolean} */
  let cover;
  /** @type {number | null} */
  let reader = null;
  let hasSecrets = false;

  /** @param {number | null} seat */
  function readAs(seat) {
    connection?.close();
    reader = seat;
    const token = seat === null ? undefined : held.get(seat);
    connection = connect(id, { token, present: [...held.values()] }, receive, trouble);
  }

  /** The hand goes first, and needs no network. */
  function hideHand() {
    if (hasSecrets && (cover() || reader !== null)) readAs(null);
  }

  /** @param {Reply} reply */
  function receive(reply) {
    company.hear(reply);
    const colour = reply.reset && !sharing && colourToClaim(reply);
    if (colour) connection.change("seat.colour", { colour }).catch(asRefusal);
    if (!sharing) return tell(reply);
    hasSecrets = Boolean(reply.has_secrets);
    if (hasSecrets && document.hidden && reader !== null) return hideHand();
    const next = nextReader(party, reply);
    const parting = next !== reply.seat;
    if (parting) readAs(next);
    if (!(parting && reply.reset)) tell({ ...forReader(party, reply), parting });
  }

  // Back, or the list of open tabs, would show the page as it was left.
  addEventListener("pagehide", hideHand);
  document.addEventListener("visibilitychange", () => document.hidden && hideHand());

  return {
    saveRecord: (fileName) => download("table.record", { id }, fileName, sharing ? undefined : [...held.values()][0]),
    replay: id,
    hint: () => connection.request("table.hint"),
    components: () => operate("table.components", { id }),
    watch(...listeners) {
      [tell, trouble, cover] = listeners;
      readAs(sharing ? null : ([...held.keys()][0] ?? null));
    },
    drawn: (table) => drawHandOver(party, table, readAs),
    menu: ({ seat, has_secrets }) => [
      ...company.menu,
      sharing && seat !== null && Boolean(has_secrets) && ["hide", "Hide my hand", hideHand],
    ],
    send: (version, moves) => connection.change("table.gesture", { version, moves }),
    undo: (version, moves) => connection.change("table.undo", { version, moves }),
    askingBack: company.askingBack,
    why: (move) => connection.request("table.why", { move }),
    async chooseColour(colour) {
      await connection.change("seat.colour", { colour });
      if (!sharing) myColour.set(colour);
    },
    ...(held.size > 0 && { rematch: () => rematch(party), chooseRematch: (table) => chooseRematch(party, table) }),
  };
}
