/** The shapes that pass between the server, the shell and a game's table. docs/pages.md explains them. */

/**
 * @typedef {object} Entry One line of the log. A game adds what its table needs in order to show the move.
 * @property {number} n
 * @property {number | null} seat
 * @property {string | null} move Null for a take-back or a change of seat.
 * @property {string} [kind] What an entry without a move is, such as "undo".
 * @property {number} [moves] How many moves an "undo" took back.
 * @property {string} text
 * @property {string[]} [notes]
 * @property {boolean} [quiet]
 * @property {any} [round_end]
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} kind "human", or a bot's name.
 * @property {string} colour
 * @property {boolean} taken
 * @property {boolean} connected
 * @property {string | null} [stand_in] The bot that plays for an absent person.
 * @property {number} [turns_until_back] How many more turns the stand-in plays before the person may come back.
 */

/**
 * @template [View=any]
 * @typedef {object} Update A table as its source tells it.
 * @property {string} game
 * @property {string} title
 * @property {number} version
 * @property {{name: string} | null} [edition] Null for the default components.
 * @property {Record<string, string | number>} options
 * @property {{chat: boolean, hints: boolean, away_seconds: number}} [settings] Of a table on the server.
 * @property {number[][]} teams
 * @property {Seat[]} seats
 * @property {number | null} seat Whose eyes these are; null for a spectator. It may change from one draw to the next.
 * @property {number | null} to_move
 * @property {boolean} started
 * @property {boolean} over
 * @property {View} view
 * @property {View[]} [views] Every seat's view, where all cards are shown.
 * @property {string} prompt
 * @property {string[]} legal_moves Empty unless the reader may move now.
 * @property {Record<string, string>} labels
 * @property {any} controls
 * @property {boolean} forced
 * @property {number} undo How many moves the reader may take back.
 * @property {Entry[]} log The new entries.
 * @property {boolean} [reset] The log starts afresh with these entries, and nothing is animated.
 * @property {boolean} [has_secrets] Whether any seat sees what another may not.
 * @property {boolean} [parting] Its moves are shown but its position is not, as another reader's comes next.
 * @property {boolean} [awaited] It is the turn of somebody at this device, who may not be the reader.
 */

/**
 * @typedef {object} Company What the server adds about a table's people.
 * @property {number} log_length
 * @property {NonNullable<Update["settings"]>} settings
 * @property {number} stand_in_turns How many turns a bot keeps a seat that its person hands over.
 * @property {string | null} rematch
 */

/** @typedef {Update & Company} Reply */

/** @typedef {{id: string, held: Map<number, string>, hostToken?: string}} Party The seats at this device, with their tokens. */

/** @typedef {[Parameters<typeof import("./kit/icons.js").icon>[0], string, () => void] | false} MenuItem */

/**
 * @template [View=any]
 * @typedef {Update<View> & {names: string[], history: Entry[]}} Table What a game draws. `names` has "You" for the
 * reader, and `history` has the entry of every move that stands.
 */

/**
 * @typedef {object} Source Where a table comes from: a server, a lesson, a replay.
 * @property {() => Promise<any>} components
 * @property {(tell: (update: Update) => void, trouble: (text: string | null) => void, cover: () => boolean) => void} watch
 * `cover` takes a seat's secrets off the page at once, and says whether there were any. The next update must be a `reset`.
 * @property {(version: number, moves: string[]) => Promise<void>} send Tells the result before it resolves.
 * @property {(version: number, moves: number) => Promise<void>} undo Likewise.
 * @property {(move: string) => Promise<{detail: string | null, rule?: string}>} why
 * @property {(colour: string) => Promise<void>} [chooseColour]
 * @property {(table: Table) => MenuItem[]} [menu]
 * @property {() => Promise<void>} [rematch]
 * @property {(table: Table) => Promise<void>} [chooseRematch] A rematch at another game.
 * @property {(fileName: string) => Promise<void>} [saveRecord] Of the finished game.
 * @property {string} [replay] The id of its replay.
 * @property {() => Promise<import("./table/hints.js").Hint>} [hint]
 * @property {(table: Table) => void} [drawn] Called once each update is on the stage.
 * @property {boolean} [replaying] The end of the game is then a position like any other, and opens no dialog.
 */

/**
 * @typedef {object} Shell What a game's table may ask of the page around it.
 * @property {any} components The game's `Words.components()`.
 * @property {(...moves: string[]) => Promise<boolean>} send One gesture: all the moves or none.
 * @property {(moves?: number) => Promise<boolean>} undo
 * @property {(move: string) => Promise<void>} whyNot Shows the engine's reason against a move.
 * @property {(text: string, rule?: string) => void} say Shows a message, with a link to a place in the rules.
 * @property {(text: string | null) => void} prompt Replaces the prompt until the next draw; null restores it.
 * @property {(ms: number) => Promise<void>} pause Time to read, scaled by the player's chosen pace.
 */

/**
 * @typedef {object} GameTable What a game's `createTable(stage, shell)` returns.
 * @property {(table: Table) => void} draw
 * @property {(entry: any, next: Table) => Promise<void> | void} [play] Shows one new move, before `next` is drawn.
 * @property {(entry: any, table: Table) => Node} [roundSummary]
 * @property {(table: Table) => Node} result
 * @property {() => Node} aid
 */

/**
 * @typedef {object} GameLobby What a game's lobby.js exports.
 * @property {() => SVGElement} cover
 * @property {(components: any) => Node} faces
 * @property {(components: any, options: Record<string, string | number>) => string} [optionsNote]
 * @property {(components: any, option: string, choice: string) => string} [choiceNote]
 */

export {};
