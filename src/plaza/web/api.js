/** The one way from the pages to whatever runs the tables. */

import { send } from "./transport.js";

export { furnishLobby, howToHost, watch } from "./transport.js";

/** @import {Operation, ServerOperation} from "./types.js" */
/** @typedef {Record<string, any>} Arguments */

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

/** @param {Operation | ServerOperation} name @param {Arguments} args @param {string} [token] */
async function request(name, args, token) {
  const response = await send(name, args, token).catch(unreached);
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({ detail: `The server answered with error ${response.status}.` }));
  throw new Refusal(response.status, reply);
}

/** @param {Operation | ServerOperation} name @param {Arguments} [args] @param {string} [token] @returns {Promise<any>} */
export const operate = async (name, args = {}, token) => (await request(name, args, token)).json().catch(unreached);

/**
 * Saves an operation's reply as a file.
 * @param {Operation | ServerOperation} name @param {Arguments} args @param {string} fileName @param {string} [token]
 */
export async function download(name, args, fileName, token) {
  saveFile(await (await request(name, args, token)).blob().catch(unreached), fileName);
}

/** @param {Blob} content @param {string} fileName */
export function saveFile(content, fileName) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE);
}
