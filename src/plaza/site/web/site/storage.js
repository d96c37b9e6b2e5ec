/**
 * The games, in IndexedDB. Its version is the format's. Headers and components stay as Python's own text, since
 * JavaScript would round their larger numbers.
 *
 * tables      {id, header, hostKey, edition, lines, length}
 * logs        [id, n] → the entries that one change added, from entry n on
 * components  an edition's digest → its tables
 * tokens      id → a second copy of the page's tokens, as localStorage is smaller and is written later
 * records     id → an opened record's file, in base64
 */

/** @typedef {{id: string, header: string, hostKey: string, edition: string, lines: any[], length: number}} Row */
/** @typedef {Omit<Row, "length"> & {components: string | null, known: number | null, entries: unknown[]}} Write */

const VERSION = 1;
const STORES = /** @type {const} */ (["tables", "logs", "components", "tokens", "records"]);
/** @typedef {Record<typeof STORES[number], IDBObjectStore>} Stores */

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("plaza", VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("tables", { keyPath: "id" }).createIndex("edition", "edition");
    for (const name of STORES.slice(1)) request.result.createObjectStore(name);
  };
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

/** Safari drops the connection of a page that has been in the background. @param {IDBTransactionMode} mode */
async function begin(mode) {
  /** @param {IDBDatabase} database */
  const started = (database) => database.transaction(STORES, mode, { durability: "strict" });
  try {
    opening ??= open();
    return started(await opening);
  } catch {
    opening = open();
    return started(await opening);
  }
}

/** All or none. It resolves once the changes are on disk. @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T> | T} steps */
async function transact(mode, steps) {
  const transaction = await begin(mode);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  const stepping = (async () => steps(/** @type {Stores} */ (stores)))();
  stepping.catch(() => transaction.error || transaction.abort()).catch(() => {});
  await done.catch(async (error) => {
    if (!error) await stepping; // it was aborted just above
    throw error;
  });
  return stepping;
}

/** @param {string} id */
const logOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** Resolves to the id of a table that is not as its write expects, and then writes nothing. @param {Write[]} writes */
export const save = (writes) =>
  transact("readwrite", async ({ tables, logs, components }) => {
    for (const { id, known } of writes) if (((await result(tables.get(id)))?.length ?? null) !== known) return id;
    for (const { known, entries, components: content, ...row } of writes) {
      tables.put({ ...row, length: (known ?? 0) + entries.length });
      if (entries.length) logs.put(entries, [row.id, known ?? 0]);
      if (content) components.put(content, row.edition);
    }
    return null;
  });

/** @param {string} id */
export const load = (id) =>
  transact("readonly", async ({ tables, logs, components }) => {
    const row = await result(tables.get(id));
    if (!row) return null;
    const log = (await result(logs.getAll(logOf(id)))).flat();
    return { ...row, log, components: (await result(components.get(row.edition))) ?? null };
  });

/** @param {string[]} ids @returns {Promise<Row[]>} */
export const headers = (ids) =>
  transact("readonly", async ({ tables }) =>
    (await Promise.all(ids.map((id) => result(tables.get(id))))).filter(Boolean),
  );

/** @param {string} id */
export const remove = (id) =>
  transact("readwrite", async ({ tables, logs, components, tokens }) => {
    const row = await result(tables.get(id));
    tables.delete(id);
    logs.delete(logOf(id));
    tokens.delete(id);
    if (row && !(await result(tables.index("edition").count(row.edition)))) components.delete(row.edition);
  });

/** @param {string} digest */
export const hasComponents = (digest) => transact("readonly", ({ components }) => result(components.count(digest)));

/** @param {string} id @param {string} content */
export const shelve = (id, content) => transact("readwrite", ({ records }) => result(records.put(content, id)));

/** @param {string} id */
export const shelved = (id) => transact("readonly", ({ records }) => result(records.get(id)));

/** @param {IDBObjectStore} store @returns {Promise<Record<string, any>>} */
async function contents(store) {
  const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

/** @param {Record<string, object>} byTable */
export const keepTokens = (byTable) =>
  transact("readwrite", ({ tokens }) => {
    for (const [id, held] of Object.entries(byTable)) tokens.put(held, id);
  });

export const keptTokens = () => transact("readonly", ({ tokens }) => contents(tokens));

/** Every game, as it stood at one moment. */
export const everything = () =>
  transact("readonly", async ({ tables, logs, components }) => {
    /** @param {Row} row */
    const whole = async ({ id, header, edition }) => {
      return { id, header, edition, log: (await result(logs.getAll(logOf(id)))).flat() };
    };
    const rows = await result(tables.getAll());
    return { tables: await Promise.all(rows.map(whole)), components: await contents(components) };
  });
