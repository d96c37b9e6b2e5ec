/** The form for a new table. The server judges each change, so the page knows no game's limits. */

import { rulesAddress, subjectInAddress, workshopAddress } from "../addresses.js";
import { asRefusal, howToHost, operate } from "../api.js";
import { serverNeeded } from "../company/hosting.js";
import { openDialog } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { myName, setting } from "../kit/settings.js";
import { become, me } from "../me.js";
import { isChanged } from "../rules/changes.js";
import { rememberTable, wayToTable } from "../tokens.js";
import { editionField, editionNamed } from "./editions.js";
import { stepUp, suggestion } from "./ladder.js";
import { field, optionField } from "./options.js";
import {
  companyField,
  drawnSeating,
  FRIEND,
  HERE,
  HUMAN,
  isPerson,
  nameFields,
  resized,
  seatFields,
  withCompany,
} from "./seating.js";
import { clubField, settingFields } from "./settings.js";

/** @typedef {import("./games.js").Game} Game */
/**
 * @typedef {object} Plan
 * @property {string[]} seats
 * @property {Record<string, string | number>} options
 * @property {boolean} shuffle
 * @property {string} edition
 * @property {string[]} names Of the other people at this device, by seat.
 * @property {import("./settings.js").Settings} settings
 * @property {string} club
 */

/**
 * The plan last used for this game, as far as it still makes sense. Its guests are left out, so that a game against
 * bots is always two clicks away.
 * @param {Game} game @param {string[]} bots
 */
function rememberedPlan(game, bots) {
  /** @type {Plan} */
  const none = { seats: [], options: {}, shuffle: true, edition: "", names: [], settings: {}, club: "" };
  const saved = setting(`plan.${game.name}`, none);
  const { seats, options, shuffle, edition, names } = { ...none, ...saved.get() };
  const usable = game.players.includes(seats.length) && seats.every((kind) => isPerson(kind) || bots.includes(kind));
  const club = me.clubs.find(({ id }) => id === subjectInAddress().club)?.id ?? "";
  const plan = {
    club,
    seats: withCompany(usable ? seats : resized([HUMAN], game.default_players), club ? FRIEND : null),
    options: Object.fromEntries(game.options.map((option) => [option.name, options[option.name] ?? option.default])),
    shuffle,
    edition: editionNamed(game, edition)?.name ?? "",
    names,
    settings: {},
  };
  return { plan, save: saved.set };
}

/** @param {Game} game @param {Plan} plan */
async function sitDown(game, { seats, options, shuffle, edition, names, settings, club }) {
  const sitters = seats.map((kind, seat) => ({ kind, name: (kind === HUMAN ? myName.get() : names[seat])?.trim() }));
  const own = editionNamed(game, edition);
  const { teams } = await operate("games.preview", { game: game.name, players: seats.length, options });
  const order = shuffle ? drawnSeating(sitters, teams) : sitters;
  const wanted = {
    game: game.name,
    seats: order.map(({ kind }) => (isPerson(kind) ? HUMAN : kind)),
    options,
    settings: seats.filter(isPerson).length > 1 ? settings : club ? { hints: false } : {},
    club: club || undefined,
    edition: own?.tables,
    edition_name: own?.name,
    waits_for_host: seats.includes(FRIEND),
  };
  await become();
  const { id, host_token } = await operate("table.make", wanted);
  const sittings = order.flatMap(({ kind, name }, seat) =>
    kind === HUMAN || kind === HERE ? operate("seat.take", { id, seat, name: name || "Player" }) : [],
  );
  const [token, ...also] = (await Promise.all(sittings)).map((seated) => seated.token);
  rememberTable(id, { token, also, host_token });
  location.assign(wayToTable(id));
}

/**
 * Returns the plan, as it changes, and a function that tells the form of the reader's tables.
 * @param {HTMLElement} place @param {Game} game @param {string[]} bots
 */
