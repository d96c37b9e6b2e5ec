/** Plato 3000's table. */

import { el, render } from "../../kit.js";
import { actionBar } from "./actions.js";
import { aid } from "./aid.js";
import { createFans } from "./fans.js";
import { hand } from "./hand.js";
import { choiceFor } from "./hinted.js";
import { piles } from "./piles.js";
import { researchPanel } from "./research.js";
import { seatPanel } from "./seats.js";
import { result, roundSheet } from "./sheets.js";
import { createTracker } from "./tracker.js";

/** @import {Choice, Components, Scene, Table} from "./types.js" */

/** @returns {Choice} */
const nothingChosen = () => ({ held: [], kept: [], swaps: 0 });

/** @param {HTMLElement} stage @param {import("../../types.js").Shell} shell @returns {import("../../types.js").GameTable} */
export function createTable(stage, shell) {
  /** @type {Components} */
  const components = shell.components;
  const track = createTracker(components);
  const fans = createFans(redraw);
  /** @type {Scene} */
  let scene;

  function redraw() {
    const { table, view } = scene;
    const players = table.seats.length;
    const own = table.seat ?? 0;
    const others = Array.from({ length: players - 1 }, (_, index) => (own + index + 1) % players);
    const panel = researchPanel(scene);
    const style = { "--others": `${others.length}fr` };
    render(
      stage,
      el(
        "div",
        { class: ["plato", `for-${players}`, table.seat === null && "watching"], "data-phase": view.phase, style },
        el(
          "div",
          { class: "others" },
          others.map((seat) => seatPanel(scene, seat)),
        ),
        piles(scene),
        el("div", { class: "own" }, seatPanel(scene, own)),
        panel,
        table.seat !== null && hand(scene),
        !panel && actionBar(scene),
      ),
    );
    fans.watch(stage);
  }

  /** @param {Partial<Choice>} change */
  function choose(change) {
    scene = { ...scene, choice: { ...scene.choice, hinted: undefined, ...change } };
    redraw();
  }

  const cancel = () => choose({ ...nothingChosen(), spot: undefined, group: undefined, peeking: false });
  stage.addEventListener("keydown", ({ key }) => key === "Escape" && scene && cancel());

  return {
    prepare(hinted) {
      if (hinted || scene.choice.hinted) cancel();
      if (hinted) choose({ ...choiceFor(scene, hinted.gesture), hinted });
    },
    /** @param {Table} table */
    draw(table) {
      const { view } = table;
      const same = scene?.table.version === table.version && scene.table.seat === table.seat;
      // In a replay, one seat's cards must not glide into another's.
      if (scene?.table.seat !== table.seat) stage.replaceChildren();
      const zones = same ? scene.zones : track(view, scene?.choice.held ?? []);
      const controls = table.legal_moves.length ? table.controls : {};
      const choice = same ? scene.choice : nothingChosen();
      scene = {
        table,
        view,
        controls,
        components,
        shell,
        zones,
        choice,
        choose,
        cancel,
        fan: fans.fan,
        isTiny: fans.isTiny,
      };
      redraw();
    },
    roundSummary: (entry, table) => roundSheet(components, table, entry.round_end),
    result: (table) => result(table),
    aid: () => aid(components),
  };
}
