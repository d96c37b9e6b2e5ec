/** The waiting room, where friends take seats and the host fills the rest. */

import { rulesAddress } from "../addresses.js";
import { operate } from "../api.js";
import { ask } from "../kit/dialogs.js";
import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { myName } from "../kit/settings.js";
import { counted } from "../kit/text.js";
import { botChoices } from "../lobby/ladder.js";
import { become, exchangeTable } from "../me.js";
import { changesOf } from "../rules/changes.js";
import { connect } from "../table/connection.js";
import { announce } from "../table/log.js";
import { clearMessage, showMessage, showPrompt, showTrouble } from "../table/messages.js";
import { isUnstored, seatTokens } from "../tokens.js";
import { showAlerts, soundAlert } from "./alerts.js";
import { linkCard, showPrivateLink, unstoredNotice } from "./links.js";
import { button, complain, seatRow, tableTerms } from "./parts.js";
import { act, findSeats, keepToken } from "./party.js";

/** @import {Party, Reply} from "../types.js" */
/** @import {Game} from "../lobby/games.js" */

/**
 * Resolves when play starts, to the seat whose sitting down here started it, if one did.
 * @param {Party} party @returns {Promise<number | null>}
 */
export async function waitForStart(party) {
  const { id, held, hostToken } = party;
  /** @type {[{games: Game[], bots: string[]}, import("./links.js").Link]} */
  const [{ games, bots }, link] = await Promise.all([operate("games.list"), act(party, "table.link")]);
  const seating = el("section", { class: "seating" });
  const invitation = el("section", {}, el("h2", {}, "Invite your friends"), linkCard(link, "The table’s link"));
  const room = el(
    "div",
    { id: "room" },
    el("div", { class: "panels" }, hostToken ? [invitation, seating] : [seating, invitation]),
  );
  /** @type {(seat: number | null) => void} */
  let start;
  /** @type {Promise<number | null>} */
  const started = new Promise((resolve) => {
    start = resolve;
  });
  /** @type {ReturnType<typeof connect>} */
  let connection;
  /** @type {Reply} */
  let table;
  /** @type {number | null} */
  let justSat = null;
  let stoodUp = false;
  /** The last seat is taken, and play starts, before its token has arrived. So one thing happens at a time. */
  let queue = Promise.resolve();
  /** @param {() => Promise<void>} step */
  const inTurn = (step) => (queue = queue.then(step).catch(complain));

  function listen() {
    connection?.close();
    connection = connect(id, { present: [...held.values()] }, (reply) => inTurn(() => hear(reply)), showTrouble);
  }

  /** @param {Reply} reply */
  async function hear(reply) {
    if (await findSeats(party)) showMessage(stoodUp ? "Your seat is free again." : "The host has freed your seat.");
    if (reply.started) {
      connection.close();
      return start(justSat);
    }
    if (justSat !== null && reply.seats[justSat].taken) justSat = null;
    table = reply;
    draw();
  }

  /** @param {number} seat */
  async function sit(seat) {
    if (held.size) return;
    const field = /** @type {HTMLInputElement} */ (byId("name"));
    field.value = field.value.trim();
    if (!field.reportValidity()) return;
    await become(field.value);
    const { token } = await operate("seat.take", { id, seat, name: field.value });
    myName.set(field.value);
    keepToken(id, token);
    await exchangeTable(id);
    held.set(seat, seatTokens(id)[0]);
    [justSat, stoodUp] = [seat, false];
    clearMessage();
    listen();
  }

  /** @param {number} seat @param {string} kind */
  function reset(seat, kind) {
    stoodUp ||= held.has(seat);
    return operate("seat.reset", { id, seat, kind }, hostToken ?? held.get(seat));
  }

  /** @param {number} seat */
  async function rename(seat) {
    const field = el("input", { type: "text", maxlength: 24, value: table.seats[seat].name, "aria-label": "Name" });
    const answers = [{ label: "Save", value: true, primary: true }];
    if (!(await ask({ title: "Change the name", body: field, answers })) || !field.value.trim()) return;
    await act(party, "seat.rename", { name: field.value.trim() }, seat);
    if (held.size === 1) myName.set(field.value.trim());
  }

  /** @param {number} seat @param {number[]} team */
  function row(seat, team) {
    const { taken, name } = table.seats[seat];
    if (taken) {
      const mine = held.has(seat);
      const label = { "aria-label": mine ? null : `Free the seat of ${name}` };
      const free =
        (mine || hostToken) && button(mine ? "Stand up" : "Free the seat", () => reset(seat, "human"), label);
      return seatRow(party, table, seat, mine && button("Rename", () => rename(seat)), free);
    }
    const partner = team.map((other) => table.seats[other]).find((other) => other.taken);
    const take = () => inTurn(() => sit(seat));
    const ratings = games.find(({ name }) => name === table.game)?.ratings ?? {};
    const filler = el(
      "select",
      {
        "aria-label": `Fill seat ${seat + 1} with a bot`,
        onchange: ({ currentTarget: { value } }) => value && reset(seat, value).catch(complain),
      },
      el("option", { value: "" }, "Add a bot…"),
      botChoices(bots, ratings).map(({ kind, label }) => el("option", { value: kind }, label)),
    );
    const sitDown = !held.size && button(partner ? `Partner ${partner.name}` : "Sit here", take, { primary: true });
    return seatRow(party, table, seat, sitDown, hostToken && filler);
  }

  function nameField() {
    const firstFree = table.seats.findIndex(({ taken }) => !taken);
    /** @param {KeyboardEvent} event */
    const onkeydown = ({ key }) => key === "Enter" && inTurn(() => sit(firstFree));
    const props = { id: "name", type: "text", required: true, maxlength: 24, autocomplete: "nickname", onkeydown };
    return el("label", { class: "naming" }, "Your name", el("input", { ...props, value: myName.get() }));
  }

  function seats() {
    const everyone = table.seats.map((_, seat) => row(seat, [seat]));
    if (table.teams.length === table.seats.length) return el("ul", { class: "seat-rows" }, everyone);
    return table.teams.map((team, index) => [
      el("h3", {}, `Team ${index + 1}`),
      el(
        "ul",
        { class: "seat-rows" },
        team.map((seat) => row(seat, team)),
      ),
    ]);
  }

  function draw() {
    const free = table.seats.filter(({ taken }) => !taken).length;
    const filling = held.size ? `Waiting for ${counted(free, "more player")}.` : "Type your name and take a seat.";
    const full = hostToken ? "Every seat is taken. Press Start." : "Waiting for the host to start.";
    const prompt = free ? filling : full;
    const begin = () => operate("table.start", { id }, hostToken);
    invitation.hidden = !free;
    if (byId("prompt").textContent !== prompt) announce(prompt);
    showPrompt(prompt, false);
    byId("title").textContent = table.title;
    document.title = `Waiting room · ${table.title} · Plaza`;
    render(byId("notices"), held.size > 0 && isUnstored(id) && el("div", { class: "notice" }, unstoredNotice(party)));
    const game = games.find(({ name }) => name === table.game);
    const { houseRules, others } = changesOf(game, table.options);
    const notes = [...(table.edition ? [`Edition: ${table.edition.name}`] : []), ...others];
    const privateLinks = [...held.keys()].map((seat) => {
      const label = held.size > 1 ? `${table.seats[seat].name}’s private link` : "Your private link";
      return button([icon("key"), label], () => showPrivateLink(party, seat));
    });
    render(
      seating,
      el("h2", {}, `${table.title} for ${table.seats.length}`),
      el("p", { class: "about" }, [game?.tagline, ...notes].join(" · ")),
      houseRules.length > 0 &&
        el(
          "div",
          { class: "house-rules" },
          el("b", {}, "House rules"),
          el(
            "ul",
            {},
            houseRules.map((rule) => el("li", {}, rule)),
          ),
        ),
      !held.size && free > 0 && nameField(),
      seats(),
      hostToken && !free && button("Start", begin, { class: "button primary start" }),
      held.size > 0 &&
        el("p", { class: "about" }, "Keep your private link: it brings you back to your seat, on any device."),
      el(
        "div",
        { class: "party-offers" },
        privateLinks,
        held.size > 0 && button([icon("bell"), "Turn alerts"], showAlerts),
        el("a", { class: "button", href: rulesAddress(table.game), target: "_blank" }, icon("rules"), "Rules"),
      ),
      tableTerms(table),
    );
  }

  byId("stage").before(room);
  document.body.classList.add("waiting");
  listen();
  const seat = await started;
  room.remove();
  document.body.classList.remove("waiting");
  if (held.size && seat === null) soundAlert("The game has begun.");
  return seat;
}
