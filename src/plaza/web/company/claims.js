/** Reclaiming a lost seat: the asking, and the others' answer. */

import { myTables, rememberTable } from "../api.js";
import { el } from "../kit/elements.js";
import { listed } from "../kit/text.js";
import { showMessage } from "../table/messages.js";
import { button } from "./parts.js";
import { act, adopt } from "./party.js";

/** @import {Party, Reply} from "../types.js" */

/** The claim outlives the page, since the others may take days to answer. @param {Party} party @param {number} seat */
export async function claimSeat(party, seat) {
  rememberTable(party.id, { claim: await act(party, "POST", `seats/${seat}/claim`) });
}

/** Once this browser's claim has left the table, its token either holds the seat or never will. @param {Party} party @param {Reply} table */
export async function settleClaim({ id }, { claims }) {
  const claim = myTables()[id]?.claim;
  if (!claim || claims.some(({ code }) => code === claim.code)) return;
  const outcome = await adopt(id, claim.token);
  if (outcome === "pending") return;
  rememberTable(id, { claim: undefined });
  if (outcome === "seated") location.reload();
  else showMessage("Your request for the seat was refused, or replaced by another.");
}

/** @param {Party} party @param {Reply} table */
export function claimNotices(party, { claims, seats }) {
  return claims.map(({ seat, code, waiting_for }) => {
    const { name } = seats[seat];
    const figure = el("b", { class: "code" }, code);
    const awaited = `Waiting for ${listed(waiting_for.map((judge) => seats[judge].name))} to agree.`;
    if (myTables()[party.id]?.claim?.code === code) {
      return [el("p", {}, `You asked for ${name}’s seat. Tell the others your code, `, figure, `. ${awaited}`)];
    }
    if (!party.held.size) return null;
    const judges = waiting_for.filter((judge) => party.held.has(judge));
    /** @param {boolean} agree @param {number} [judge] */
    const answer = (agree, judge) =>
      act(party, "POST", `seats/${seat}/claim/answer`, { body: { code, agree }, seat: judge });
    const agree = () => Promise.all(judges.map((judge) => answer(true, judge)));
    const advice = judges.length ? ` Agree only if ${name} has told you that code.` : ` ${awaited}`;
    return [
      el("p", {}, `Somebody asks for ${name}’s seat, with the code `, figure, `.${advice}`),
      button("Refuse", () => answer(false)),
      judges.length > 0 && button("Agree", agree, { primary: true }),
    ];
  });
}