export function showSetup(place, game, bots) {
  const form = el("form", { class: "setup", "aria-label": `New game of ${game.title}`, onsubmit: start });
  const { plan, save } = rememberedPlan(game, bots);
  /** @type {any} */
  let components;
  /** @type {import("./ladder.js").Step | null} */
  let step = null;
  let partners = false;
  let fault = "";
  let playable = true;
  let starting = false;
  let changes = 0;
  let cameWithHouseRules = game.options.some((option) => option.house_rule && isChanged(option, plan.options));

  const wantsServer = () => howToHost !== null && plan.seats.includes(FRIEND);
  const canPlay = () => playable && !wantsServer();

  /** A change that the game refuses stays in the form with its reason, and cannot be played. @param {Partial<Plan>} change */
  async function update(change) {
    Object.assign(plan, change);
    const own = ++changes;
    draw();
    const edition = editionNamed(game, plan.edition)?.tables;
    const wanted = { game: game.name, players: plan.seats.length, options: plan.options, edition };
    const verdict = await operate("games.preview", wanted).catch(asRefusal);
    if (own !== changes) return;
    components = verdict.components ?? components;
    partners = verdict.teams?.length < plan.seats.length;
    fault = verdict.message ?? "";
    playable = verdict.status !== 422;
    if (!fault) save(plan);
    draw();
  }

  /** @param {SubmitEvent} event */
  async function start(event) {
    event.preventDefault();
    if (starting || !canPlay()) return;
    starting = true;
    try {
      await sitDown(game, plan);
    } catch (error) {
      fault = asRefusal(error).message;
      starting = false;
      draw();
    }
  }

  /** @param {import("./games.js").Option} option */
  const fieldFor = (option) =>
    optionField(option, {
      value: plan.options[option.name],
      set: (value) => update({ options: { ...plan.options, [option.name]: value } }),
      note: (choice) => components && game.lobby.choiceNote?.(components, option.name, choice),
    });

  function subject() {
    const changed = game.options.filter((option) => isChanged(option, plan.options));
    const options = Object.fromEntries(changed.map(({ name }) => [name, plan.options[name]]));
    return { players: String(plan.seats.length), options, edition: plan.edition || undefined };
  }

  function heading() {
    const showFaces = () => openDialog({ title: game.title, body: game.lobby.faces(components), wide: true });
    return el(
      "div",
      { class: "heading" },
      el("div", {}, el("h2", {}, game.title), el("p", {}, game.tagline)),
      el(
        "div",
        { class: "actions" },
        el("button", { class: "button primary play", "aria-disabled": !canPlay() }, "Play"),
        el("a", { class: "button", href: rulesAddress(game.name, "", subject()) }, icon("rules"), "Rules"),
        game.has_components &&
          el("button", { class: "button", type: "button", disabled: !components, onclick: showFaces }, "Components"),
      ),
    );
  }

  function seating() {
    const counts = game.players.map((count) => {
      const onchange = () => update({ seats: resized(plan.seats, count) });
      const radio = { type: "radio", name: "players", checked: count === plan.seats.length, onchange };
      return el("label", {}, el("input", radio), count);
    });
    const shuffle = { type: "checkbox", checked: plan.shuffle, onchange: () => update({ shuffle: !plan.shuffle }) };
    const alone = plan.seats.filter(isPerson).length === 1;
    const name = el("input", {
      "data-key": "name",
      type: "text",
      maxlength: 24,
      autocomplete: "nickname",
      placeholder: alone ? "Player" : null,
      required: !alone,
      value: myName.get(),
      oninput: (event) => myName.set(event.currentTarget.value),
    });
    return el(
      "div",
      { class: "column" },
      el("fieldset", { class: "segments" }, el("legend", {}, "Players"), counts),
      companyField(plan.seats, (seats) => update({ seats })),
      wantsServer() && serverNeeded(),
      seatFields(plan.seats, bots, game.ratings, (seats) => update({ seats })),
      suggestion(step, plan.seats, HUMAN, (seats) => update({ seats })),
      el("label", { class: "tick" }, el("input", shuffle), "Draw the seating at random"),
      field("Your name", "", name),
      nameFields(plan.seats, plan.names, () => save(plan)),
      !alone && settingFields(plan, partners, (settings) => update({ settings })),
      clubField(plan.club, (club) => update({ club })),
    );
  }

  function houseRules() {
    const offered = game.options.filter((option) => option.house_rule);
    const count = offered.filter((option) => isChanged(option, plan.options)).length;
    const state = el(
      "span",
      { class: ["state", count > 0 && "changed"] },
      count ? `${count} changed` : "None: by the rulebook",
    );
    const fields = offered.map((option) =>
      el("div", { class: ["house-rule", isChanged(option, plan.options) && "changed"] }, fieldFor(option)),
    );
    return (
      offered.length > 0 &&
      el(
        "details",
        { class: "house-rules", open: cameWithHouseRules },
        el("summary", {}, "House rules ", state),
        fields,
      )
    );
  }

  function options() {
    const usual = game.options.filter((option) => !option.advanced && !option.house_rule);
    const advanced = game.options.filter((option) => option.advanced).map(fieldFor);
    return el(
      "div",
      { class: "column" },
      usual.filter(({ kind }) => kind !== "count").map(fieldFor),
      el("p", { class: "note", role: "status" }, components && game.lobby.optionsNote?.(components, plan.options)),
      usual.filter(({ kind }) => kind === "count").map(fieldFor),
      houseRules(),
      advanced.length > 0 && el("details", {}, el("summary", {}, "More options"), advanced),
      game.has_components &&
        editionField(
          game,
          plan.edition,
          (edition) => update({ edition }),
          workshopAddress({ ...subject(), game: game.name }),
        ),
    );
  }

  function draw() {
    render(form, heading(), el("p", { class: "fault", role: "alert" }, fault || null), seating(), options());
    cameWithHouseRules = false; // from now on the reader opens and closes them
  }

  addEventListener("pageshow", () => (starting = false));
  place.replaceChildren(form);
  update({});
  const tell = (/** @type {import("../types.js").Summary[]} */ tables) => {
    step = stepUp(tables.filter((table) => table.game === game.name));
    draw();
  };
  return { plan, tell };
}
