/** What this browser remembers. Where storage is blocked or full, a setting lasts only as long as the page. */

/** @type {Map<string, any>} */
const unsaved = new Map();

const BORROWED = "plaza-borrowed";

/** While a browser is borrowed, all that it remembers is kept apart from its owner's. */
export function isBorrowed() {
  try {
    return localStorage.getItem(BORROWED) !== null;
  } catch {
    return false;
  }
}

/** Either way, the last borrower's things go. @param {boolean} borrowed */
export function setBorrowed(borrowed) {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(BORROWED)) localStorage.removeItem(key);
    if (borrowed) localStorage.setItem(BORROWED, "");
  } catch {} // then nothing is remembered for anyone
}

/** Settled for the page's life, so that a tab left open cannot write one person's things among the other's. */
export const pageIsBorrowed = isBorrowed();
const prefix = pageIsBorrowed ? BORROWED : "plaza";

/** @param {string} name @returns {any} */
export function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(`${prefix}.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether the browser took it. @param {string} name @param {unknown} value */
export function store(name, value) {
  try {
    localStorage.setItem(`${prefix}.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {{get(): T, set(value: T): boolean}} `set` says whether the value will outlast the page.
 */
export function setting(name, fallback) {
  return {
    get: () => unsaved.get(name) ?? stored(name) ?? fallback,
    set(value) {
      if (store(name, value)) unsaved.delete(name);
      else unsaved.set(name, value);
      return !unsaved.has(name);
    },
  };
}

export const myName = setting("name", "");
