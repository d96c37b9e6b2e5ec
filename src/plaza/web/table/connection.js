/** One reader's line to a table: replies in order, with no entry twice, whatever happens to the network. */

import { asRefusal, operate, Refusal, watch } from "../api.js";

/** @import {Operation, Reply} from "../types.js" */

const LONGEST_RETRY = 8000;
const LINGER = 2000;
const NO_LOG = 10 ** 9;

/** The table as it stands. @param {string} id @param {string} [token] @returns {Promise<Reply>} */
export const glance = (id, token) => operate("table.read", { id, since: NO_LOG }, token);

/**
 * @param {string} id
 * @param {{token?: string, present: string[]}} reader `present` has the token of every seat at this device.
 * @param {(reply: Reply) => void} tell @param {(text: string | null) => void} trouble
 */
export function connect(id, { token, present }, tell, trouble) {
  const life = new AbortController();
  const { signal } = life;
  let version = -1;
  let logLength = 0;
  let retries = 0;
  let retryTimer = 0;
  /** @type {(() => void) | undefined} */
  let stopWatching;

  /** @param {Operation} name @param {object} [args] */
  const request = (name, args) => operate(name, { id, ...args }, token);
  const resync = async () => receive(await request("table.read", { since: logLength }));

  /** Replies come by socket and by request, so they may overlap or overtake. @param {Reply} reply @returns {Promise<void>} */
  async function receive(reply) {
    if (signal.aborted || reply.version < version || reply.log_length < logLength) return;
    const log = reply.log.filter((entry) => entry.n >= logLength);
    if (logLength + log.length < reply.log_length) return resync();
    const reset = version < 0;
    [version, logLength] = [reply.version, reply.log_length];
    tell({ ...reply, log, reset });
  }

  /** Tells the result before it resolves. @param {Operation} name @param {object} args */
  async function change(name, args) {
    try {
      await receive(await request(name, args));
    } catch (error) {
      if (asRefusal(error).code !== "stale_version") throw error;
      await resync();
      throw new Refusal(409, { detail: "The table had moved on, perhaps in another tab. Here it is as it stands." });
    }
  }

  /** A request comes first, as only its refusal can say that trying again is of no use. */
  async function open() {
    clearTimeout(retryTimer);
    try {
      await resync();
    } catch (error) {
      // Only Plaza's own refusals have a code. A tunnel that is restarting answers 404 too.
      const { status, code, message } = asRefusal(error);
      if (code === "no_such_table" && version >= 0) return trouble("The host has deleted this table.");
      return code && (status === 401 || version < 0) ? trouble(message) : retry();
    }
    if (signal.aborted) return;
    stopWatching?.();
    const stop = watch("table.watch", { id, since: logLength, also: present }, token, {
      told(reply) {
        if (!("version" in reply)) return;
        retries = 0;
        trouble(reply.trouble);
        receive(reply).catch(stop);
      },
      ended: () => stop === stopWatching && retry(),
    });
    stopWatching = stop;
  }

  function retry() {
    if (signal.aborted) return;
    if (retries > 0) trouble("The connection is lost, and your game is safe. Trying again…");
    clearTimeout(retryTimer);
    retryTimer = setTimeout(open, Math.min(250 * 2 ** retries++, LONGEST_RETRY));
  }

  /** Nothing more is told. The socket outlasts the next one's opening, so that the seats never look away. */
  function close() {
    life.abort();
    clearTimeout(retryTimer);
    setTimeout(() => stopWatching?.(), LINGER);
  }

  addEventListener("online", open, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || open(), { signal });
  open();
  return { request, change, close };
}
