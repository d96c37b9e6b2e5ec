/** Starts a worker that runs Python, and notices its death. */

import { laterAddress } from "./download.js";
import { forgetSnapshot } from "./snapshot.js";

/** @import {Parts} from "./download.js" */

const version = document.querySelector("[name=plaza-version]")?.getAttribute("content");

/**
 * @param {"tables" | "thinker"} name @param {Parts} parts @param {(message: any) => void} heard
 * @param {(wasReady: boolean, reason: string) => void} died
 */
export function startWorker(name, parts, heard, died) {
  const worker = new Worker(new URL(`${name}-worker.js`, import.meta.url), { type: "module", name });
  const life = `plaza ${name} ${Math.random()}`;
  const ending = new AbortController();
  const { signal } = ending;
  let isReady = false;

  function end() {
    ending.abort();
    worker.terminate();
  }

  /** @param {string} reason */
  function die(reason) {
    if (signal.aborted) return;
    end();
    died(isReady, reason);
  }

  worker.onerror = ({ message }) => die(message || "its script did not load");
  worker.onmessage = ({ data }) => {
    if (signal.aborted) return;
    isReady ||= data.kind === "ready";
    if (data.kind === "alive") navigator.locks.request(life, () => die("the browser stopped it"));
    else if (data.kind === "failed")
      forgetSnapshot().then(() => die(data.reason)); // which may be to blame
    else heard(data);
  };
  addEventListener("pagehide", end, { signal }); // the next page needs the memory
  worker.postMessage({ kind: "start", parts, later: laterAddress(), life, version });
  return worker;
}
