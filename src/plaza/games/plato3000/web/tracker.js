/** Gives each visible card a key that follows it from place to place. The engine tells only what lies where. */

/** @import {Components, Token, View} from "./types.js" */

/** @param {View} view @returns {Record<string, string[]>} */
const zonesOf = (view) => ({
  hand: view.hand,
  viewed: view.viewed,
  ...view.discards,
  ...Object.fromEntries(view.societies.map(({ cards }, seat) => [`society-${seat}`, cards])),
});

/** Takes the first copy of a card out of a list. @param {Token[]} tokens @param {string} id */
function takeCopy(tokens, id) {
  const index = tokens.findIndex(({ card }) => card.id === id);
  return index < 0 ? undefined : tokens.splice(index, 1)[0];
}

/** @param {Components} components */
export function createTracker({ cards }) {
  /** @type {Record<string, Token[]>} */
  let zones = {};
  /** @type {View | undefined} */
  let last;
  let serial = 0;

  /** @param {View} view @param {Token[]} leaving The copies that the reader chose, which move before their twins. */
  return (view, leaving) => {
    const dealt = last && (last.round !== view.round || last.seat !== view.seat);
    const wanted = Object.entries(zonesOf(view));
    const spare = wanted.map(([zone]) => (dealt ? [] : (zones[zone] ?? [])).slice());
    const stayed = wanted.map(([, ids], zone) => {
      if (spare[zone].length > ids.length) spare[zone].sort((a, b) => +leaving.includes(a) - +leaving.includes(b));
      return ids.map((id) => takeCopy(spare[zone], id));
    });
    const moved = spare.flat();
    const mover = last?.turn.seat ?? 0;
    const drawn = dealt || view.deck_size < (last?.deck_size ?? 0);
    const origin = last && (drawn ? "deck" : `hand-${last.phase === "give" ? (view.seat ?? 0) ^ 1 : mover}`);
    /** @param {string} id @returns {Token} */
    const arrival = (id) =>
      takeCopy(moved, id) ?? {
        key: `card-${serial++}`,
        card: cards[id],
        from: origin,
        traded: !dealt && last?.phase === "give",
      };
    // A card got in a trade stays marked until its holder's next discard.
    if (last?.turn.seat === view.seat && view.turn.seat !== view.seat)
      for (const token of zones.hand ?? []) token.traded = false;
    zones = Object.fromEntries(wanted.map(([name, ids], z) => [name, ids.map((id, i) => stayed[z][i] ?? arrival(id))]));
    last = view;
    return zones;
  };
}
