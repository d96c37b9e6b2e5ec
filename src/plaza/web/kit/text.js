/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 card", "2 cards". @param {number} count @param {string} one */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** A number with a real minus sign. @param {number} number */
export const signed = (number, plus = "") => (number < 0 ? `−${-number}` : `${number > 0 ? plus : ""}${number}`);

const list = new Intl.ListFormat("en-GB");

/** "a, b and c". @param {string[]} items */
export const listed = (items) => list.format(items);

const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60 };

/** In the largest unit that is exact: "5 minutes", "90 seconds". @param {number} seconds */
export function duration(seconds) {
  const [unit, size] = Object.entries(SECONDS_IN).find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return counted(seconds / size, unit);
}
