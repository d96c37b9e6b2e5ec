/** What position.py and log.py send. */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} suit
 * @property {number | null} cv
 * @property {number} vp
 * @property {string | null} power
 * @property {string} module
 * @property {string} name
 * @property {string | null} title
 * @property {string | null} text
 * @property {boolean} in_play
 */

/** @typedef {{cards: Record<string, Card>, trumps: Record<string, string>, hand_size: number, rounds_to_win: number}} Components */
/** @typedef {{seat: number, card: string}} Play */
/** @typedef {{number: number, vp: number, top: string, plagued: boolean, doubled: boolean, guarded: boolean}} Pile */
/** @typedef {{number: number, plays: Play[], winner: number, reason: string, vp: number, plagued: boolean, text: string}} Trick */

/**
 * @typedef {object} View
 * @property {string} phase
 * @property {number | null} to_move
 * @property {number[]} winners
 * @property {number} round
 * @property {number} trick_number
 * @property {string[]} hand
 * @property {number[]} hand_sizes
 * @property {Play[]} trick
 * @property {string | null} lead
 * @property {string | null} led_army
 * @property {number | null} winning
 * @property {string[][]} voids
 * @property {Pile[][]} piles
 * @property {{rounds: number, vp: number, total_vp: number}[]} tallies
 */

/** @typedef {import("../../types.js").Table<View>} Table */

/**
 * @typedef {object} Scene All that is drawn at one moment, which may lie between two of the server's positions.
 * @property {Table} table
 * @property {View} view
 * @property {Components} components
 * @property {string[]} legal
 * @property {Trick} [verdict] The finished trick, while it lies on the table.
 * @property {string | null} lifted The card that was touched out of turn.
 * @property {string | null} chosen That card, once the reader has asked for it to be played when the turn comes.
 * @property {() => void} chooseAhead
 * @property {(move: string) => void} attempt
 * @property {(card: string) => void} touchCard
 */

export {};
