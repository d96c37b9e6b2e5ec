/** The reader's hand. Touching a card chooses it; the action bar then offers what the choice allows. */

import { el, icon } from "../../kit.js";
import { described, face } from "./cards.js";

/** @import {Play, Scene, Token} from "./types.js" */

/** The plays that use all of these cards, and perhaps more. @param {Play[]} plays @param {Token[]} tokens */
export function playsWith(plays, tokens) {
  const ids = tokens.map(({ card }) => card.id);
  /** @param {string[]} cards @param {string} id */
  const copies = (cards, id) => cards.filter((other) => other === id).length;
  return plays.filter(({ cards }) => ids.every((id) => copies(cards, id) >= copies(ids, id)));
}

/** A move that asks the engine why a card cannot be played. @param {Token} token */
export const attemptWith = ({ card }) => `${card.kind === "theory" ? "theory" : "extend"} ${card.id}`;

/** @param {Scene} scene @param {Token} token */
function touch({ table, controls, choice, choose, shell }, token) {
  const { plays, gifts, research } = controls;
  const together = [...choice.held, token];
  let held = [token];
  if (choice.held.includes(token)) held = choice.held.filter((other) => other !== token);
  else if (plays) held = playsWith(plays, together).length ? together : held;
  else if (gifts) held = together.slice(-gifts);
  else if (research) {
    const most = Math.max(0, ...research.endings.map(({ shed }) => shed));
    if (!most) return shell.whyNot(`shed ${token.card.id}`);
    held = together.slice(-most);
  } else if (table.legal_moves.length) shell.whyNot(attemptWith(token));
  choose({ held, spot: undefined, group: undefined });
}

/** @param {Scene} scene */
export function hand(scene) {
  const { table, view, controls, choice } = scene;
  const cards = scene.zones.hand.map((token, index) => {
    const { key, card, from } = token;
    const chosen = choice.held.includes(token);
    const moves = table.legal_moves.filter((move) => {
      const [verb, ...words] = move.split(" ");
      return ["theory", "begin", "extend", "discard", "shed", "give"].includes(verb) && words.includes(card.id);
    });
    const joins = controls.plays && !chosen && playsWith(controls.plays, [...choice.held, token]).length > 0;
    const live = joins || (!controls.plays && moves.length > 0);
    return el(
      "button",
      {
        class: ["card", live && "live", chosen && "chosen"],
        "data-key": key,
        "data-from": from,
        "data-to": view.phase === "give" && `hand-${(table.seat ?? 0) ^ 1}`,
        "data-moves": moves.join("|") || null,
        "data-autofocus": index === 0 && !!(controls.plays || controls.gifts),
        "aria-pressed": chosen,
        onclick: () => touch(scene, token),
        ...described(card, joins ? "Can be played" : "", token.traded ? "From your partner" : ""),
      },
      face(card),
      token.traded && el("span", { class: "traded" }, "New"),
      table.goal?.marks.includes(card.id) && el("span", { class: "goal-mark" }, icon("flag")),
    );
  });
  return el(
    "section",
    { class: "hand", "aria-label": "Your hand" },
    scene.fan("hand", { show: 0.42, widest: 148, align: 0.5 }, cards),
  );
}
