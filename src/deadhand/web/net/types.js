/** The shapes of the server's answers, as docs/http.md gives them. */

/** @typedef {import("../i18n.js").Message} Message */
/** @typedef {{seat: number | null, token: string}} Key A null seat is the host of a room of bots. */
/** @typedef {{kind: string, name: string | null, open: boolean}} Seat */
/** @typedef {{seconds: number, increment?: number, per_turn?: boolean}} Clock */
/** @typedef {{kind: "undo" | "next" | "rematch", by: number, agreed: number[]}} Offer */
/** @typedef {Record<string, any>} Options */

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
 * @property {number[]} winners
 * @property {Offer | null} offer
 * @property {string | null} rematch
 * @property {Clock | null} clock
 * @property {number} updated
 */

/** @typedef {{connected: number[], spectators: number, stand_ins: Record<string, string>}} Presence */
/** @typedef {{left: (number | null)[], running: number | null}} Clocks */
/** @typedef {RoomFacts & Presence & {clocks: Clocks | null, can_undo: boolean}} Room */
/** @typedef {RoomFacts & {mine: number[]}} Summary */

/**
 * A state as the socket sends it.
 * @typedef {object} Frame
 * @property {number} version
 * @property {number} revision
 * @property {number | null} seat
 * @property {any} view
 * @property {any} insights
 * @property {Room} room
 * @property {boolean} reset
 * @property {Message[]} events
 * @property {Message[]} notices
 */

/**
 * @typedef {object} GameInfo
 * @property {number[]} players
 * @property {Record<number, Record<string, any[]>>} choices
 * @property {Record<number, Options>} defaults
 * @property {Record<string, Options>} presets
 * @property {number} match_games
 * @property {boolean} secret_hands
 */

/**
 * @typedef {object} Info
 * @property {boolean} private
 * @property {string | null} address
 * @property {string[]} bots
 * @property {string[]} reactions
 * @property {{name: number, record: number, match: number}} limits
 * @property {Record<string, GameInfo>} games
 */

export {};
