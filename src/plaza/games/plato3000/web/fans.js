/** Lays cards out in a box: as large as will fit, with enough of each showing for a finger. */

import { el } from "/static/kit.js";

const TALL = 1.4;
const FINGER = 24;
const APART = 1.07;
const ROW_STEP = 0.74; // of a card's height

/**
 * @typedef {object} Manner
 * @property {number} show The least share of a card's width that its neighbour leaves in view.
 * @property {number} widest
 * @property {number} [align] 0 for the left, 0.5 for the middle.
 */

/** @param {number} count @param {number[]} box @param {Manner} manner @param {number} rows */
function inRows(count, [width, height], { show, widest }, rows) {
  const across = Math.ceil(count / rows);
  const rowStep = show > 1 ? APART : ROW_STEP;
  const wide = Math.min(widest, height / (1 + (rows - 1) * rowStep) / TALL, width / (1 + (across - 1) * show));
  const step = across > 1 ? Math.min(wide * APART, (width - wide) / (across - 1)) : wide * APART;
  const merit = step >= FINGER ? FINGER + wide / (1 + 0.3 * (rows - 1)) : step;
  return { rows, across, wide, step, drop: wide * TALL * rowStep, merit };
}

/** @param {() => void} redraw Called when a fan's box has changed size. */
export function createFans(redraw) {
  /** @type {Map<string | null, number[]>} */
  const boxes = new Map();
  /** @type {WeakSet<Element>} */
  const watched = new WeakSet();
  const observer = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      if (target.isConnected) boxes.set(target.getAttribute("data-fan"), [contentRect.width, contentRect.height]);
    }
    redraw();
  });

  /** @param {Element} stage */
  function watch(stage) {
    for (const element of stage.querySelectorAll("[data-fan]")) {
      if (!watched.has(element)) observer.observe(element);
      watched.add(element);
    }
  }

  /** @param {string} name @param {Manner} manner @param {HTMLElement[]} items */
  function fan(name, manner, items) {
    const box = boxes.get(name) ?? [300, 60];
    const layouts = [1, 2, 3, 4].map((rows) => inRows(items.length, box, manner, rows));
    const { rows, across, wide, step, drop } = layouts.reduce((best, next) => (next.merit > best.merit ? next : best));
    const top = (box[1] - wide * TALL - (rows - 1) * drop) / 2;
    const left = (box[0] - wide - (across - 1) * step) * (manner.align ?? 0);
    items.forEach(({ style }, index) => {
      style.left = `${(left + (index % across) * step).toFixed(1)}px`;
      style.top = `${(top + Math.floor(index / across) * drop).toFixed(1)}px`;
    });
    const style = { "--wide": `${wide.toFixed(1)}px` };
    return el("div", { class: `fan-${name} fan`, "data-fan": name, "data-arrows": true, style }, items);
  }

  return { fan, watch };
}
