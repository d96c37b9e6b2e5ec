/**
 * The items that share each key, in order. Safari has no `Map.groupBy` before 17.4.
 * @template Item, Key
 * @param {Item[]} items @param {(item: Item, index: number) => Key} keyOf
 */
export function groupBy(items, keyOf) {
  /** @type {Map<Key, Item[]>} */
  const groups = new Map();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  });
  return groups;
}
