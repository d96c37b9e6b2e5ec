/** What Plato 3000's engine tells its pages (position.py, controls.py), and what the table keeps for itself. */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} title
 * @property {string} name
 * @property {string} plural
 * @property {"job" | "theory" | "engine"} kind
 * @property {string | null} power
 * @property {number | null} points
 * @property {number} copies
 * @property {string | null} text
 * @property {number | null} needs How many of the Job switch its power on.
 */

/**
 * @typedef {object} Components
 * @property {Record<string, Card>} cards
 * @property {{powers: string[], text: string}[]} research
 * @property {boolean} partners
 * @property {number} target
 * @property {number} hand_size
 * @property {number} job_size
 * @property {number} trade_size
 */

/** @typedef {{cards: string[], powers: string[], jobs: number, points: number}} Society */
/** @typedef {"research" | "scrap"} PileName */

/**
 * @typedef {object} Sheet A round that has been scored.
 * @property {number} round
 * @property {Record<string, number>[]} lines
 * @property {string[][]} hands
 * @property {string[][]} societies
 * @property {number[]} totals
 * @property {string} [detail]
 */

/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {string} phase
 * @property {number} round
 * @property {{seat: number, theory: boolean}} turn
 * @property {boolean} last_turn
 * @property {string[]} hand
 * @property {number[]} hand_sizes
 * @property {string[][]} known
 * @property {string[][]} known_to_teams
 * @property {string[]} viewed
 * @property {number} viewing
 * @property {number} deck_size
 * @property {string[]} under_deck
 * @property {Record<PileName, string[]>} discards
 * @property {Society[]} societies
 * @property {number[]} team_totals
 * @property {Sheet | null} last_round
 * @property {{total: number, round?: number}[]} tallies
 * @property {number[]} winners
 * @property {boolean} hit_limit
 */

/** @typedef {{moves: string[], label: string, warning?: string | null}} Gesture */
/** @typedef {Gesture & {cards: string[], engines: boolean, gain: number, laid: number}} Play */
/** @typedef {Gesture & {pile: PileName, depth: number, count: number}} Dig */
/** @typedef {Gesture & {seat: number, card: string}} Target */
/** @typedef {{kept: number, shed: number, moves: string[]}} Ending */

/**
 * @typedef {object} Controls Each is there only in its own phase.
 * @property {Dig[]} [digs]
 * @property {{text: string, powers: string[], endings: Ending[], sheds_last: boolean, extendable: string[]}} [research]
 * @property {Play[]} [plays]
 * @property {Record<string, Gesture>} [discards]
 * @property {Target[]} [targets]
 * @property {number} [gifts]
 */

/** @typedef {import("../../types.js").Table<View>} Table */
/** @typedef {{key: string, card: Card, from?: string, traded?: boolean}} Token One copy of a card, which keeps its key as it moves. */

/**
 * @typedef {object} Choice What the reader has pointed at, and not yet sent.
 * @property {Token[]} held
 * @property {Token[]} kept
 * @property {number} swaps How often the order of a research's discards has been changed.
 * @property {import("../../types.js").Named} [hinted] The gesture that all this was chosen for.
 * @property {boolean} [peeking] The research dialog is put aside, to see the table under it.
 * @property {{pile: PileName, depth: number}} [spot]
 * @property {{seat: number, title: string}} [group]
 */

/**
 * @typedef {object} Scene All that a part of the table needs in order to draw itself.
 * @property {Table} table
 * @property {View} view
 * @property {Controls} controls
 * @property {Components} components
 * @property {import("../../types.js").Shell} shell
 * @property {Record<string, Token[]>} zones
 * @property {Choice} choice
 * @property {(change: Partial<Choice>) => void} choose
 * @property {() => void} cancel
 * @property {ReturnType<typeof import("./fans.js").createFans>["fan"]} fan
 * @property {ReturnType<typeof import("./fans.js").createFans>["isTiny"]} isTiny
 */

export {};
