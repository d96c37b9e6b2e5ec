/** An edition's cards at real size, on sheets with cut marks. Every length is in millimetres. */

import { byId, el } from "../kit/elements.js";
import { render } from "../kit/render.js";
import { setting } from "../kit/settings.js";
import { counted } from "../kit/text.js";

/** @import {Printed} from "../types.js" */

/** @type {Record<string, number[]>} */
const PAPERS = { A4: [210, 297], Letter: [215.9, 279.4] };
/** @type {Record<string, number[]>} */
const SIZES = { "Poker, 63 × 88": [63, 88], "Bridge, 57 × 89": [57, 89], "Mini, 44 × 63": [44, 63] };
const MARGIN = 6; // which most printers can reach, with room for a mark
const usesLetter = /-(US|CA|MX)$/.test(navigator.language);
const chosen = setting("press", { paper: usesLetter ? "Letter" : "A4", size: Object.keys(SIZES)[0] });
const mm = (/** @type {number} */ length) => `${length}mm`;

/** @param {Printed[]} cards @param {number[]} paper @param {number[]} size */
function sheetsOf(cards, [pageWidth, pageHeight], [width, height]) {
  const [across, down] = [Math.floor((pageWidth - 2 * MARGIN) / width), Math.floor((pageHeight - 2 * MARGIN) / height)];
  const [left, top] = [(pageWidth - across * width) / 2, (pageHeight - down * height) / 2];
  const upTo = (/** @type {number} */ count) => [...Array(count + 1).keys()];

  /** Backs are mirrored, to print on the other side. @param {Printed[]} some @param {boolean} areBacks */
  function sheet(some, areBacks) {
    const rows = Math.ceil(some.length / across);
    const marks = [
      ...upTo(across).map((n) =>
        el("i", { class: "cut down", style: { left: mm(left + n * width), top: mm(top), height: mm(rows * height) } }),
      ),
      ...upTo(rows).map((n) =>
        el("i", {
          class: "cut across",
          style: { top: mm(top + n * height), left: mm(left), width: mm(across * width) },
        }),
      ),
    ];
    const faces = some.map((card, index) => {
      const [face, column] = areBacks ? [card.back, across - 1 - (index % across)] : [card.face, index % across];
      const style = { left: mm(left + column * width), top: mm(top + Math.floor(index / across) * height) };
      const turn = card.wide && (areBacks ? "wide turned-back" : "wide");
      return face && el("div", { class: "slot", style }, el("div", { class: ["card", turn] }, face()));
    });
    return el(
      "div",
      {
        class: "paper",
        style: { width: mm(pageWidth), height: mm(pageHeight - 0.5), "--width": mm(width), "--height": mm(height) },
      },
      marks,
      faces,
    );
  }

  const hasBacks = cards.some(({ back }) => back);
  return upTo(Math.ceil(cards.length / (across * down)) - 1).flatMap((page) => {
    const some = cards.slice(page * across * down, (page + 1) * across * down);
    return hasBacks ? [sheet(some, false), sheet(some, true)] : [sheet(some, false)];
  });
}

/** @param {Printed[]} all @param {Printed[]} changed */
export function showPress(all, changed) {
  const place = byId("press");
  const [pageRules] = document.styleSheets;
  const rule = pageRules.cssRules.length;
  let onlyChanged = changed.length > 0;

  /** @param {"paper" | "size"} name @param {string} label @param {object} choices */
  function choice(name, label, choices) {
    /** @param {{currentTarget: HTMLSelectElement}} event */
    function onchange({ currentTarget: { value } }) {
      chosen.set({ ...chosen.get(), [name]: value });
      draw();
    }
    const options = Object.keys(choices).map((value) =>
      el("option", { value, selected: value === chosen.get()[name] }, value),
    );
    return el("label", {}, label, el("select", { onchange }, options));
  }

  function close() {
    pageRules.deleteRule(rule);
    place.replaceChildren();
  }

  function draw() {
    const cards = (onlyChanged ? changed : all).flatMap((card) => Array(card.copies).fill(card));
    const [paper, size] = [PAPERS[chosen.get().paper], SIZES[chosen.get().size]];
    if (pageRules.cssRules.length > rule) pageRules.deleteRule(rule);
    pageRules.insertRule(`@page { size: ${paper.map(mm).join(" ")}; margin: 0 }`, rule);
    const onchange = () => {
      onlyChanged = !onlyChanged;
      draw();
    };
    const [sheets, backs] = [
      sheetsOf(cards, paper, size),
      cards.some(({ back }) => back) ? " Print on both sides, turning on the long edge." : "",
    ];
    render(
      place,
      el(
        "div",
        { class: "controls" },
        el("button", { class: "button", onclick: close }, "Back"),
        choice("paper", "Paper", PAPERS),
        choice("size", "Cards", SIZES),
        changed.length > 0 &&
          el(
            "label",
            { class: "tick" },
            el("input", { type: "checkbox", checked: onlyChanged, onchange }),
            "Only the changed cards",
          ),
        el("button", { class: "button primary", onclick: () => print() }, "Print"),
        el(
          "p",
          { class: "help whole" },
          `${counted(cards.length, "card")} on ${counted(sheets.length, "page")}. Print at 100%, not fitted to the page.${backs}`,
        ),
      ),
      el("div", { class: "papers", tabindex: 0, role: "img", "aria-label": "The pages" }, sheets),
    );
  }
  draw();
  scrollTo(0, 0);
}
