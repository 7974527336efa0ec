/** The shapes of Troublez's view and insights; games/troublez/view.py and insights.py make them. */

/** @typedef {"left" | "right"} End */
/** @typedef {{cards: string[], covered: number | null}} Row */
/** @typedef {{ready: string[], short_of_four: number[], short_of_run: number[]}} Nearness */

/**
 * @typedef {object} Details
 * @property {{deck: Record<string, number>}} options
 * @property {string} step
 * @property {number} active
 * @property {Row[]} rows
 * @property {string | null} flipped
 * @property {string[]} effects
 * @property {string[][][]} stocks
 * @property {number[]} hordes
 * @property {Record<string, number>} deck
 * @property {Record<string, number>} discards
 * @property {number} passes_left
 */

/**
 * @typedef {object} Insights
 * @property {(import("../types.js").Message | null)[]} misfits
 * @property {(End | null)[]} ends where the flipped card would land in each row
 * @property {{cards: Record<string, number>, bad: number, of: number} | null} bust
 * @property {Nearness[]} stocks
 * @property {{hordes: number, zombies: number}[]} tally what each score is made of
 * @property {number} deck_size
 * @property {number} discards_size
 * @property {number} passes
 */

/**
 * Each event has some of these.
 * @typedef {object} EventArgs
 * @property {number} seat
 * @property {string} card
 * @property {number} row
 * @property {End} end
 * @property {number} number
 * @property {number} victim
 * @property {number[]} victims
 * @property {import("../types.js").Message[]} why for each row, why a card busts
 */

/** @typedef {import("../types.js").View & Details} View */
/** @typedef {import("../scene.js").Scene<View, Insights>} Scene */

export {};
