/** Lays cards out in a box: as large as will fit, with enough of each showing for a finger. */

import { el, groupBy } from "../../kit.js";

const TALL = 1.4;
const FINGER = 24;
const READABLE = 44; // narrower cards have no room for their names
const SMALLEST_SPREAD = 32; // narrower cards stay in one pile, which reads better
const UNMEASURED = [300, 60];
const APART = 1.07;
const ROW_STEP = 0.74; // of a card's height
const SPINE = 0.27; // of a card's width

/** @param {number} length */
const px = (length) => `${length.toFixed(1)}px`;
/** How many cards lie under an item's top one. @param {HTMLElement} item */
const stacked = (item) => Number(item.dataset.stack ?? 1) - 1;

/**
 * @typedef {object} Manner
 * @property {number} show The least share of a card's width that its neighbour leaves in view.
 * @property {number} widest
 * @property {boolean} [topmost] Where they would be too small to read, the first are left out.
 * @property {number} [align] 0 for the left, 0.5 for the middle.
 */

/** @param {number} count @param {number[]} box @param {Manner} manner @param {number} rows */
function inRows(count, [width, height], { show, widest }, rows) {
  const across = Math.ceil(count / rows);
  const rowStep = show > 1 ? APART : ROW_STEP;
  const wide = Math.min(widest, height / (1 + (rows - 1) * rowStep) / TALL, width / (1 + (across - 1) * show));
  const roomy = Math.max(wide * Math.max(APART, show), FINGER + 2);
  const step = across > 1 ? Math.min(roomy, (width - wide) / (across - 1)) : roomy;
  const merit = step >= FINGER ? FINGER + wide / (1 + 0.3 * (rows - 1)) : step;
  return { across, wide, step, drop: wide * TALL * rowStep, merit };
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

  /** @param {string} name @param {Manner} manner @param {number} count */
  const bestLayout = (name, manner, count) =>
    [1, 2, 3, 4]
      .map((rows) => inRows(count, boxes.get(name) ?? UNMEASURED, manner, rows))
      .reduce((best, next) => (next.merit > best.merit ? next : best));

  /** Whether its cards are too small to touch one by one. @param {string} name @param {Manner} manner @param {number} count */
  const isTiny = (name, manner, count) => bestLayout(name, manner, count || 1).wide < FINGER;

  /**
   * An item with `data-stack` holds that many cards, which spread out as far as the spare room allows.
   * @param {string} name @param {Manner} manner @param {HTMLElement[]} all
   */
  function fan(name, manner, all) {
    const [width, height] = boxes.get(name) ?? UNMEASURED;
    const layout = (/** @type {number} */ count) => bestLayout(name, manner, count);
    const least = Math.min(READABLE, layout(1).wide);
    let count = all.length;
    while (manner.topmost && count > 1 && (layout(count).step < FINGER || layout(count).wide < least)) count--;
    const items = all.slice(all.length - count);
    const { across, wide, step, drop } = layout(count);
    const rows = [...groupBy(items, (_, index) => Math.floor(index / across)).values()];
    const spare = width - wide - (across - 1) * step;
    const mostStacked = Math.max(0, ...rows.map((row) => row.reduce((sum, item) => sum + stacked(item), 0)));
    const lean = wide < SMALLEST_SPREAD ? 0 : Math.min(wide * SPINE, spare / (mostStacked || 1));
    rows.forEach((row, index) => {
      let left = (spare - lean * mostStacked) * (manner.align ?? 0);
      for (const item of row) {
        item.style.left = px(left);
        item.style.top = px((height - wide * TALL - (rows.length - 1) * drop) / 2 + index * drop);
        left += step + lean * stacked(item);
      }
    });
    const props = { "data-fan": name, "data-arrows": true, style: { "--wide": px(wide), "--lean": px(lean) } };
    return el("div", { class: ["fan", step < wide * 0.9 && "overlapping"], ...props }, items);
  }

  return { fan, isTiny, watch };
}
