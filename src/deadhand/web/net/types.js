/** What the server sends of rooms, as docs/http.md gives it. coach.js and learning.js have their own answers' types. */

/** @typedef {import("../i18n.js").Message} Message */
/** @typedef {{seat: number | null, token: string}} SeatToken A null seat is the host of a room of bots. */
/** @typedef {{kind: string, name: string | null, open: boolean}} Seat */
/** @typedef {{seconds: number, increment?: number, per_turn?: boolean}} Clock */
/** @typedef {{kind: "undo" | "next" | "rematch", by: number, agreed: number[]}} Offer */
/** @typedef {string | number | boolean | Record<string, number>} OptionValue A record is a deck's mix. */
/** @typedef {Record<string, OptionValue>} Options */

/**
 * The part of `view.to_dict()` that all games share. Each game's folder under boards/ has the rest.
 * @typedef {object} View
 * @property {string} game
 * @property {number | null} seat
 * @property {number} players
 * @property {Options} options
 * @property {number | null} to_act
 * @property {boolean} is_over
 * @property {string[]} legal_moves
 * @property {number[]} winners
 * @property {number[]} scores
 * @property {Message} prompt
 */

/** @typedef {Record<string, unknown>} Insights What follows from a view. Only its game's folder knows the fields. */
/** @typedef {{view: View, insights: Insights}} Position */
/** @typedef {Position & {events: Message[]}} Change A position, and the events that led to it. */

/**
 * @typedef {object} RoomRequest
 * @property {string} game
 * @property {string[]} seats "human" or a bot's name
 * @property {Options} [options]
 * @property {number} [games]
 * @property {Clock | null} [clock]
 * @property {boolean} [listed]
 * @property {boolean} [hints]
 * @property {boolean} [takeover] whether an absent player's seat may go to another person
 * @property {boolean} [rated]
 */

/** @typedef {{id: string, code: string, keys: SeatToken[], notice?: Message | null}} NewRoom */

/** @typedef {"present" | "away" | "lent" | "resigned" | "timeout" | "left" | "free" | "bot"} Standing */
/** @typedef {"won" | "shared" | "lost" | "resigned" | "timeout" | "lent"} Result */

/**
 * How a game or a match has ended.
 * @typedef {object} Outcome
 * @property {"played" | "resign" | "timeout"} cause
 * @property {number[]} scores
 * @property {Result[]} results of each seat's person, who does not win through a bot
 * @property {Message} words
 */

/**
 * Whose answer the room waits for. It can go on without the `optional` ones among `seats`.
 * @typedef {object} Awaiting
 * @property {"seats" | "arrival" | "move" | Offer["kind"]} what
 * @property {number[]} seats
 * @property {number[]} optional
 * @property {Message} words
 */

/**
 * @typedef {object} RoomFacts
 * @property {string} id
 * @property {string} code
 * @property {string} game
 * @property {Options} options
 * @property {"lobby" | "playing" | "between" | "over"} status
 * @property {Seat[]} seats
 * @property {number | null} host
 * @property {number | null} to_act
 * @property {boolean} listed
 * @property {boolean} hints
 * @property {number} games
 * @property {number} game_index
 * @property {number[][]} sheet
 * @property {number[]} totals
 * @property {Standing[]} standing
 * @property {Awaiting | null} awaiting
 * @property {Outcome[]} outcomes of each finished game
 * @property {Outcome | null} outcome of the whole room
 * @property {Message[]} seen how cards came to be known to others
 * @property {number[][]} together seats that one player holds
 * @property {{game: number, move: number, words: Message}[]} log the changes of seat
 * @property {boolean} takeover
 * @property {boolean} rated
 * @property {string | null} event the id of the club's event at which it is a table
 * @property {number[]} places each seat's, from 1, once a rated game or an event's is decided
 * @property {number[]} unseen the seats whose clocks wait for them to see the table
 * @property {Clocks | null} clocks
 * @property {Offer | null} offer
 * @property {string | null} rematch
 * @property {Clock | null} clock
 * @property {number} updated
 */

/** @typedef {{standing: Standing[], spectators: number, stand_ins: Record<string, string>}} Presence */
/** @typedef {{left: (number | null)[], running: number | null}} Clocks */
/** @typedef {RoomFacts & Presence & {can_undo: boolean}} Room */
/** @typedef {"free" | "resign-first" | "concedes"} Leaving What giving up the room would mean. */
/** @typedef {RoomFacts & {mine: number[], removed?: boolean, leaving?: Leaving}} Summary */

/** @typedef {{room: Summary, game_index: number, total: number, positions: Change[]}} Replay */

/**
 * A room as one seat sees it. In the lobby there is no position yet.
 * @typedef {object} State
 * @property {number} version
 * @property {number} revision
 * @property {number | null} seat
 * @property {number[]} mine
 * @property {boolean} removed
 * @property {View | null} view
 * @property {Insights | null} insights
 * @property {Room} room
 */

/** @typedef {State & {reset: boolean, events: Message[], notices: Message[]}} Update A state as the socket sends it. */
/** @typedef {Update & Position} Frame An update of a game that has begun. */
/** @typedef {{seat: number, reaction: string}} Reaction */

/**
 * All that the socket sends.
 * @typedef {{type: "state"} & Update | {type: "presence"} & Presence | {type: "reaction"} & Reaction
 *   | {type: "error", error: Message} | {type: "pong"}} News
 */

/**
 * @typedef {object} GameInfo
 * @property {number[]} players
 * @property {Record<number, Record<string, OptionValue[]>>} choices
 * @property {Record<number, Options>} defaults
 * @property {Record<string, Options>} presets
 * @property {Options} former the value that each later option has in data stored without it
 * @property {number} match_games
 * @property {Record<string, string[]>} cards the kinds of card in each standard deck
 * @property {boolean} secret_hands
 * @property {boolean} conceding_ends_match
 */

/**
 * @typedef {object} Info
 * @property {boolean} private
 * @property {boolean} club
 * @property {boolean} listing whether rooms and players may be shown to all
 * @property {string | null} address
 * @property {{server: string | null}} [site] only on the static site, with the server for play between devices
 * @property {string[]} bots
 * @property {string[]} reactions
 * @property {{name: number, record: number, match: number}} limits
 * @property {Record<string, GameInfo>} games
 */

export {};
