/** Runs `plaza.site.host`, and passes the page's messages to it. */

import { fail, startPython, taken } from "./python.js";
import * as storage from "./storage.js";

/** @type {Record<string, (...args: any[]) => Promise<unknown>>} */
const ACTIONS = { ...storage };
/** @type {Map<number, (outcome: Uint8Array) => void>} */
const thoughts = new Map();
const otherTabs = new BroadcastChannel("plaza");
/** @type {Promise<Record<string, (message: any) => unknown>>} */
let ready;

/** @param {string} action @param {string} given */
async function useStorage(action, given) {
  const args = JSON.parse(given);
  try {
    const value = await ACTIONS[action](...args);
    if (action === "save" && !value) for (const { id } of args[0]) otherTabs.postMessage(id);
    if (action === "remove") otherTabs.postMessage(args[0]);
    return JSON.stringify({ value });
  } catch (error) {
    return JSON.stringify({ failure: /** @type {Error | null} */ (error)?.name ?? "AbortError" });
  }
}

/** @param {any} job Python's bytes. @returns {Promise<Uint8Array>} */
const think = (job) =>
  new Promise((resolve) => {
    const n = Math.random(); // not a count: the thinker may still be busy for this worker's predecessor
    thoughts.set(n, resolve);
    postMessage({ kind: "think", n, job: job.toJs() });
  });

/** @param {any} start @returns {typeof ready} */
async function begin(start) {
  const [python, { Host }] = await startPython(start, "plaza.site.host");
  const host = Host({
    storage: useStorage,
    think: async (/** @type {any} */ job) => python.toPy(await think(job)),
  });
  otherTabs.onmessage = ({ data: id }) => {
    host.changed_elsewhere(id);
    postMessage({ kind: "elsewhere", id });
  };
  postMessage({ kind: "ready" });
  return {
    start() {},
    async request({ n, name, args, token, content }) {
      const file = content && python.toPy(new Uint8Array(content));
      const answering = host.perform(name, JSON.stringify(args), token, file);
      const [status, type, body] = taken(await answering);
      file?.destroy();
      postMessage({ kind: "answer", n, status, type, body });
    },
    watch({ n, name, args, token }) {
      host.watch(n, name, JSON.stringify(args), token, (/** @type {string} */ text) => {
        postMessage({ kind: "told", n, text });
      });
    },
    stop: ({ n }) => host.stop(n),
    thought({ n, outcome }) {
      thoughts.get(n)?.(outcome);
      thoughts.delete(n);
    },
  };
}

self.onmessage = ({ data }) => {
  if (data.kind === "start") ready = begin(data);
  ready.then((handlers) => handlers[data.kind](data)).catch(fail);
};
