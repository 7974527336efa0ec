/** What a page and a board give each other. */

/** @typedef {import("../i18n.js").Message} Message */
/** @typedef {{code: string, args: Record<string, unknown>}} GameEvent */
/** @typedef {import("../net/types.js").View} View */
/** @typedef {import("../net/learning.js").Played} Played */

/**
 * @typedef {object} State
 * @property {View} view
 * @property {unknown} insights those of the view's game
 * @property {(string | null)[]} names
 * @property {string[]} [kinds] "human" or a bot's name, for each seat
 * @property {(string | null)[]} [notes] a short text by each name, such as a clock
 * @property {boolean} [readOnly]
 * @property {string[]} [held] spots that were picked up beside the board, and that it cannot put down
 */

/**
 * @typedef {object} Settings
 * @property {number} pace multiplies every duration; 0 switches animation off
 * @property {boolean} autoForced
 * @property {boolean} autoClaim
 * @property {boolean} bustChance
 * @property {boolean} [mayTakeBack] the reader can ask for a take-back, so a step that would end that chance waits
 */

/** @typedef {"card" | "flip" | "claim" | "bust" | "horde" | "refuse"} Sound */

/**
 * @typedef {object} Host
 * @property {(move: string) => Promise<unknown>} play rejects with an Error in the reader's words
 * @property {(move: string) => Promise<string>} explain why a move would be refused
 * @property {(topic: string, played: Played) => unknown} openRules at a card's code or the id of a section
 * @property {() => Settings} settings
 * @property {(name: Sound) => unknown} [sound]
 * @property {(spot: string) => unknown} [inspected] the reader has closed the sheet that this spot opened
 */

/**
 * What a tap means when it is no step of a legal move. Several fields may be given.
 * @typedef {object} Reaction
 * @property {string} [attempt] the move that the player seems to want; the host says why it is refused
 * @property {string} [refusal] why not, when the taps spell no move at all
 * @property {{text: string, topic: string}} [about] what a card does, and where its rules are
 * @property {{title: string, content: import("../dom.js").Child}} [dialog]
 * @property {string[]} [path] what is picked up from now on
 */

export {};
