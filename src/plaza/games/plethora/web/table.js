/** Plethora's table: what a touch does, and how a move is shown. */

import { animate, confirm, el, openDialog, render } from "../../kit.js";
import { aid } from "./aid.js";
import { titleFace } from "./cards.js";
import { city } from "./city.js";
import { gemBoards, keeps, marketStrip } from "./market.js";
import { endsItself, mat, players } from "./mats.js";
import { result } from "./result.js";
import { rollDice, tray } from "./tray.js";

/** @import {GameTable, Shell} from "../../types.js" */
/** @import {Offer, Scene, Table} from "./types.js" */

const NO_CONTROLS = { offers: [], routes: {}, barred: [], keeps: {}, choices: {} };
const BEFORE_ENDING = 700;
const CARD_STAYS = 1600;

/** @param {HTMLElement} stage @param {Shell} shell @returns {GameTable} */
export function createTable(stage, shell) {
  const { components } = shell;
  /** @type {Scene} */
  let scene;
  /** @type {{body: Element, close(): void, content(scene: Scene): Node} | null} */
  let opened = null;
  let rolled = false;

  /** @param {Partial<Scene>} change */
  function show(change) {
    scene = { ...scene, ...change };
    const { table, view } = scene;
    const ledger = el("div", { class: "ledger" }, keeps(scene), gemBoards(scene));
    const parts = [
      players(scene),
      marketStrip(scene),
      city(scene),
      tray(scene),
      mat(scene, table.seat ?? view.turn_of),
      ledger,
    ];
    render(stage, el("div", { class: "board" }, parts));
    if (opened) render(opened.body, opened.content(scene));
    endIfSpent();
  }

  async function endIfSpent() {
    const { version, legal_moves: legal } = scene.table;
    if (!endsItself.get() || legal.join() !== "end" || scene.controls.end?.warning) return;
    await shell.pause(BEFORE_ENDING);
    if (endsItself.get() && scene.table.version === version) shell.send("end");
  }

  /** @param {Offer} offer */
  async function take({ moves, warning, label }) {
    const { version } = scene.table;
    opened?.close();
    if (warning && !(await confirm(`${label}?`, el("p", {}, warning), label))) return false;
    return version === scene.table.version && shell.send(...moves);
  }

  /** @param {string} move */
  function attempt(move) {
    opened?.close();
    return scene.table.legal_moves.includes(move) ? shell.send(move) : shell.whyNot(move);
  }

  /** @type {Scene["sheet"]} */
  function sheet(title, content) {
    const { body, close, closed } = openDialog({ title, body: content(scene) });
    opened = { body, close, content };
    closed.then(() => {
      if (opened?.body === body) opened = null;
    });
  }

  /** @param {Table} table */
  function draw(table) {
    const mine = table.legal_moves.length > 0;
    const controls = { ...NO_CONTROLS, ...(mine && table.controls), bound: table.controls.bound ?? [] };
    const unchanged = scene?.table.version === table.version && scene.table.seat === table.seat && !table.reset;
    if (scene?.table.seat !== table.seat) opened?.close();
    const restart = () =>
      table.undo ? shell.undo(table.undo) : shell.say("You have done nothing since the last roll or draw.");
    const touches = { show, take, attempt, sheet, restart, ...(!unchanged && { die: null, open: null, hinted: null }) };
    show({ table, view: table.view, components, controls, mine, ...touches });
    if (rolled) rollDice(stage);
    rolled = false;
  }

  /** @param {{seat: number, dice?: string[], card?: string, gain?: string}} entry @param {Table} next */
  async function play({ seat, dice, card, gain }, next) {
    rolled ||= Boolean(dice);
    if (gain) float(stage.querySelector(`[data-place="${CSS.escape(next.view.mats[seat].place)}"]`), gain);
    if (!card || seat === next.seat) return;
    const shown = el(
      "div",
      { class: "bought" },
      titleFace(components.nobility[card]),
      `${next.names[seat]} bought this card`,
    );
    stage.append(shown);
    await shell.pause(CARD_STAYS);
    shown.remove();
  }

  /** Words that rise from a place. @param {Element | null} place @param {string} text */
  async function float(place, text) {
    if (!place) return;
    const { x, y, width } = place.getBoundingClientRect();
    const note = el(
      "div",
      { class: "gain", "aria-hidden": true, style: { left: `${x + width / 2}px`, top: `${y}px` } },
      text,
    );
    stage.after(note);
    await animate(
      note,
      { opacity: [0, 1, 1, 1, 0], transform: ["translateY(1em)", "translateY(-1em)"] },
      { duration: 1500, easing: "linear" },
    );
    note.remove();
  }

  /** @param {Event} event */
  const outsideControls = ({ target }) =>
    !(target instanceof Element && target.closest("button, [role=button], .callout"));
  stage.addEventListener("click", (event) => outsideControls(event) && scene?.open && show({ open: null }));
  stage.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    const place = /** @type {SVGElement | null} */ (stage.querySelector(".place.open"));
    show(scene.open ? { open: null } : { die: null });
    place?.focus();
  });

  /** @type {GameTable["prepare"]} */
  const prepare = (hinted) => show({ hinted, die: null, open: null });

  return { draw, play, prepare, result: (table) => result(table, components), aid: () => aid(components) };
}
