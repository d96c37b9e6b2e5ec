/**
 * The shapes that pass between the tables, the shell and a game's table. docs/pages.md explains them. A test holds
 * those down to `Summary` to plaza.tables.
 */

/**
 * @typedef {(
 * "games.list" | "games.preview" | "tables.summaries" | "table.make" | "table.delete" | "edition.workbook"
 * | "edition.encodings" | "edition.upload" | "edition.review" | "table.read" | "table.watch" | "table.components"
 * | "table.record" | "table.move" | "table.gesture" | "table.why" | "table.undo"
 * | "table.ask_back" | "table.answer_back" | "table.hint" | "table.chat"
 * | "table.rematch" | "table.link" | "table.away" | "table.start" | "seat.take" | "seat.reset" | "seat.rename"
 * | "seat.colour" | "seat.link"
 * | "seat.hand_over" | "seat.resign" | "seat.come_back" | "lessons.list" | "lesson.outline" | "lesson.position" | "puzzle.position"
 * | "puzzle.why" | "puzzle.attempt" | "replay.open" | "replay.outline" | "replay.log" | "replay.position"
 * | "replay.record" | "replay.chances" | "replay.verdict" | "replay.exercise" | "replay.why" | "replay.attempt"
 * | "replay.play_on" | "box.pad" | "box.trick" | "box.position" | "box.why" | "box.hint" | "box.verdict"
 * | "workshop.sheets" | "workshop.check" | "workshop.begin" | "workshop.step" | "workshop.product"
 * )} Operation
 */

/**
 * @typedef {(
 * "me.begin" | "me.about" | "me.name" | "me.words" | "me.link" | "me.whose" | "me.sign_in" | "me.sign_out"
 * | "me.invited" | "me.export" | "me.delete" | "me.exchange" | "me.forget_table" | "me.keep_edition"
 * | "me.forget_edition" | "me.push" | "me.subscribe" | "club.make" | "club.peek" | "club.join" | "club.link"
 * | "club.leave" | "club.read" | "club.add_pad" | "club.remove_pad"
 * )} ServerOperation
 */

/**
 * @typedef {object} Entry One line of the log. A game adds what its table needs in order to show the move.
 * @property {number} n
 * @property {number} seat -1 is chance.
 * @property {string | null} move Null for a take-back, a message or a change of seat.
 * @property {string} text
 * @property {string} [kind] What an entry without a move is, such as "undo".
 * @property {number} [moves] How many moves an "undo" took back.
 * @property {string} [said] The words of a "chat".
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
 * @property {string | null} stand_in The bot that plays for an absent person.
 * @property {number} turns_until_back How many more turns the stand-in plays before the person may come back.
 * @property {string | null} forfeit "resigned" or "time", if the stand-in plays to the end.
 */

/**
 * @template [View=any]
 * @typedef {object} Scene The reply of a live table, a lesson or a replay.
 * @property {string} game
 * @property {string} title
 * @property {Record<string, number | string>} options
 * @property {{name: string} | null} edition Null for the default components.
 * @property {number[][]} teams
 * @property {Seat[]} seats
 * @property {number} version
 * @property {number | null} seat Whose eyes these are; null for a spectator. It may change from one draw to the next.
 * @property {number | null} to_move
 * @property {boolean} started
 * @property {boolean} over
 * @property {View} view
 * @property {string} prompt
 * @property {string[]} legal_moves Empty unless the reader may move now.
 * @property {Record<string, string>} labels
 * @property {any} controls
 * @property {boolean} forced
 * @property {number} undo How many moves the reader may take back.
 * @property {number} last_gesture How many of them one Undo takes back.
 * @property {boolean} may_ask_back Whether the others could allow the reader's last move back.
 * @property {{text: string, marks: any[]} | null} goal What the reader is working towards, unless they have turned that off.
 * @property {boolean} has_secrets Whether any seat sees what another may not, at a live table.
 * @property {Entry[]} log The new entries.
 */

/**
 * @typedef {object} Company What a live table adds to it.
 * @property {string} id
 * @property {number} log_length
 * @property {{chat: boolean, hints: boolean, away_seconds: number, turn_seconds: number | null}} settings
 * @property {number} stand_in_turns How many turns a bot keeps a seat that its person hands over.
 * @property {boolean} rated
 * @property {string | null} rematch
 * @property {{seat: number, awaited: number[]} | null} asked_back A take-back that these seats have yet to allow.
 * @property {string | null} trouble Why the bots cannot move.
 */

/**
 * @typedef {object} Summary A table in the lobby's list.
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {{name: string} | null} edition
 * @property {Seat[]} seats
 * @property {number | null} seat
 * @property {boolean} started
 * @property {boolean} over
 * @property {number | null} to_move
 * @property {boolean} your_turn
 * @property {number[]} winners
 * @property {boolean} at_club
 * @property {boolean} rated
 * @property {string | null} rematch
 * @property {number} updated Seconds since 1970.
 * @property {{stage: string, counted: string, scores: number[]} | null} standing
 */

/** @typedef {{move: string, gesture: string[], plan: string[], label: string, brief: string}} Named A gesture that the coach speaks of. */

/**
 * @template [View=any]
 * @typedef {object} Staging What a source adds for the shell.
 * @property {View[] | null} [views] Every seat's view, where a replay shows all cards.
 * @property {boolean} [reset] The log starts afresh with these entries, and nothing is animated.
 * @property {boolean} [parting] Its moves are shown but its position is not, as another reader's comes next.
 * @property {boolean} [lingering] A lesson is explaining the last moves, so what they cleared away should stay.
 * @property {boolean} [awaited] It is the turn of somebody at this device, who may not be the reader.
 */

/**
 * @template [View=any]
 * @typedef {Scene<View> & Partial<Company> & Staging<View>} Update A table as its source tells it.
 */

/** @typedef {Scene & Company & Staging} Reply */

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
 * @property {() => (() => void) | null} [askingBack] The way to ask for a take-back, where there are others to ask.
 * @property {() => Promise<void>} [rematch]
 * @property {(table: Table) => Promise<void>} [chooseRematch] A rematch at another game.
 * @property {(fileName: string) => Promise<void>} [saveRecord] Of the finished game.
 * @property {string} [replay] The id of its replay.
 * @property {() => Promise<import("./table/hints.js").Hint>} [hint]
 * @property {(table: Table) => void} [drawn] Called once each update is on the stage.
 * @property {boolean} [replaying] Every seat then goes by its name, and no bot is thinking.
 * @property {boolean} [endsQuietly] The end of the game is a position like any other, and opens no dialog.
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
 * @property {(hinted: Named | null) => void} [prepare] Shows a control with this `data-gesture`, or stops doing so.
 * @property {(entry: any, table: Table) => Node} [roundSummary]
 * @property {(table: Table) => Node} result
 * @property {() => Node} aid
 */

/**
 * @typedef {object} Printed A row of an edition that is a card. Its faces fill their parent, and scale with its font.
 * @property {string} table
 * @property {string} id
 * @property {number} copies
 * @property {() => Node} face
 * @property {() => Node} [back] Where that has values too.
 * @property {boolean} [wide]
 */

/**
 * @typedef {object} GameLobby What a game's lobby.js exports.
 * @property {() => SVGElement} cover
 * @property {(components: any) => Node} faces
 * @property {(components: any) => Printed[]} [cards]
 * @property {(tables: any, change: (tables: any) => void) => {tables: string[], picture: Node}} [board] A picture by which some tables are edited.
 * @property {(components: any, options: Record<string, string | number>) => string} [optionsNote]
 * @property {(components: any, option: string, choice: string) => string} [choiceNote]
 */

export {};
