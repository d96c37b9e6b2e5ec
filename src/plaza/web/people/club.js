/** A club's page: the way in by its link, and then its tables, ratings and members. */

import "../kit/keys.js";
import { clubAddress, lobbyAddress, secretInAddress, showAddress, subjectInAddress, youAddress } from "../addresses.js";
import { asRefusal, operate } from "../api.js";
import { entitle } from "../box/plan.js";
import { linkCard } from "../company/links.js";
import { keepToken } from "../company/party.js";
import { status } from "../company/waiting.js";
import { confirm, openDialog } from "../kit/dialogs.js";
import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { myName } from "../kit/settings.js";
import { capital, counted, listed } from "../kit/text.js";
import { LEVELS } from "../lobby/ladder.js";
import { become, exchangeAll, me } from "../me.js";
import { wayToTable } from "../tokens.js";
import { history, shelf } from "./club-shelf.js";
import { action, attempt, lineForm, row, rows, section } from "./parts.js";

/** @import {Summary} from "../types.js" */
/** @import {Game} from "../lobby/games.js" */
/** @typedef {{id: string, name: string}} Member */

/**
 * @typedef {object} Club
 * @property {string} name
 * @property {string} you
 * @property {Member[]} members The keeper first.
 * @property {Summary[]} tables
 * @property {(Summary | import("./club-shelf.js").Pad)[]} history
 * @property {number} games How long the whole history is.
 * @property {import("./club-shelf.js").Shelved[]} editions
 * @property {Record<string, Record<string, {mean: number, doubt: number, games: number}>>} ratings
 */
/** @typedef {{id: string, club: Club, games: Game[], redraw(morePages?: number): Promise<void>}} Visit */

const REFRESH = 5000;
const UNSURE = 120; // with more doubt than this, a rating gets a question mark

/** @param {Summary} table */
async function sit({ id, seats }) {
  const seat = seats.findIndex(({ taken }) => !taken);
  keepToken(id, (await operate("seat.take", { id, seat, name: me.person?.name })).token);
  location.assign(wayToTable(id));
}

/** @param {Summary} table */
function tableRow(table) {
  const [names, free] = [table.seats.filter(({ taken }) => taken), table.seats.filter(({ taken }) => !taken).length];
  const detail = [listed(names.map(({ name }) => name)), free ? `${counted(free, "seat")} free` : status(table)];
  const way = el("a", { class: "button", href: wayToTable(table.id) }, table.seat === null ? "Watch" : "Open");
  const title = `${table.title}${table.rated ? "" : " (unrated)"}`;
  return row(title, detail.join(" · "), free && table.seat === null ? action("Join", () => sit(table), true) : way);
}

/** Members among the bots' levels, the strongest first. @param {Club} club @param {Game} game */
function ladder({ members, ratings, you }, game) {
  const rated = members.flatMap(({ id, name }) => {
    const { mean, doubt, games } = ratings[game.name]?.[id] ?? { games: 0 };
    const kind = id === you ? "you" : null;
    return games ? [{ name, mean, shown: `${Math.round(mean)}${doubt > UNSURE ? "?" : ""}`, games, kind }] : [];
  });
  const levels = LEVELS.filter((level) => level in game.ratings).map((level) => {
    const mean = game.ratings[level];
    return { name: `${capital(level)} bot`, mean, shown: `${mean}`, games: null, kind: "level" };
  });
  const lines = [...rated, ...levels]
    .sort((one, two) => two.mean - one.mean)
    .map(({ name, shown, games, kind }) =>
      el("tr", { class: kind }, el("th", { scope: "row" }, name), el("td", {}, shown), el("td", {}, games)),
    );
  const heads = [game.title, "Rating", "Games"].map((head) => el("th", { scope: "col" }, head));
  return (
    rated.length > 0 && el("table", { class: "ladder" }, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, lines))
  );
}

/** @param {Visit} visit */
function members({ id, club, redraw }) {
  const [keeper] = club.members;
  /** @param {Member} member */
  async function part(member) {
    const isMe = member.id === club.you;
    const terms = isMe ? "Its link brings you back, with your ratings." : "The club gets a new link, which they lack.";
    const [title, verb] = isMe ? [`Leave ${club.name}?`, "Leave"] : [`Remove ${member.name}?`, "Remove"];
    if (!(await confirm(title, el("p", {}, terms), verb))) return;
    await operate("club.leave", { club: id, member: member.id });
    return isMe ? location.replace(lobbyAddress()) : redraw();
  }
  async function invite() {
    const card = linkCard(await operate("club.link", { club: id }), "The club’s link");
    openDialog({ title: "Invite a friend", body: [el("p", {}, "Anyone with this link can join the club."), card] });
  }
  const lines = club.members.map((member) => {
    const verb = member.id === club.you ? "Leave" : keeper.id === club.you && "Remove";
    return row(member.name, member === keeper && "Keeps the club", verb && action(verb, () => part(member)));
  });
  return section("Members", rows(lines), action([icon("chain"), "Invite a friend"], invite, lines.length === 1));
}

/** @param {string} id @param {Game[]} games */
async function showClub(id, games) {
  let pages = 1;
  async function redraw(morePages = 0) {
    pages += morePages;
    /** @type {Club} */
    const club = await operate("club.read", { club: id, pages });
    const [visit, ladders] = [{ id, club, games, redraw }, games.map((game) => ladder(club, game))];
    entitle(club.name);
    await render(
      byId("work"),
      section(
        "Tables",
        rows(club.tables.map(tableRow)) || el("p", {}, "No table is open."),
        el("a", { class: "button primary", href: lobbyAddress(id) }, "Open a table"),
      ),
      section("Ratings", ladders.some(Boolean) ? ladders : el("p", {}, "They begin with the first rated game.")),
      history(visit),
      shelf(visit),
      members(visit),
    );
  }
  await redraw();
  setInterval(() => document.hidden || redraw().catch(asRefusal), REFRESH);
}

async function start() {
  /** @type {{games: Game[]}} */
  const { games } = await operate("games.list");
  const exchange = () => exchangeAll(games.map(({ name }) => name));
  await exchange();
  const invitation = secretInAddress("join");
  if (!invitation) return showClub(subjectInAddress().club ?? "", games);
  /** @param {string} id */
  function enter(id) {
    showAddress(clubAddress(id));
    return showClub(id, games);
  }
  /** @param {string} name */
  async function join(name) {
    await become(name);
    await operate("me.name", { name });
    myName.set(name);
    const { club } = await operate("club.join", { invitation });
    await exchange();
    await enter(club);
  }
  const { name, club } = await operate("club.peek", { invitation });
  if (club) return enter(club);
  entitle(name);
  const form = lineForm("Your name", "Join the club", join, { value: me.person?.name || myName.get() });
  const known = el("p", {}, "Played here on another device? ", el("a", { href: youAddress() }, "Sign in"), " first.");
  return render(byId("work"), section("You are invited", form, !me.person && known));
}

addEventListener("hashchange", () => location.reload());
attempt(start);
