/** The one way from the pages to whatever runs the tables: here, the server. */

import { fileAddress } from "./addresses.js";

/** @import {Operation} from "./types.js" */
/** @typedef {Record<string, any>} Arguments */

const PATIENCE = 20_000;
const HEARTBEAT = 20_000;
const TIME_TO_SAVE = 60_000;

export class Refusal extends Error {
  /** @param {number} status 0 if the server was not reached. @param {{detail: string, code?: string, rule?: string}} reply */
  constructor(status, { detail, code, rule }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.rule = rule;
  }
}

/** Lets through anything that is a fault of the page. @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @returns {never} */
function unreached() {
  throw new Refusal(0, { detail: "Plaza’s server cannot be reached. Is it still running?" });
}

/**
 * The arguments are the body, unless one of them, `content`, is a file.
 * @param {Operation} name @param {Arguments} args @param {string} [token]
 */
async function request(name, { content, ...args }, token) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const [url, body] = [fileAddress(`ui/${name}`, content ? args : {}), content ?? JSON.stringify(args)];
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(url, { method: "POST", headers, body, signal }).catch(unreached);
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({ detail: `The server answered with error ${response.status}.` }));
  throw new Refusal(response.status, reply);
}

/** @param {Operation} name @param {Arguments} [args] @param {string} [token] @returns {Promise<any>} */
export const operate = async (name, args = {}, token) => (await request(name, args, token)).json().catch(unreached);

/** Saves an operation's reply as a file. @param {Operation} name @param {Arguments} args @param {string} fileName */
export async function download(name, args, fileName) {
  const href = URL.createObjectURL(await (await request(name, args)).blob().catch(unreached));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE);
}

/**
 * An operation that goes on replying. Returns the function that stops it.
 * @param {Operation} name @param {Arguments} args @param {string | undefined} token
 * @param {{told(reply: any): void, ended(): void}} listener
 */
export function watch(name, args, token, { told, ended }) {
  const socket = new WebSocket(fileAddress(`ui/${name}`).replace("http", "ws"));
  // A phone that slept or changed networks may hold a socket that looks open and is dead, until it sends something.
  const heartbeat = setInterval(() => socket.readyState === WebSocket.OPEN && socket.send(""), HEARTBEAT);
  socket.onopen = () => socket.send(JSON.stringify({ token, ...args }));
  socket.onmessage = ({ data }) => told(JSON.parse(data));
  socket.onclose = () => {
    clearInterval(heartbeat);
    ended();
  };
  return () => socket.close();
}
