/** The research dialog. It is not modal, since the choice depends on the hand, and Merchants shed from it. */

import { capital, counted, el } from "../../kit.js";
import { gestureButton, hintedButton } from "./actions.js";
import { described, face } from "./cards.js";

/** @import {Controls, Scene, Token} from "./types.js" */
/** @typedef {NonNullable<Controls["research"]>} Research */

const ORDER = ["first", "second", "third", "fourth"];

/** @param {Scene} scene */
export function researchPanel(scene) {
  const { research } = scene.controls;
  if (!research) return onlooking(scene);
  if (scene.choice.peeking) return null;
  const peek = { class: "button peek", "data-key": "peek", onclick: () => scene.choose({ peeking: true }) };
  const [cards, buttons] = scene.view.phase === "look" ? looking(scene) : sifting(scene, research);
  return el(
    "div",
    { class: "research", role: "dialog", "aria-label": "Research" },
    el(
      "header",
      {},
      el("h2", {}, "Research"),
      research.powers.map((power) => el("span", { class: ["tag", `plato-${power}`] }, capital(power))),
      el("p", {}, research.text),
    ),
    el("div", { class: "viewed", "data-arrows": true }, cards),
    el("div", { class: "actions" }, scene.choice.hinted ? hintedButton(scene, scene.choice.hinted) : buttons),
    el("button", { ...peek, "data-tip": "Put this aside, to see the table" }, "Hide"),
  );
}

/** In a replay, the cards that a seat is looking at, where the reader may see them. @param {Scene} scene */
function onlooking({ table, view, components }) {
  const viewed = (table.views?.[view.turn.seat] ?? view).viewed;
  if (!viewed.length || table.legal_moves.length) return null;
  const cards = viewed.map((id) => components.cards[id]);
  const slots = cards.map((card) =>
    el("span", { class: "slot" }, el("span", { class: "card", role: "img", ...described(card) }, face(card))),
  );
  const heading = el("header", {}, el("h2", {}, `Research: ${table.names[view.turn.seat]}`));
  return el("div", { class: "research onlooking" }, heading, el("div", { class: "viewed" }, slots));
}

/** @param {Scene} scene */
function looking(scene) {
  const { legal_moves, labels } = scene.table;
  const buttons = legal_moves.map((move) => gestureButton(scene, { moves: [move], label: labels[move] }));
  buttons.at(-1)?.toggleAttribute("data-autofocus");
  const most = Number(legal_moves.at(-1)?.split(" ")[1]);
  const backs = Array.from({ length: most }, () =>
    el("span", { class: "slot" }, el("span", { class: "card plato-back" })),
  );
  return [backs, buttons];
}

/** @param {Scene} scene @param {Research} research */
function sifting(scene, { endings, extendable, sheds_last }) {
  const { table, zones, choice, choose } = scene;
  const { kept, held, swaps } = choice;
  const tossed = zones.viewed.filter((token) => !kept.includes(token));
  const lots = sheds_last ? [tossed, held] : [[...tossed, ...held]];
  const going = lots.flatMap((lot) => lot.map((_, index) => lot[(index + swaps) % lot.length]));
  const ending = endings.find((way) => way.kept === kept.length && way.shed === held.length);
  const most = Math.max(...endings.map((way) => way.kept));

  /** @param {Token} token */
  function fate(token) {
    if (kept.includes(token)) return "To your hand";
    if (!kept.length && !held.includes(token)) return extendable.includes(token.card.id) ? "Can extend" : "Keep?";
    const place = going.length < 2 ? "" : ` ${ORDER[going.indexOf(token)] ?? "later"}`;
    return `${held.includes(token) ? "Shed" : "Toss"}${place}`;
  }

  /** @param {Token} token @param {number} index */
  function slot(token, index) {
    const [keeping, shedding] = [kept.includes(token), held.includes(token)];
    /** @param {Token[]} tokens */
    const without = (tokens) => tokens.filter((other) => other !== token);
    const leadsTo = [...without(zones.viewed).map(({ card }) => `toss ${card.id}`), "keep"];
    const button = el(
      "button",
      {
        class: ["card", keeping ? "chosen" : kept.length || shedding ? "going" : "live"],
        "data-key": shedding ? `shed-${token.key}` : token.key,
        "data-from": shedding ? token.key : token.from,
        "data-moves": !shedding && table.legal_moves.filter((move) => leadsTo.includes(move)).join("|"),
        "data-autofocus": index === 0,
        "aria-pressed": keeping,
        onclick: () =>
          choose(
            shedding ? { held: without(held) } : { kept: keeping ? without(kept) : [...kept, token].slice(-most) },
          ),
        ...described(token.card, fate(token)),
      },
      face(token.card),
    );
    return el("span", { class: "slot" }, button, el("span", { class: ["fate", keeping && "kept"] }, fate(token)));
  }

  const slots = [...zones.viewed, ...held].map(slot);
  if (!ending) return [slots, el("p", { class: "hint" }, whatIsMissing(endings, kept.length, held.length))];
  const moves = [
    ...going.map((token) => `${held.includes(token) ? "shed" : "toss"} ${token.card.id}`),
    ...ending.moves,
  ];
  const label = `Keep ${kept.length > 1 ? `these ${kept.length}` : kept[0].card.name}`;
  const canSwap = lots.some((lot) => new Set(lot.map(({ card }) => card)).size > 1);
  const swap = { class: "button", "data-key": "swap", onclick: () => choose({ swaps: swaps + 1 }) };
  const mayKeepMore = endings.some((way) => way.shed === held.length && way.kept > kept.length);
  const also = mayKeepMore && el("p", { class: "hint" }, "You may keep another.");
  return [slots, [gestureButton(scene, { moves, label }), canSwap && el("button", swap, "Swap the order"), also]];
}

/** @param {Research["endings"]} endings @param {number} kept @param {number} shed */
function whatIsMissing(endings, kept, shed) {
  const more = endings.filter((way) => way.shed === shed && way.kept > kept).map((way) => way.kept - kept);
  const most = counted(Math.max(...more), kept ? "more card" : "card");
  if (more.length)
    return `Choose ${more.length > 1 ? `${Math.min(...more)} or ${most}` : most} to keep. Any other goes to the Research Discard.`;
  return `To keep ${kept}, choose a card from your hand to shed.`;
}
