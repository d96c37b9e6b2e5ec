/** Gets the engine's files, from the cache if they are there. */

import { fileAddress } from "../addresses.js";
import { BUILD } from "./build.js";

/** @typedef {Record<string, Blob>} Parts Each is a gzipped zip. */

/** The service worker's. There is none over plain HTTP, or where site data is blocked. */
const openCache = async () => globalThis.caches?.open(`plaza ${fileAddress("./")}`).catch(() => undefined);

/** @param {{path: string, bytes: number}} part @param {(bytes: number) => void} arrived */
async function fetched({ path, bytes }, arrived) {
  const response = await fetch(fileAddress(path));
  if (!response.ok || !response.body) throw new Error(`${path} gave error ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    arrived(read.value.length);
  }
  const content = new Blob(chunks);
  if (content.size !== bytes) throw new Error(`${path} has ${content.size} bytes, and should have ${bytes}`);
  return content;
}

/** @param {(done: number, all: number) => void} progress In bytes. @returns {Promise<Parts>} */
export async function downloadParts(progress) {
  const cache = await openCache();
  const all = Object.values(BUILD.parts).reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const loads = Object.entries(BUILD.parts).map(async ([name, part]) => {
    const kept = await cache?.match(fileAddress(part.path));
    if (kept) done += part.bytes;
    const arrived = (/** @type {number} */ bytes) => {
      done += bytes;
      progress(done, all);
    };
    const content = await (kept ? kept.blob() : fetched(part, arrived));
    // A device that is full can still play.
    if (!kept) await cache?.put(fileAddress(part.path), new Response(content)).catch(() => {});
    return [name, content];
  });
  await Promise.allSettled(loads); // no progress is told after a failure
  return Object.fromEntries(await Promise.all(loads));
}

/** The part that play does not need. */
export const laterAddress = () => fileAddress(BUILD.later.path);

/** Throws away a copy that would not unpack. */
export async function forgetParts() {
  const cache = await openCache();
  await Promise.all(Object.values(BUILD.parts).map(({ path }) => cache?.delete(fileAddress(path))));
}
