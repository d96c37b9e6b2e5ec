/** The pages' way to the tables, on the static site: a worker. It takes the place of the server's file of this name. */

import { fileAddress, gameFile, subjectInAddress } from "./addresses.js";
import { BUILD } from "./site/build.js";
import { ask, elsewhere, isStarting, wakeTables, wakeThinker } from "./site/engine.js";
import { showNotice } from "./site/status.js";
import { headers, keepTokens } from "./site/storage.js";
import { myTables } from "./tokens.js";

const NEVER_SEARCH = ["human", "random", "beginner", "easy"];
const TIME_TO_DRAW = 1000;
const INTERRUPTED = { detail: "The browser stopped Plaza’s engine just then. Try again.", code: "worker_lost" };
const SECOND_TAB = "This game is being played in another tab too. Both show the same moves.";

/** Where distant friends cannot play, the page that says how they could. @type {string | null} */
export const howToHost = fileAddress("friends.html");

/** @type {(place: HTMLElement, games: string[], redraw: () => unknown) => Promise<void>} */
export async function furnishLobby(place, games, redraw) {
  wakeTables();
  await (await import("./site/device.js")).showDevice(place, games, redraw);
}

/** The same text, in whatever order the keys come. @param {unknown} args */
const canonical = (args) =>
  JSON.stringify(args, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );

/** The build has worked out what the lobby and the rules first ask, so that they need not wait for the engine. @param {string} name @param {object} args */
async function prepared(name, args) {
  const answer = BUILD.answers.find((each) => each.name === name && canonical(each.args) === canonical(args));
  const response = answer && (await fetch(fileAddress(answer.path)));
  return response?.ok ? response : undefined;
}

/** The lobby's list, from the lines that were stored with each game. @param {{id: string}[]} asked */
async function listedEarly(asked) {
  const rows = await headers([...new Set(asked.map(({ id }) => id))]);
  const tables = rows.flatMap(({ lines }) => lines).sort((a, b) => b.your_turn - a.your_turn || b.updated - a.updated);
  return new Response(JSON.stringify({ tables, damaged: [] }));
}

/** @param {string} name @param {Record<string, any>} args @param {string} [token] @returns {Promise<Response>} */
export async function send(name, { content: file, ...args }, token) {
  const isEarly = name === "tables.summaries" && isStarting();
  const ready = await (isEarly ? listedEarly(args.tables) : prepared(name, args)).catch(() => undefined);
  if (ready) return ready;
  if (/^(replay|puzzle|box|workshop)\./.test(name)) wakeThinker();
  const content = await file?.arrayBuffer();
  return new Promise((resolve) =>
    ask({ kind: "request", name, args, token, content }, (answer) => {
      const { status = 503, type = "application/json", body = JSON.stringify(INTERRUPTED) } = answer ?? {};
      resolve(new Response(body, { status, headers: { "Content-Type": type } }));
      return false;
    }),
  );
}

/** Once for each page on which a table is played. @param {string} id */
function settleIn(id) {
  if (myTables()[id]) keepTokens({ [id]: myTables()[id] }).catch(() => {});
  navigator.storage?.persist?.().catch(() => {});
  elsewhere.addEventListener(id, () => showNotice("tab", SECOND_TAB), { once: true });
}

let isSettled = false;

/** @type {(name: string, args: Record<string, any>, token: string | undefined, listener: {told(reply: any): void, ended(): void}) => () => void} */
export function watch(name, args, token, { told, ended }) {
  if (!isSettled) settleIn(args.id);
  isSettled = true;
  return ask({ kind: "watch", name, args, token }, (news) => {
    const reply = news?.text && JSON.parse(news.text);
    if (!reply) ended();
    else told(reply);
    // Once the table is drawn, its start is hidden behind the player's own first move. A search wakes it sooner.
    const maySearch = reply?.seats?.some((/** @type {any} */ { kind }) => !NEVER_SEARCH.includes(kind));
    if (maySearch) setTimeout(wakeThinker, TIME_TO_DRAW);
    return Boolean(reply);
  });
}

// These pages can show nothing without the engine, so it starts while their scripts load.
const { table, replay, lesson, puzzle, followed, pad } = subjectInAddress();
if (table || replay || lesson || puzzle || followed || pad) wakeTables();
// A saved game's drawing code loads meanwhile too.
if (table && document.getElementById("stage")) {
  headers([table])
    .then(([row]) => row && import(gameFile(row.lines[0].game, "table.js")))
    .catch(() => {});
}
