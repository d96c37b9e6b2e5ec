/** Asking the other people to allow a take-back, and their answers. */

import { confirm } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { listed } from "../kit/text.js";
import { button, complain } from "./parts.js";
import { act } from "./party.js";

/** @import {Party, Reply} from "../types.js" */

/** @param {Party} party @param {number | null} seat */
export async function askBack(party, seat) {
  const terms = el(
    "p",
    {},
    "Everyone else must allow it. Any moves since then go back too, but never a draw or a roll.",
  );
  if (await confirm("Ask to take back your last move?", terms, "Ask"))
    await act(party, "table.ask_back", {}, seat).catch(complain);
}

/** @param {Party} party @param {Reply} table */
export function askedBackNotice(party, { asked_back, seats }) {
  if (!asked_back) return null;
  const { seat, awaited } = asked_back;
  /** @param {boolean} allows @param {number} answerer */
  const answer = (allows, answerer) => () => act(party, "table.answer_back", { allows }, answerer);
  const mine = awaited.find((each) => party.held.has(each));
  if (mine !== undefined)
    return [
      el("p", {}, `${seats[seat].name} asks to take back a move.`),
      button(party.held.size > 1 ? `${seats[mine].name} allows it` : "Allow", answer(true, mine), { primary: true }),
      button("Refuse", answer(false, mine)),
    ];
  const waiting = awaited.length > 0 && `Waiting for ${listed(awaited.map((each) => seats[each].name))} to allow it.`;
  return party.held.has(seat) && [el("p", {}, waiting), button("Withdraw the take-back", answer(false, seat))];
}
