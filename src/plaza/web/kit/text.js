/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 card", "2 cards". @param {number} count @param {string} one */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** A number with a real minus sign. @param {number} number */
export const signed = (number, plus = "") => (number < 0 ? `−${-number}` : `${number > 0 ? plus : ""}${number}`);
