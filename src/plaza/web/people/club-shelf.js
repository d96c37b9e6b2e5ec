/** What a club keeps: the games that it has played, here or with the box, and its editions. */

import { replayAddress } from "../addresses.js";
import { operate } from "../api.js";
import { allKept, asked } from "../box/shelf.js";
import { status } from "../company/waiting.js";
import { ask } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { listed, signed } from "../kit/text.js";
import { editionShelf } from "../me.js";
import { action, day, pick, row, rows, section } from "./parts.js";

/** @import {Visit} from "./club.js" */
/** @typedef {{game: string, title: string, name: string, by: string | null, mine: boolean}} Shelved */
/** @typedef {Shelved & {names: string[], scores: number[][], totals: number[], totals_name: string, winners: number[], updated: number}} Pad */

/** @param {Visit} visit @param {Pad} pad */
async function showPad({ id, redraw }, pad) {
  /** @param {string} title @param {number[]} figures */
  const line = (title, figures) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, title),
      figures.map((figure) => el("td", {}, signed(figure))),
    );
  const heads = el(
    "tr",
    {},
    el("td", {}),
    pad.names.map((name) => el("th", { scope: "col" }, name)),
  );
  const lines = [
    ...pad.scores.map((scores, round) => line(`Round ${round + 1}`, scores)),
    line(pad.totals_name, pad.totals),
  ];
  const body = el("table", { class: "ladder" }, el("thead", {}, heads), el("tbody", {}, lines));
  const answers = [...(pad.mine ? [{ label: "Take it out", value: true }] : []), { label: "Done", value: false }];
  if (!(await ask({ title: `${pad.title}, with the box`, body, answers }))) return;
  await operate("club.remove_pad", { club: id, game: pad.game, pad: pad.name });
  await redraw();
}

/** @param {Visit} visit */
async function addPad({ id, games, redraw }) {
  const choices = allKept()
    .filter(({ kind }) => kind === "pad")
    .map((pad) => {
      const title = games.find(({ name }) => name === pad.game)?.title;
      return { label: `${title}, ${day.format(pad.updated)}: ${pad.status ?? listed(pad.names)}`, value: pad };
    });
  const pad = await pick(
    "Add a score pad",
    choices,
    "This browser has none. Begin one in the lobby, under “With the box”.",
  );
  if (!pad) return;
  await operate("club.add_pad", { ...asked(pad), rounds: pad.rounds ?? [], club: id, pad: pad.id });
  await redraw();
}

/** @param {Visit} visit */
export function history(visit) {
  const { club, redraw } = visit;
  const lines = club.history.map((game) => {
    const when = day.format(game.updated * 1000);
    if ("names" in game) {
      const won = `${game.title}: ${listed(game.winners.map((seat) => game.names[seat]))} won`;
      return row(
        won,
        `${when} · ${listed(game.names)} · with the box`,
        action("Scores", () => showPad(visit, game)),
      );
    }
    const detail = [when, listed(game.seats.map(({ name }) => name)), game.rated ? "rated" : "unrated"].join(" · ");
    const replay = el(
      "a",
      { class: "button", href: replayAddress(game.id, { seat: game.seat ?? undefined }) },
      "Replay",
    );
    return row(`${game.title}: ${status({ ...game, seat: null })}`, detail, replay);
  });
  const more = club.games > lines.length && action("Earlier games", () => redraw(1));
  const ways = el(
    "div",
    { class: "actions" },
    more,
    action("Add a score pad", () => addPad(visit)),
  );
  return section("History", rows(lines) || el("p", {}, "No game has been finished yet."), ways);
}

/** @param {Visit} visit */
export function shelf({ id, club, games, redraw }) {
  async function share() {
    const choices = games.flatMap(({ name: game, title }) =>
      editionShelf(game)
        .get()
        .filter((edition) => !edition.club)
        .map(({ name, tables }) => ({ label: `${title}: ${name}`, value: { game, name, tables } })),
    );
    const edition = await pick("Share an edition", choices, "You have none yet. Make one in the lobby’s workshop.");
    if (edition) await operate("me.keep_edition", { ...edition, club: id }).then(() => redraw());
  }
  const lines = club.editions.map(({ game, title, name, by, mine }) => {
    const take = () => operate("me.forget_edition", { game, name, club: id }).then(() => redraw());
    return row(`${title}: ${name}`, by && `From ${by}`, mine && action("Take it back", take));
  });
  const about = el("p", {}, "Every member finds these in the lobby, so one owner can type in the box for all.");
  return section("Editions", rows(lines), about, action("Share an edition", share));
}
