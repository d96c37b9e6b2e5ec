/** Requests to the server, and the tokens that this browser holds. */

import { setting } from "./kit/settings.js";

export class Refusal extends Error {
  /** @param {number} status 0 if the server was not reached. @param {{detail: string, code?: string, rule?: string}} reply */
  constructor(status, { detail, code, rule }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.rule = rule;
  }
}

/**
 * @param {string} method @param {string} path @param {{body?: unknown, token?: string}} [request]
 * @returns {Promise<any>}
 */
export async function call(method, path, { body, token } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body && !(body instanceof Blob)) headers.set("Content-Type", "application/json");
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const request = { method, headers, body: content, signal: AbortSignal.timeout(20_000) };
  const response = await fetch(path, request).catch(() => {
    throw new Refusal(0, { detail: "Plaza’s server cannot be reached. Is it still running?" });
  });
  const reply = await response.json().catch(() => null);
  if (response.ok) return reply;
  throw new Refusal(response.status, reply ?? { detail: `The server answered with error ${response.status}.` });
}

/** For the pictures of a rules page. @param {string} game */
export const defaultComponents = async (game) => (await call("POST", "/ui/preview", { body: { game } })).components;

/** Lets through anything that is a fault of the page. @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/**
 * @typedef {object} Tokens
 * @property {string} [token]
 * @property {string[]} [also] The other seats round this device.
 * @property {string} [host_token]
 * @property {string} [rematch] The table to which these seats have been carried on.
 */
const tables = setting("tables", /** @type {Record<string, Tokens>} */ ({}));

export const myTables = tables.get;

/** @param {string} id @param {Tokens} tokens */
export const rememberTable = (id, tokens) => tables.set({ ...tables.get(), [id]: { ...tables.get()[id], ...tokens } });

/** @param {string} id */
export function seatTokens(id) {
  const { token, also = [] } = tables.get()[id] ?? {};
  return token ? [token, ...also] : [];
}

/** A seat's token holds its person's seat at the rematch too. @param {string} id @param {string} rematch */
export function followRematch(id, rematch) {
  const { token, also } = tables.get()[id] ?? {};
  if (!seatTokens(rematch).length) rememberTable(rematch, { token, also });
  rememberTable(id, { rematch });
}

/** @param {string} id */
export function forgetTable(id) {
  const { [id]: _forgotten, ...others } = tables.get();
  tables.set(others);
}
