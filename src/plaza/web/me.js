/** Keeps this browser's seats and editions in step with its person's, on a server. The static site knows no people. */

import { asRefusal, howToHost, operate, Refusal } from "./api.js";
import { isBorrowed, myName, pageIsBorrowed, setBorrowed, setting } from "./kit/settings.js";
import { MOST_TABLES, myTables, putTokens, seatTokens } from "./tokens.js";

/** @import {Edition} from "./lobby/editions.js" */
/** @typedef {{id: string, name: string}} Named */
/** @typedef {Record<string, {seats: string[], host: string | null} | null>} Lent */

export const LONGEST_NAME = 60; // of an edition

/** As of the last exchange. @type {{person: Named | null, clubs: Named[]}} */
export const me = { person: null, clubs: [] };

/** @param {string} game */
export const editionShelf = (game) => setting(`editions.${game}`, /** @type {Edition[]} */ ([]));

/** Makes this browser a person's, if it is nobody's yet. Play goes on without. */
export async function become(name = myName.get().trim()) {
  if (!howToHost && navigator.cookieEnabled) await operate("me.begin", { name: name || null }).catch(asRefusal);
}

/** @param {string} id */
const tokensOf = (id, held = myTables()) => [...seatTokens(id, held), ...[held[id]?.host_token ?? []].flat()];

/** @param {string[]} ids @param {boolean} only */
async function exchangeTokens(ids, only) {
  const held = myTables();
  const tables = Object.fromEntries(ids.map((id) => [id, tokensOf(id, held)]));
  const reply = await operate("me.exchange", { tables, only, borrowed: pageIsBorrowed }).catch(asRefusal);
  if (reply instanceof Refusal) return null;
  const borrowed = Boolean(reply.person?.borrowed);
  if (borrowed !== isBorrowed()) setBorrowed(borrowed);
  if (borrowed !== pageIsBorrowed && borrowed === isBorrowed()) await new Promise(() => location.reload());
  Object.assign(me, { person: reply.person, clubs: reply.clubs ?? [] });
  if (reply.was_signed_out) dropLentTokens();
  if (reply.person) takeTokens(reply.tables, tables);
  return reply;
}

/** Another tab may have got a token meanwhile, which stays. @param {Lent} lent @param {Record<string, string[]>} sent */
function takeTokens(lent, sent) {
  const held = myTables();
  const changes = Object.entries(lent).map(([id, given]) => {
    const since = seatTokens(id, held).filter((token) => !sent[id]?.includes(token));
    const [token, ...also] = new Set([...(given?.seats ?? []), ...since]);
    const host_token = given?.host ?? held[id]?.host_token;
    return [id, given || token ? { ...held[id], token, also, host_token } : undefined];
  });
  if (changes.length) putTokens(Object.fromEntries(changes));
}

function dropLentTokens() {
  const held = myTables();
  const dead = Object.keys(held).filter((id) => tokensOf(id, held).every((token) => token.startsWith("lent-")));
  putTokens(Object.fromEntries(dead.map((id) => [id, undefined])));
}

/** @param {string} id */
export async function exchangeTable(id) {
  if (howToHost || (await exchangeTokens([id], true))?.person !== null || !tokensOf(id).length) return;
  await become();
  await exchangeTokens([id], true);
}

/** Of every table, and the editions of these games. @param {string[]} games */
export async function exchangeAll(games) {
  if (howToHost) return;
  const exchange = () => exchangeTokens(Object.keys(myTables()).slice(-MOST_TABLES), false);
  let reply = await exchange();
  const hasAny = Object.keys(myTables()).length > 0 || games.some((game) => unsent(game).length > 0);
  if (reply && !reply.person && hasAny) reply = await become().then(exchange);
  if (!reply?.person) return;
  if (reply.person.name) myName.set(myName.get() || reply.person.name);
  for (const game of games) {
    const kept = reply.editions.filter((/** @type {{game: string}} */ each) => each.game === game).map(shelved);
    const own = unsent(game);
    // Two devices may have used one name for different editions.
    const isTaken = (/** @type {Edition} */ { name, tables, isNew }) =>
      !isNew && kept.some((/** @type {Edition} */ each) => each.name === name && !alike(each.tables, tables));
    const apart = own.map((each) => (isTaken(each) ? { ...each, name: fitted(each.name, " (other device)") } : each));
    const others = kept.filter((/** @type {Edition} */ { name }) => apart.every((each) => each.name !== name));
    editionShelf(game).set([...others, ...apart]);
    await sendEditions(game);
  }
}

/** @param {object} one @param {object} other */
const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {string} name @param {string} ending */
const fitted = (name, ending) => name.slice(0, LONGEST_NAME - ending.length) + ending;

/** @param {Edition & {game: string}} edition @returns {Edition} */
const shelved = ({ game: _, name, ...edition }) => ({
  ...edition,
  name: edition.club ? fitted(name, ` (${edition.club.slice(0, 24)})`) : name,
  keptFor: me.person?.id,
});

/** @param {string} game */
const unsent = (game) =>
  editionShelf(game)
    .get()
    .filter(({ club, keptFor }) => !club && (!keptFor || keptFor !== me.person?.id));

/** One that the server refuses stays in this browser, and is tried again later. @param {string} game */
async function sendEditions(game) {
  const shelf = editionShelf(game);
  for (const { name, tables, file, encoding } of me.person ? unsent(game) : []) {
    const sent = await operate("me.keep_edition", { game, name, tables, file, encoding }).catch(asRefusal);
    if (sent instanceof Refusal) continue;
    const kept = { name, tables, file, encoding, keptFor: me.person?.id };
    shelf.set(shelf.get().map((each) => (each.name === name ? kept : each)));
  }
}

/** After signing out, or deleting. @param {string[]} games */
export function forgetMe(games) {
  if (pageIsBorrowed) return setBorrowed(false);
  putTokens(Object.fromEntries(Object.keys(myTables()).map((id) => [id, undefined])));
  myName.set("");
  for (const game of games) editionShelf(game).set(unsent(game));
}
