/** One file of all this device's games and editions. Writing it needs no engine; `plaza.site.backups` reads it. */

import { operate, Refusal, saveFile } from "../api.js";
import { allKept, keep } from "../box/shelf.js";
import { setting, store, stored } from "../kit/settings.js";
import { counted, listed } from "../kit/text.js";
import { myTables, rememberTable } from "../tokens.js";
import { everything, keepTokens } from "./storage.js";

/** @import {Kept} from "../box/shelf.js" */

/** @typedef {{name: string, tables: object}} Edition */

const MOST_BYTES = 100e6;

/** @returns {never} */
function unreadable() {
  throw new Refusal(503, { detail: "This browser would not let Plaza read its storage, so there is no file." });
}

/** Resolves to a sentence on what was done. @param {string[]} games */
export async function exportAll(games) {
  const { tables, components } = await everything().catch(unreadable);
  const held = myTables();
  const editions = Object.fromEntries(games.map((game) => [game, setting(`editions.${game}`, []).get()]));
  const backup = {
    format: "plaza-backup",
    version: 1,
    tables: tables.map((table) => ({ ...table, tokens: held[table.id] })),
    components,
    editions,
    lessons: stored("lessons") ?? [],
    box: allKept(),
  };
  const name = `plaza-${new Date().toISOString().slice(0, 10)}.json`;
  saveFile(new Blob([JSON.stringify(backup)], { type: "application/json" }), name);
  return `${name} has ${counted(tables.length, "game")} and ${counted(Object.values(editions).flat().length, "edition")}.`;
}

/** Another edition of the same name stays, and this one gets a number. @param {Edition[]} own @param {Edition} edition */
function withEdition(own, edition) {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? edition.name : `${edition.name.slice(0, 54)} (${copy})`;
    const namesake = own.find((other) => other.name === name);
    if (!namesake) return [...own, { ...edition, name }];
    if (JSON.stringify(namesake.tables) === JSON.stringify(edition.tables)) return own;
  }
}

/** Resolves to a sentence on what was done. @param {File} content */
export async function importAll(content) {
  if (content.size > MOST_BYTES) throw new Refusal(413, { detail: `A file may have ${MOST_BYTES / 1e6} MB at most.` });
  const found = await operate(/** @type {any} */ ("backup.restore"), { content });
  for (const [id, tokens] of Object.entries(found.tokens)) rememberTable(id, tokens);
  await keepTokens(found.tokens).catch(() => {});
  store("lessons", [...new Set([...(stored("lessons") ?? []), ...found.lessons])]);

  const newer = /** @type {Kept[]} */ (found.box).flatMap(unlessKnown);
  const pads = newer.filter(keep).length;

  let [added, unkept] = [0, 0];
  for (const [game, editions] of Object.entries(found.editions)) {
    const own = stored(`editions.${game}`) ?? [];
    const all = editions.reduce(withEdition, own);
    if (store(`editions.${game}`, all)) added += all.length - own.length;
    else unkept += all.length - own.length;
  }
  const known = Object.keys(found.tokens).length - found.stored;
  const left = [
    found.damaged > 0 && `${counted(found.damaged, "damaged game")}`,
    unkept > 0 && `${counted(unkept, "edition")}, for want of room`,
    pads < newer.length && `${counted(newer.length - pads, "game")} played with the box, for want of room`,
  ].filter((each) => each !== false);
  return [
    `Imported ${counted(found.stored, "game")} and ${counted(added, "edition")}.`,
    pads > 0 && `Imported ${counted(pads, "game")} played with the box.`,
    known > 0 && `This device already had ${counted(known, "game")}.`,
    left.length > 0 && `Left out: ${listed(left)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Whether `two` has all that was entered in `one`. @param {Kept} one @param {Kept} two */
function leadsTo(one, two) {
  const [first, second] = [one, two].map(({ rounds, steps, draft }) =>
    [...(rounds ?? steps ?? []), ...(draft ? [draft.holdings] : [])].map((entry) => JSON.stringify(entry)),
  );
  return first.every((entry, index) => entry === second[index]);
}

/** As with games: of two copies the longer stands, and one that went another way is kept beside it. @param {Kept} kept */
function unlessKnown(kept) {
  const [original] = kept.id.split("~");
  const copies = allKept().filter(({ id }) => id.split("~")[0] === original);
  if (copies.some((own) => leadsTo(kept, own))) return [];
  const id = copies.length ? (copies.find((own) => leadsTo(own, kept))?.id ?? `${original}~${kept.updated}`) : kept.id;
  return [{ ...kept, id }];
}
