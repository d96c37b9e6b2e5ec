/** The bar's buttons and menu, and the dialogs that they open. */

import { lobbyAddress, replayAddress, rulesAddress } from "../addresses.js";
import { forfeited } from "../company/waiting.js";
import { ask, openDialog } from "../kit/dialogs.js";
import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { READING } from "../kit/tips.js";
import { showColours } from "./colours.js";
import { showsGoal } from "./goal.js";
import { hintTool } from "./hints.js";
import { menuIsOpen, setMenu } from "./menu.js";
import { PACES, pace } from "./pace.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../types.js").GameTable} GameTable */
/**
 * @typedef {object} Means
 * @property {GameTable} game
 * @property {import("../types.js").Source} source
 * @property {() => void} undo
 * @property {(error: unknown) => void} report
 * @property {(text: string) => void} say
 * @property {() => void} toggleGoal
 */

const NO_UNDO =
  "Nothing can be taken back now. A move is final once a card is drawn, a die rolled, or anyone else moves.";

/** @param {Table} table @param {GameTable} game @param {import("../types.js").Entry} entry */
export async function showRoundSummary(table, game, entry) {
  if (!game.roundSummary) return;
  const answers = [{ label: "Continue", value: true, primary: true }];
  await ask({ title: entry.round_end.text ?? "The round is over", body: game.roundSummary(entry, table), answers });
}

/** @param {Table} table @param {Means} means @param {string} kind */
function recordButton({ game }, { source: { saveRecord }, report }, kind) {
  const onclick = () => saveRecord?.(`${game}.json`).catch(report);
  return saveRecord && el("button", { class: kind, onclick }, icon("download"), "Save record");
}

/** Through the eyes that the reader had. @param {Table} table @param {string} replay */
const replayOf = ({ seat }, replay, review = false) => replayAddress(replay, { seat: seat ?? undefined, review });

/** @param {Table} table @param {Means} means */
export function showResult(table, means) {
  const { game, source, report } = means;
  const { replay, rematch, chooseRematch } = source;
  const emblem = el("div", { class: "laurel" }, icon("crown"));
  const actions = [
    el("a", { class: "button", href: lobbyAddress() }, "Lobby"),
    recordButton(table, means, "button"),
    replay && el("a", { class: "button", href: replayOf(table, replay, true) }, icon("chart"), "Review"),
    chooseRematch &&
      el("button", { class: "button", onclick: () => close(chooseRematch(table).catch(report)) }, "Another game"),
    rematch &&
      el(
        "button",
        { class: "button primary", autofocus: true, onclick: () => close(rematch().catch(report)) },
        "Rematch",
      ),
  ];
  const out = table.seats.map(
    (seat) => seat.forfeit && el("p", {}, `${forfeited(seat)}, and a bot played on in that seat.`),
  );
  const { close } = openDialog({ title: table.prompt, body: [emblem, out, game.result(table)], actions });
}

/** @param {Table} table @param {GameTable} game */
function showAid(table, game) {
  const link = el(
    "a",
    { class: "button", href: rulesAddress(table.game), target: "_blank" },
    icon("rules"),
    "Full rules",
  );
  openDialog({
    title: `${table.title} at a glance`,
    body: [game.aid(), el("p", { class: "reading" }, READING)],
    actions: link,
    wide: true,
  });
}

function paceChooser() {
  const choices = Object.entries(PACES).map(([name, factor]) => {
    const radio = { type: "radio", name: "pace", checked: factor === pace.get(), onchange: () => pace.set(factor) };
    return el("label", {}, el("input", radio), name);
  });
  return el("fieldset", { class: "segments" }, el("legend", {}, "Pace"), choices);
}

/** @param {Table} table @param {Means} means */
function menu(table, means) {
  const { game, source, report } = means;
  const { replay, chooseColour, menu: more } = source;
  /** @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => void} act */
  const item = (name, label, act) => {
    const onclick = () => {
      setMenu(false);
      act();
    };
    return el("button", { class: "item", onclick }, icon(name), label);
  };
  return el(
    "div",
    { id: "menu", class: "menu", hidden: !menuIsOpen },
    item("aid", "Player aid", () => showAid(table, game)),
    el("a", { class: "item", href: rulesAddress(table.game), target: "_blank" }, icon("rules"), "Rules"),
    table.seat !== null &&
      chooseColour &&
      item("person", "Your colour", () => showColours(table, (colour) => chooseColour(colour).catch(report))),
    table.goal && item("flag", showsGoal.get() ? "Hide the goal" : "Show the goal", means.toggleGoal),
    more?.(table).map((entry) => entry && item(...entry)),
    table.over && replay && el("a", { class: "item", href: replayOf(table, replay) }, icon("forward"), "Replay"),
    table.over && recordButton(table, means, "item"),
    el("a", { class: "item", href: lobbyAddress() }, icon("home"), "Lobby"),
    paceChooser(),
  );
}

/** @param {Table} table @param {Means} means */
export function drawTools(table, means) {
  /** @param {Parameters<typeof icon>[0]} name @param {string} label @param {import("../kit/elements.js").Props} props */
  const tool = (name, label, props) =>
    el(
      "button",
      { class: ["tool", `tool-${name}`], "data-key": name, "aria-label": label, "data-tip": label, ...props },
      icon(name),
    );
  const takeBack = table.undo ? () => means.undo() : means.source.askingBack?.();
  const undo = { "aria-disabled": !takeBack, onclick: takeBack ?? (() => means.say(NO_UNDO)) };
  const toggleLog = () => {
    document.body.classList.toggle("side-open");
    document.body.classList.remove("unread");
    drawTools(table, means);
  };
  render(
    byId("tools"),
    hintTool(table, means),
    Boolean(table.id) && table.seat !== null && !table.over && tool("undo", "Undo", undo),
    table.over && tool("crown", "Result", { onclick: () => showResult(table, means) }),
    tool("aid", "Player aid", { onclick: () => showAid(table, means.game) }),
    tool("log", "Log", { onclick: toggleLog, "aria-expanded": document.body.classList.contains("side-open") }),
    tool("menu", "Menu", {
      id: "menu-button",
      onclick: () => setMenu(!menuIsOpen),
      "aria-expanded": menuIsOpen,
      "data-tip": null,
    }),
    menu(table, means),
  );
}
