/** The shapes of Lawn's view and insights; games/lawn/view.py and insights.py make them. */

/** @typedef {import("../types.js").Message} Message */
/** @typedef {{cards: string[], scenes: string[]}} Side */
/** @typedef {{owner: number | null, need: number, fog: boolean, sides: Side[]}} Lane */
/** @typedef {{formation: string, total: number, cards: string[]}} Hope */

/**
 * @typedef {object} Details
 * @property {{specials: boolean}} options
 * @property {string} step
 * @property {Lane[]} lanes
 * @property {string[]} hand
 * @property {{troops: number, specials: number}[]} hands
 * @property {Record<string, number>} decks
 * @property {string[]} discards
 * @property {number[]} specials_played
 * @property {Record<string, string[]>} known_tops
 * @property {string[]} known_in_rival_hand
 */

/**
 * @typedef {object} Outlook
 * @property {string | null} formation
 * @property {number | null} total
 * @property {Hope[]} can_become
 * @property {{claim: boolean, reason: Message, counter: string[] | null} | null} proof
 */

/**
 * @typedef {object} Insights
 * @property {Outlook[][]} lanes
 * @property {string[]} face_up
 * @property {number} brains_to_win
 * @property {number[]} winning_lanes
 * @property {boolean[]} may_play_special
 * @property {Message | null} warning
 */

/** @typedef {{seat: number, card: string, lane: number, deck: string}} EventArgs Each event has some of these. */
/** @typedef {import("../types.js").View & Details} View */
/** @typedef {import("../scene.js").Scene<View, Insights>} Scene */

export {};
