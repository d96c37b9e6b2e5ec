/** A table on the server, as a source: in order, with no entry twice, whatever happens to the connection. */

import { asRefusal, call, rememberTable } from "../api.js";

const LONGEST_RETRY = 8000;

/** @typedef {import("../types.js").Update & {log_length: number}} Reply */

/** @param {string} id @param {string} [token] @returns {import("../types.js").Source} */
export function liveSource(id, token) {
  let version = -1;
  let logLength = 0;
  let retries = 0;
  let retryTimer = 0;
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {(update: import("../types.js").Update) => void} */
  let tell;
  /** @type {(text: string | null) => void} */
  let trouble;

  /** @param {string} route @param {object} body */
  const post = (route, body) => call("POST", `/ui/tables/${id}/${route}`, { body, token });
  const resync = async () => receive(await call("GET", `/api/tables/${id}?since=${logLength}`, { token }));

  /** Replies come by socket and by request, so they may overlap or overtake. @param {Reply} reply @returns {Promise<void>} */
  async function receive(reply) {
    if (reply.version < version || reply.log_length < logLength) return;
    const log = reply.log.filter((entry) => entry.n >= logLength);
    if (logLength + log.length < reply.log_length) return resync();
    const reset = version < 0;
    [version, logLength] = [reply.version, reply.log_length];
    tell({ ...reply, log, reset });
  }

  /** @param {string} route @param {object} body */
  async function change(route, body) {
    try {
      await receive(await post(route, body));
    } catch (error) {
      if (asRefusal(error).code !== "stale_version") throw error;
      await resync();
      throw error;
    }
  }

  /** A request comes first, as only its refusal can say that trying again is of no use. */
  async function connect() {
    clearTimeout(retryTimer);
    try {
      await resync();
    } catch (error) {
      const { status, message } = asRefusal(error);
      return status === 401 || status === 404 || (status && version < 0) ? trouble(message) : retry();
    }
    socket?.close();
    const own = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${id}/live`);
    socket = own;
    own.onopen = () => own.send(JSON.stringify({ token, since: logLength }));
    own.onclose = () => own === socket && retry();
    own.onmessage = ({ data }) => {
      const reply = JSON.parse(data);
      if (!("version" in reply)) return;
      retries = 0;
      trouble(reply.trouble);
      receive(reply).catch(() => own.close());
    };
  }

  function retry() {
    if (retries > 0) trouble("The connection is lost, and your game is safe. Trying again…");
    clearTimeout(retryTimer);
    retryTimer = setTimeout(connect, Math.min(250 * 2 ** retries++, LONGEST_RETRY));
  }

  return {
    record: `/api/tables/${id}/record`,
    replay: `/replay/${id}`,
    hint: () => post("hint", {}),
    components: () => call("GET", `/ui/tables/${id}/components`, { token }),
    watch(...listeners) {
      [tell, trouble] = listeners;
      connect();
      // A phone that slept may hold a socket that looks open and is dead.
      addEventListener("online", connect);
      document.addEventListener("visibilitychange", () => document.hidden || connect());
    },
    send: (version, moves) => change("moves", { version, moves }),
    undo: (version, moves) => change("undo", { version, moves }),
    why: (move) => post("why", { move }),
    chooseColour: async (colour) => receive(await call("PUT", `/ui/tables/${id}/colour`, { body: { colour }, token })),
    async rematch() {
      const { id: next, ...tokens } = await post("rematch", {});
      rememberTable(next, tokens);
      location.assign(`/t/${next}`);
    },
  };
}
