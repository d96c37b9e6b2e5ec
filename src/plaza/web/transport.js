/** How operations reach the server. The static site has a file of its own in this one's place. */

import { fileAddress } from "./addresses.js";

/** @import {Operation, ServerOperation} from "./types.js" */
/** @typedef {Record<string, any>} Arguments */

const PATIENCE = 20_000;
const HEARTBEAT = 20_000;

/** Where nobody else can reach the tables, the page that says how they could. @type {string | null} */
export const howToHost = null;

/**
 * Adds a host's own part to the lobby. A server has none.
 * @type {(place: HTMLElement, games: string[], redraw: () => unknown) => Promise<void>}
 */
export const furnishLobby = async () => {};

/**
 * The arguments are the body, unless one of them, `content`, is a file.
 * @param {Operation | ServerOperation} name @param {Arguments} args @param {string} [token]
 */
export function send(name, { content, ...args }, token) {
  const headers = new Headers(token ? { "Plaza-Token": token } : {});
  const [url, body] = [fileAddress(`ui/${name}`, content ? args : {}), content ?? JSON.stringify(args)];
  return fetch(url, { method: "POST", headers, body, signal: AbortSignal.timeout(PATIENCE) });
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
