/** The page's two workers. Each starts when it is first needed, and again if it dies. */

import { downloadParts, forgetParts } from "./download.js";
import { keepOffline } from "./offline.js";
import { clearNotice, showNotice, showProgress } from "./status.js";
import { startWorker } from "./workers.js";

/** @import {Parts} from "./download.js" */

const STOPPED = "The browser stopped Plaza’s engine, so it has been started again. Every move that you saw is saved.";

/** Who waits for the tables' worker, by number. Each is told null if it dies. @type {Map<number, (message: any) => void>} */
const listeners = new Map();
/** The jobs that the thinker has not finished. @type {Set<number>} */
const jobs = new Set();
/** @type {Promise<Parts> | undefined} */
let parts;
/** @type {Promise<Worker> | undefined} */
let tables;
/** @type {Promise<Worker> | undefined} */
let thinker;
let messages = 0;
let hasStarted = false;

export const isStarting = () => !hasStarted;

/** Tells of each table that another tab changes. */
export const elsewhere = new EventTarget();

/** It never gives up: whatever waits for the engine goes on when the network is back. @returns {Promise<Parts>} */
async function download() {
  /** @param {number} done @param {number} all */
  const progress = (done, all) =>
    showProgress(`Loading the games: ${(done / 1e6).toFixed(1)} of ${(all / 1e6).toFixed(1)} MB`, done / all);
  try {
    return await downloadParts(progress);
  } catch {
    showProgress(null);
    const text = "The games could not be loaded. Plaza needs the network once, and then works without it.";
    showNotice("engine", text, { label: "Try again", onclick: () => location.reload() });
    await new Promise((resolve) => addEventListener("online", resolve, { once: true }));
    clearNotice("engine");
    return download();
  }
}

/** @param {any} message */
function hear(message) {
  if (message.kind === "ready") {
    hasStarted = true;
    showProgress(null);
    keepOffline(); // only now, so that the rest of the site does not hold up the first move
  } else if (message.kind === "think") {
    jobs.add(message.n);
    wakeThinker().then((worker) => worker.postMessage(message));
  } else if (message.kind === "elsewhere") elsewhere.dispatchEvent(new Event(message.id));
  else listeners.get(message.n)?.(message);
}

/** @param {boolean} wasReady @param {string} reason */
function lose(wasReady, reason) {
  showProgress(null);
  if (!wasReady) {
    const text = `Plaza’s engine would not start (${reason}). Your games are safe. Close other tabs, or update this browser.`;
    return showNotice("engine", text, { label: "Try again", onclick: () => retryAfresh() });
  }
  showNotice("engine", STOPPED);
  tables = undefined;
  jobs.clear();
  for (const listener of [...listeners.values()]) listener(null);
  listeners.clear();
}

/** The copy on this device may be what is damaged, but offline it is the only one. */
async function retryAfresh() {
  if (navigator.onLine) await forgetParts();
  location.reload();
}

export function wakeTables() {
  parts ??= download();
  tables ??= parts.then((loaded) => {
    showProgress("Starting the games…");
    return startWorker("tables", loaded, hear, lose);
  });
  return tables;
}

export function wakeThinker() {
  /** @param {{n: number, outcome: Uint8Array}} thought */
  const pass = ({ n, outcome }) => jobs.delete(n) && post({ kind: "thought", n, outcome });
  const abandon = () => {
    thinker = undefined;
    for (const n of [...jobs]) pass({ n, outcome: new Uint8Array() });
  };
  parts ??= download();
  thinker ??= parts.then((loaded) => startWorker("thinker", loaded, pass, abandon));
  return thinker;
}

/** @param {object} message */
export const post = (message) => wakeTables().then((worker) => worker.postMessage(message));

/** Sends a message that is answered. The listener returns whether it expects more. @param {object} message @param {(reply: any) => boolean} listener */
export function ask(message, listener) {
  const n = ++messages;
  listeners.set(n, (reply) => listener(reply) || listeners.delete(n));
  post({ ...message, n });
  return () => listeners.has(n) && post({ kind: "stop", n });
}

// Its workers ended when it was left, and the site may have been updated since.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
