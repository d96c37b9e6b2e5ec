/**
 * Several people round one device. The page reads the table as one of them at a time, and between two of them as a
 * spectator, so the hand-over screen has no hand under it.
 */

import { byId, el } from "../kit/elements.js";
import { render } from "../kit/render.js";
import { avatar } from "../kit/scores.js";
import { button } from "./parts.js";
import { dueSeat } from "./party.js";

/** @import {Party, Reply, Table} from "../types.js" */

const MOST_RECALLED = 6;

/** Whose eyes the page should have after this reply; null for everyone's. @param {Party} party @param {Reply} reply */
export function nextReader(party, reply) {
  const due = dueSeat(party, reply);
  if (reply.over) return null;
  if (!reply.has_secrets) return due ?? reply.seat;
  // Everyone leans in to read a round's scores, so the new hand waits even if the same person is next.
  const gathered = !reply.reset && reply.log.some((entry) => entry.round_end);
  return gathered || (due !== null && due !== reply.seat) ? null : reply.seat;
}

/** "You" is not enough here, so the prompt says who. @param {Party} party @param {Reply} reply @returns {Reply} */
export function forReader(party, reply) {
  const due = dueSeat(party, reply);
  if (due === null) return reply;
  const { name } = reply.seats[due];
  return {
    ...reply,
    awaited: true,
    prompt: reply.seat === due ? `${name} · ${reply.prompt}` : `Pass the device to ${name}.`,
  };
}

/** What everyone saw happen since the seat last moved. @param {Table} table @param {number} seat */
function recap({ history }, seat) {
  const missed = history.slice(history.findLastIndex((entry) => entry.seat === seat) + 1);
  const lines = missed.filter((entry) => !entry.quiet).flatMap(({ text, notes = [] }) => [text, ...notes]);
  return el(
    "ul",
    { class: "recap" },
    lines.slice(-MOST_RECALLED).map((line) => el("li", {}, line)),
  );
}

/** @param {Party} party @param {Table} table @param {(seat: number) => void} readAs */
export function drawHandOver(party, table, readAs) {
  const [screen, stage] = [byId("hand-over"), byId("stage")];
  const due = table.seat === null ? dueSeat(party, table) : null;
  const wasUp = stage.inert;
  stage.inert = due !== null;
  if (due === null) return screen.replaceChildren();
  const { name } = table.seats[due];
  const reveal = button(`I am ${name}: show my hand`, () => readAs(due), { primary: true });
  render(
    screen,
    el(
      "div",
      { style: { "--seat": `var(--seat-${due})` } },
      avatar(table, due),
      el("h2", {}, `${name}’s turn`),
      recap(table, due),
      reveal,
    ),
  );
  if (!wasUp) reveal.focus();
}
