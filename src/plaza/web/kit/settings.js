/** What this browser remembers. Where storage is blocked or full, that lasts only as long as the page. */

/** @type {Map<string, any>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {{get(): T, set(value: T): void}}
 */
export function setting(name, fallback) {
  const key = `plaza.${name}`;
  return {
    get() {
      try {
        return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    set(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const myName = setting("name", "");
