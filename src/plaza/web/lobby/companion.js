/** The lobby's part for those who play with the box. It takes the players, options and edition from the form above. */

import { boxAddress, followedAddress, padAddress, rulesAddress } from "../addresses.js";
import { asRefusal, operate } from "../api.js";
import { allKept, asked, discard, keep } from "../box/shelf.js";
import { confirm, openDialog } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { setting } from "../kit/settings.js";
import { listed } from "../kit/text.js";
import { changesOf } from "../rules/changes.js";
import { editionNamed } from "./editions.js";

/** @import {Kept} from "../box/shelf.js" */
/** @import {Game} from "./games.js" */
/** @import {Plan} from "./setup.js" */

const lastNames = setting("box.names", /** @type {string[]} */ ([]));
const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const NO_ROOM = "This browser’s storage is full or blocked, so it could keep nothing that you entered.";

/** @param {Game} game @param {Plan} plan @param {Kept["kind"]} kind */
function begin(game, plan, kind) {
  const [following, own] = [kind === "followed", editionNamed(game, plan.edition)];
  const late = following && game.companion?.starts_late;
  const fault = el("p", { class: "fault", role: "alert" });
  const rows = el("div", {});
  /** @param {number} count */
  const drawRows = (count) =>
    render(
      rows,
      Array.from({ length: count }, (_, seat) => row(seat)),
    );
  /** @param {number} seat */
  function row(seat) {
    const name = {
      type: "text",
      name: "name",
      maxlength: 24,
      required: true,
      value: lastNames.get()[seat],
      "aria-label": `Player ${seat + 1}`,
    };
    const me =
      following &&
      el("label", { class: "tick" }, el("input", { type: "radio", name: "me", value: seat, checked: !seat }), "Me");
    const score =
      late &&
      el("input", { type: "number", name: "score", placeholder: 0, "aria-label": `${late} of player ${seat + 1}` });
    return el("div", { class: "sitter" }, el("input", { ...name, placeholder: `Player ${seat + 1}` }), me, score);
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const data = new FormData(form);
    const [names, round] = [data.getAll("name").map((name) => String(name).trim()), Number(data.get("round") ?? 1)];
    const start = { round, scores: data.getAll("score").map(Number) };
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const edition = own && { name: own.name, tables: own.tables };
    const parts = following ? { seat: Number(data.get("me")), steps: late ? [[{ start }]] : [] } : { rounds: [] };
    /** @type {Kept} */
    const kept = {
      version: 1,
      id,
      kind,
      game: game.name,
      names,
      options: plan.options,
      edition,
      updated: Date.now(),
      ...parts,
    };
    try {
      if (following) await operate("box.position", { ...asked(kept), seat: kept.seat, seen: kept.steps?.flat() });
      else await operate("box.pad", { ...asked(kept), rounds: [] });
    } catch (error) {
      return render(fault, asRefusal(error).message);
    }
    lastNames.set(names);
    if (!keep(kept)) return render(fault, NO_ROOM);
    location.assign(following ? followedAddress(id) : padAddress(id));
  }

  const counts = game.players.map((count) => {
    const radio = {
      type: "radio",
      name: "count",
      checked: count === plan.seats.length,
      onchange: () => drawRows(count),
    };
    return el("label", {}, el("input", radio), count);
  });
  const { houseRules, others } = changesOf(game, plan.options);
  const terms = [own?.name, ...houseRules, ...others].filter(Boolean).join("; ") || "By the rulebook";
  const form = el(
    "form",
    { class: "beginning", id: "beginning", onsubmit },
    el("fieldset", { class: "segments" }, el("legend", {}, "Players"), counts),
    el(
      "p",
      {},
      `In order of play, from whoever starts the first round.${late ? ` To join a game part way, give the round and each one’s ${late.toLowerCase()}.` : ""}`,
    ),
    rows,
    late &&
      el(
        "label",
        { class: "field" },
        "Round",
        el("input", { type: "number", name: "round", min: 1, value: 1, required: true }),
      ),
    el("small", {}, `${terms}. House rules and the edition are chosen in the lobby.`),
    fault,
  );
  drawRows(plan.seats.length);
  const actions = el("button", { class: "button primary", form: "beginning" }, "Begin");
  openDialog({ title: following ? "Follow a real game" : "A new score pad", body: form, actions });
}

/** @param {HTMLElement} place @param {Game} game @param {() => Plan} plan */
export function showCompanion(place, game, plan) {
  /** @param {Kept["kind"]} kind @param {string} label */
  const starter = (kind, label) => el("button", { class: "chip", onclick: () => begin(game, plan(), kind) }, label);
  /** The form may change at any time, so the address is made when it is needed. @param {string} label @param {(subject: object) => string} address */
  function link(label, address) {
    const href = () =>
      address({ players: String(plan().seats.length), options: plan().options, edition: plan().edition || undefined });
    const renew = (/** @type {any} */ event) => (event.currentTarget.href = href());
    return el("a", { class: "chip", href: href(), onpointerdown: renew, onfocus: renew, onclick: renew }, label);
  }
  const tools = [
    starter("pad", "Score pad"),
    starter("followed", "Follow a real game"),
    game.companion?.settles_tricks && link("Settle a trick", (subject) => boxAddress("trick", game.name, subject)),
    link("Search the rules", (subject) => rulesAddress(game.name, "search", subject)),
    link("Aid to print", (subject) => boxAddress("aid", game.name, subject)),
  ];
  const heading = el("b", {}, "With the box");
  render(place, game.companion && el("nav", { class: "lessons", "aria-label": "With the box" }, heading, tools));
}

/** @param {HTMLElement} place @param {Game[]} games */
export function showKept(place, games) {
  /** @param {Kept} kept */
  function row({ id, kind, game: name, names, status, updated }) {
    const game = games.find((each) => each.name === name);
    const title = `${game?.title ?? name}: ${kind === "pad" ? "score pad" : "a real game"}`;
    async function remove() {
      if (await confirm("Delete this?", el("p", {}, `${title}. It will be gone for good.`), "Delete")) discard(id);
      showKept(place, games);
    }
    const about = el(
      "span",
      { class: "about" },
      el("b", {}, title),
      el("small", {}, listed(names)),
      el("small", {}, day.format(updated)),
    );
    const cover = el("span", { class: "cover", "aria-hidden": true }, game?.lobby.cover());
    return el(
      "li",
      { "data-key": id },
      el(
        "a",
        { href: kind === "pad" ? padAddress(id) : followedAddress(id) },
        cover,
        about,
        status && el("span", { class: "status" }, status),
      ),
      el("button", { class: "tool", "aria-label": `Delete ${title}`, onclick: remove }, icon("trash")),
    );
  }
  const rows = allKept().map(row);
  const title = "Played with the box";
  render(place, rows.length > 0 && el("section", { "aria-label": title }, el("h2", {}, title), el("ul", {}, rows)));
}
