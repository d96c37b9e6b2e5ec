/** What the reader would have chosen on the way to a gesture, so that a hint can show it. */

/** @import {Choice, PileName, Scene, Token} from "./types.js" */

/** A copy of each of those cards. @param {Token[]} tokens @param {string[]} ids */
function copiesOf(tokens, ids) {
  const left = [...tokens];
  return ids.flatMap((id) => {
    const index = left.findIndex(({ card }) => card.id === id);
    return index < 0 ? [] : left.splice(index, 1);
  });
}

/** @param {Scene} scene @param {string[]} gesture @returns {Partial<Choice>} */
export function choiceFor({ view, zones, components }, gesture) {
  const moves = gesture.map((move) => move.split(" "));
  /** @param {string[]} verbs */
  const named = (...verbs) => moves.flatMap(([verb, ...words]) => (verbs.includes(verb) ? words : []));
  const [[verb, place, which]] = moves;
  if (verb === "take" || verb === "pick") return { spot: { pile: /** @type {PileName} */ (place), depth: +which } };
  if (verb === "eliminate") return { group: { seat: +place, title: components.cards[which].title } };
  const tossed = copiesOf(zones.viewed, named("toss"));
  return {
    held: copiesOf(zones.hand, named("theory", "begin", "extend", "discard", "shed", "give")),
    kept: view.phase === "sift" ? zones.viewed.filter((token) => !tossed.includes(token)) : [],
  };
}
