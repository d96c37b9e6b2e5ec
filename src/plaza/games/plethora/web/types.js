/** The shapes of Plethora's components, views and controls. docs/plethora.md explains them. */

/** @typedef {Record<string, number>} Counts */
/** @typedef {{name: string, emblem: string | null, gem: string | null}} Place */
/** @typedef {{id: string, tile: string, needs: Counts, gold: number, silver: number, name: string}} Commission */
/** @typedef {{id: string, value: number, bonus: number, lot: Counts, times: number, name: string, terms: string}} Title */

/**
 * @typedef {object} Components
 * @property {Record<string, Place>} places
 * @property {number[][]} spots
 * @property {Record<string, Commission & {limits: Counts}>} commissions
 * @property {Record<string, Title>} nobility
 * @property {string[][]} dice
 * @property {number[]} gem_prices
 * @property {number[]} keep_prices
 * @property {Counts} constants
 */

/** @typedef {{card: string, has: Counts, lacks: Counts}} Bag */
/** @typedef {{card: string, lots: number, value: number, bonus: number}} Sold */
/** @typedef {{cards: Sold[], nobility: number, gold_left: number, silver_left: number}} Sale */

/**
 * @typedef {object} Mat
 * @property {string} place
 * @property {(string | null)[]} rendezvous
 * @property {(Bag | null)[]} bags
 * @property {number} nobility_count
 * @property {Sale | null} sale
 */

/**
 * @typedef {object} View
 * @property {string} phase
 * @property {number} turn
 * @property {number} turn_of
 * @property {{face: string, used: boolean}[]} dice
 * @property {Record<string, number[]>} city
 * @property {string[]} nobles
 * @property {Counts} silver_on
 * @property {Counts} stock
 * @property {Record<string, number | null>} prices
 * @property {Counts | null} limits
 * @property {string[]} drawn
 * @property {number} pile
 * @property {(string | null)[]} keeps
 * @property {number} cards_to_go
 * @property {{gold: number, silver: number}} supply
 * @property {Mat[]} mats
 * @property {{gold: number, silver: number}[]} tallies
 * @property {number[]} winners
 */

/**
 * @typedef {object} Offer One gesture.
 * @property {string} label
 * @property {string[]} moves
 * @property {string[]} dice
 * @property {string} [kind]
 * @property {string} [result]
 * @property {boolean} [usual] Shown while no die is chosen.
 * @property {string} [warning] To confirm first.
 */

/**
 * @typedef {object} Controls
 * @property {{place: string, kind: string, mark?: number, text: string}[]} bound
 * @property {Offer[]} offers
 * @property {Record<string, Offer[]>} routes
 * @property {{kind: string, label: string, move: string}[]} barred
 * @property {Record<string, Offer>} keeps
 * @property {Record<string, {move: string, result: string}>} choices
 * @property {Offer} [end]
 */

/** @typedef {import("../../types.js").Table<View>} Table */

/**
 * @typedef {object} Scene All that is drawn, and what a touch may call.
 * @property {Table} table
 * @property {View} view
 * @property {Components} components
 * @property {Controls} controls Empty but for `bound` unless the reader may move.
 * @property {boolean} mine Whether the reader may move.
 * @property {number | null} die The chosen one.
 * @property {string | null} open The place whose callout is showing.
 * @property {import("../../types.js").Named | null} hinted
 * @property {(change: Partial<Scene>) => void} show
 * @property {(offer: Offer) => Promise<boolean>} take
 * @property {(move: string) => unknown} attempt Makes the move, or says why not.
 * @property {(title: string, content: (scene: Scene) => Node) => void} sheet Opens a dialog that follows the game.
 * @property {() => unknown} restart
 */

export {};
