/** Settles a dispute over a trick. */

import { rulesAddress } from "../addresses.js";
import { asRefusal, operate } from "../api.js";
import { byId, el } from "../kit/elements.js";
import { render } from "../kit/render.js";
import { chip, chips, spelled } from "./chips.js";
import { entitle, planInAddress } from "./plan.js";

/** @import {Choice} from "./chips.js" */

export async function showTrick() {
  const { game, players, options, edition } = await planInAddress();
  entitle("Who wins the trick?");
  const names = Array.from({ length: players }, (_, seat) => `Player ${seat + 1}`);
  const asked = { game: game.name, names, options, edition: edition?.tables };
  /** @type {Choice[]} */
  const cards = (await operate("box.pad", { ...asked, rounds: [] })).form.cards.filter(
    (/** @type {Choice} */ { value }) => !value.startsWith("+"),
  );
  /** @type {Choice[]} */
  let played = [];

  /** @param {Choice[]} trick */
  async function judge(trick) {
    played = trick;
    draw();
    if (trick.length < 2) return;
    const verdict = await operate("box.trick", { ...asked, cards: trick.map(({ value }) => value) }).catch(asRefusal);
    if (trick === played) draw(verdict);
  }

  /** @param {{winner?: number, text?: string, power?: string, rule?: string, message?: string}} [verdict] */
  function draw({ winner, text, power, rule, message } = {}) {
    const trick = played.map((card, place) =>
      chip(spelled(card), { "aria-current": place === winner, onclick: () => judge(played.toSpliced(place, 1)) }),
    );
    const soFar = text && played.length < players && `So far, with ${played.length} of ${players} cards: `;
    const link = rule && el("a", { href: rulesAddress(game.name, rule) }, "See the rule");
    const words = text ?? message ?? "Tap the cards in the order that they were played.";
    const clear = played.length > 0 && el("button", { class: "button", onclick: () => judge([]) }, "Clear");
    render(
      byId("work"),
      el("div", { class: "entered" }, trick, clear),
      el("p", { class: "answer", role: "status" }, soFar || null, el("b", {}, words), " ", power, " ", link),
      chips(
        cards.filter((card) => !played.includes(card)),
        (card) => played.length < players && judge([...played, card]),
      ),
    );
  }
  draw();
}
