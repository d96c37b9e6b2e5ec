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

/** Ends the latest pause, for a reader who has already asked for something else. */
export const hurry = () => cutShort(undefined);
