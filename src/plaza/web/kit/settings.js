/** What this browser remembers. Where storage is blocked or full, a setting lasts only as long as the page. */

/** @type {Map<string, any>} */
const unsaved = new Map();

/** @param {string} name @returns {any} */
export function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(`plaza.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether the browser took it. @param {string} name @param {unknown} value */
export function store(name, value) {
  try {
    localStorage.setItem(`plaza.${name}`, JSON.stringify(value));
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
