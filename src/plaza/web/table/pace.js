import { setting } from "../kit/settings.js";

/** What each pace multiplies a pause by. */
export const PACES = { Slow: 1.7, Normal: 1, Quick: 0.45 };
export const pace = setting("pace", PACES.Normal);

/** @type {(value: unknown) => void} */
let cutShort = () => {};

/** @param {number} ms @returns {Promise<void>} */
export async function pause(ms) {
  if (document.hidden) return;
  await new Promise((resolve) => {
    setTimeout(resolve, ms * pace.get());
    cutShort = resolve;
  });
}

/** The least time before a bot's move is shown. The server holds one back only for the quickest pace. */
const [BEFORE_A_BOT, BETWEEN_ITS_MOVES] = [700, 450];
let last = { seat: -1, time: 0 };

/** Waits until it is time to show a seat's move. @param {number} seat @param {boolean} isBot */
export async function keepPace(seat, isBot) {
  const due = (seat === last.seat ? BETWEEN_ITS_MOVES : BEFORE_A_BOT) * pace.get() - (performance.now() - last.time);
  if (isBot && due > 0) await pause(due / pace.get());
  last = { seat, time: performance.now() };
}

/** Ends the latest pause, for a reader who has already asked for something else. */
export const hurry = () => cutShort(undefined);
