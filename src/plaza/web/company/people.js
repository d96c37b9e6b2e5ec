/** Who is at the table: the strip above the stage, and the dialog that it opens. */

import { youAddress } from "../addresses.js";
import { howToHost } from "../api.js";
import { confirm } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { counted, duration } from "../kit/text.js";
import { serverNeeded } from "./hosting.js";
import { showInvitation, showPrivateLink } from "./links.js";
import { button, seatRow, tableTerms } from "./parts.js";
import { act } from "./party.js";

/** @import {Party, Reply} from "../types.js" */

const HURRY = 20;

/** @param {number} seconds */
function clock(seconds) {
  if (seconds >= 2 * 86_400) return counted(Math.floor(seconds / 86_400), "day");
  if (seconds >= 3600) return `${Math.floor(seconds / 3600)} h ${Math.floor((seconds % 3600) / 60)} min`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Party} party @param {Reply} table
 * @param {{away: number | null, turn: number | null}} left Seconds until the seat on turn may be handed to a bot, and will be.
 * @param {() => void} onclick
 */
export function presenceStrip({ held }, { seats, settings, to_move, rated }, { away: awayLeft, turn }, onclick) {
  const chips = seats.map(({ name, kind, connected, stand_in }, seat) => {
    if (kind !== "human" || held.has(seat)) return null;
    const timed = seat === to_move && awayLeft ? ` ${clock(awayLeft)}` : "";
    const state = stand_in ? "bot plays" : connected ? "connected" : `away${timed}`;
    const worth = stand_in || timed ? null : connected ? "unseen" : "spare";
    return el(
      "span",
      { class: ["attendee", connected && "on"] },
      el("b", {}, name),
      " ",
      el("span", { class: worth }, state),
      " ",
    );
  });
  const terms = [
    !held.size && "You are watching",
    settings.hints && "Hints on",
    rated && "Rated",
    !settings.turn_seconds && `Away time ${duration(settings.away_seconds)}`,
  ];
  const whose = to_move !== null && (held.size === 1 && held.has(to_move) ? "You have" : `${seats[to_move].name} has`);
  return el(
    "button",
    { class: "presence", "aria-haspopup": "dialog", onclick },
    chips,
    el("span", { class: "terms" }, terms.filter(Boolean).join(" · ")),
    turn !== null &&
      whose &&
      el("span", { class: ["clock", turn < HURRY && "low"], role: "timer" }, `${whose} ${clock(turn)}`),
  );
}

/** @param {Party} party @param {number} seat */
export const handToBot = (party, seat) => act(party, "seat.hand_over", { seat }, seat);

/** @param {Party} party @param {Reply} table @param {number} seat */
async function leaveToBot(party, { stand_in_turns: turns }, seat) {
  const terms = `Hints are off at this table, so the bot keeps the seat for its next ${counted(turns, "turn")}. You can take it back after that.`;
  if (!turns || (await confirm("Let a bot play?", el("p", {}, terms), "Let it play"))) await handToBot(party, seat);
}

/** @param {Party} party @param {Reply} table @param {number} seat */
async function resign(party, { rated }, seat) {
  const terms = `A bot plays on for the others, and you cannot come back.${rated ? " It is a rated loss." : ""}`;
  if (await confirm("Resign this game?", el("p", {}, terms), "Resign")) await act(party, "seat.resign", {}, seat);
}

const waysBack = () =>
  el(
    "p",
    { class: "ways-back" },
    el("b", {}, "Lost your seat?"),
    " ",
    el("a", { href: youAddress() }, "Sign in"),
    ", open your private link, or ask whoever runs this server for a new one, which ",
    el("code", {}, "plaza admin"),
    " gives.",
  );

/** @param {Party} party @param {Reply} table @param {() => void} close */
export function peopleSheet(party, table, close) {
  /** The dialog goes first, so that what follows, or its refusal, is in sight. @param {() => unknown} step */
  const closing = (step) => () => {
    close();
    return step();
  };
  const rows = table.seats.map(({ stand_in, forfeit }, seat) => {
    const mine = party.held.has(seat);
    // Round one device, a link would give away the seat of whoever is not looking.
    const own = mine && !howToHost && (party.held.size === 1 || table.seat === seat);
    return seatRow(
      party,
      table,
      seat,
      own &&
        button(
          [icon("key"), "Private link"],
          closing(() => showPrivateLink(party, seat)),
        ),
      mine &&
        !stand_in &&
        !table.over &&
        !table.rated &&
        button(
          [icon("bot"), "Let a bot play"],
          closing(() => leaveToBot(party, table, seat)),
        ),
      mine &&
        !forfeit &&
        !table.over &&
        button(
          [icon("flag"), "Resign"],
          closing(() => resign(party, table, seat)),
        ),
    );
  });
  return [
    el("ul", { class: "seat-rows" }, rows),
    !party.held.size && !table.over && !howToHost && waysBack(),
    serverNeeded() ||
      el(
        "div",
        { class: "party-offers" },
        button(
          [icon("copy"), "Invite a spectator"],
          closing(() => showInvitation(party)),
        ),
      ),
    tableTerms(table),
  ];
}
