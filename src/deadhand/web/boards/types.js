/** What a page and a board give each other, and what a game must provide to have a board. */

/** @typedef {import("../i18n.js").Message} Message */
/** @typedef {{code: string, args: Record<string, any>}} GameEvent */

/**
 * The part of `view.to_dict()` that all games share.
 * @typedef {object} View
 * @property {string} game
 * @property {number | null} seat
 * @property {number} players
 * @property {Record<string, any>} options
 * @property {number | null} to_act
 * @property {boolean} is_over
 * @property {string[]} legal_moves
 * @property {number[]} winners
 * @property {number[]} scores
 * @property {Message} prompt
 */

/**
 * @typedef {object} State
 * @property {any} view
 * @property {any} insights
 * @property {(string | null)[]} names
 * @property {string[]} [kinds] "human" or a bot's name, for each seat
 * @property {(string | null)[]} [notes] a short text by each name, such as a clock
 * @property {boolean} [readOnly]
 */

/**
 * @typedef {object} Settings
 * @property {number} pace multiplies every duration; 0 switches animation off
 * @property {boolean} autoForced
 * @property {boolean} autoClaim
 * @property {boolean} bustChance
 */

/**
 * @typedef {object} Host
 * @property {(move: string) => Promise<unknown>} play rejects with an Error in the reader's words
 * @property {(move: string) => Promise<string>} explain why a move would be refused
 * @property {(topic: string) => unknown} openRules a card's code or the id of a section of the rules
 * @property {() => Settings} settings
 * @property {(name: any) => unknown} [sound] "card", "flip", "claim", "bust", "horde" or "refuse"
 * @property {(spot: string) => unknown} [inspected] the reader has closed the sheet that this spot opened
 */

/** @typedef {import("./board.js").Board} Board */

/**
 * What a tap means when it is no step of a legal move. Several fields may be given.
 * @typedef {object} Reaction
 * @property {string} [attempt] the move that the player seems to want; the host says why it is refused
 * @property {string} [refusal] why not, when the taps spell no move at all
 * @property {{text: string, topic: string}} [about] what a card does, and where its rules are
 * @property {{title: string, content: import("../dom.js").Child}} [sheet]
 * @property {string[]} [path] what is picked up from now on
 */

/**
 * A game's board. Everything that can be tapped is a *spot* with a name such as "hand:G7" or "lane:3",
 * and every move is a short *path* of spots. So a layout knows how moves are spelled, but no rules.
 * @typedef {object} Layout
 * @property {(scene: any) => import("../dom.js").Child} draw
 * @property {(move: string, view: any) => string[]} pathOf
 * @property {(spot: string, scene: any) => Reaction} react
 * @property {(digit: number, scene: any) => string} shortcut the spot that a number key taps
 * @property {(view: any, settings: Settings) => string | undefined} automatic a move that may play itself
 * @property {(event: GameEvent, acting: boolean) => Message} [caption] what to say in place of the event's own
 *   words, while it is acted out or afterwards
 * @property {(event: GameEvent, motion: import("./motion.js").Motion, scene: any) => Promise<void>} animate
 */

export {};
