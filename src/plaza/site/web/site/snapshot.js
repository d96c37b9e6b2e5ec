/**
 * Python's memory as `plaza.site.start` leaves it, which a device keeps from its first start so as to skip that work.
 * It holds nothing of any table, and is only a short cut: without one that fits, Python starts in the usual way.
 */

import { fileAddress } from "../addresses.js";

/** @typedef {{slots: number, heap: number}} Layout Where the function table and the heap end, once extensions are linked. */
/** @typedef {{memory: Uint8Array<ArrayBuffer>, layout: Layout}} Snapshot */

// Not the service worker's cache, from which it clears all that is not a file of the site.
const CACHE = `plaza snapshot ${fileAddress("./")}`;
const KEY = fileAddress("snapshot");

/** Python notes in its memory what the browser can do. @param {string} version The site's. */
const maker = (version) =>
  encodeURIComponent([version, navigator.userAgent, Object.getOwnPropertyNames(WebAssembly)].join());

/** There is none over plain HTTP, or where site data is blocked. */
const openCache = async () => globalThis.caches?.open(CACHE).catch(() => undefined);

/** @param {string} version @returns {Promise<Snapshot | undefined>} */
export async function keptSnapshot(version) {
  try {
    const kept = await (await openCache())?.match(KEY);
    if (kept?.headers.get("Maker") !== maker(version)) return undefined;
    return { memory: new Uint8Array(await kept.arrayBuffer()), layout: JSON.parse(kept.headers.get("Layout") ?? "") };
  } catch {
    return undefined;
  }
}

/** In place of any other. It fails on a device that is full. @param {string} version @param {any} python @param {Layout} layout */
export async function keepSnapshot(version, python, layout) {
  const cache = await openCache();
  if (!cache) return;
  const runtime = python._module;
  if (runtime.wasmTable.length !== layout.slots) throw new Error("An extension was linked late.");
  const whole = python.makeMemorySnapshot();
  const unused = runtime.HEAP8.length - runtime._sbrk(0);
  const headers = { Maker: maker(version), Layout: JSON.stringify(layout) };
  await cache.put(KEY, new Response(whole.subarray(0, whole.length - unused), { headers }));
}

export const forgetSnapshot = async () => globalThis.caches?.delete(CACHE).catch(() => {});

/**
 * Pyodide's snapshots leave out compiled extensions. So these are linked before Python runs, which puts each in the
 * same place at every start.
 * @param {any} runtime Emscripten's module. @param {string[]} paths @returns {Layout}
 */
export function linkExtensions(runtime, paths) {
  for (const path of paths) {
    /** @type {Record<string, unknown>} */
    const symbols = {};
    runtime.loadDynamicLibrary(path, { global: false, nodelete: true }, symbols);
    for (const name in symbols) if (name.startsWith("PyInit_")) runtime.addFunction(symbols[name]);
  }
  return { slots: runtime.wasmTable.length, heap: runtime._malloc(2 ** 16) };
}

/** @param {any} runtime @param {Layout} layout That runtime's. @param {Snapshot} snapshot */
export function makeRoom(runtime, layout, snapshot) {
  if (JSON.stringify(layout) !== JSON.stringify(snapshot.layout)) throw new Error("Its extensions lay elsewhere.");
  if (snapshot.memory.length > runtime.HEAP8.length) runtime.growMemory(snapshot.memory.length);
}
