/** What a game's folder provides. Shared code knows no more of a game than this. */

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").GameEvent} GameEvent */
/** @typedef {import("./types.js").Message} Message */
/** @typedef {import("../dom.js").Child} Child */

/**
 * What the folder's index.js exports. The front page loads it, so all that is large comes through a function.
 * @typedef {object} GameBoard
 * @property {import("../art/art.js").CardDesign} cards
 * @property {string} emblem the picture that stands for the game
 * @property {string} teacher the picture of whoever gives its lessons
 * @property {{cards: string[], ground: string, ink?: string}} tile on the front page: five cards, and CSS colours
 * @property {() => Promise<{layout: Layout}>} layout styled by the folder's layout.css
 * @property {Record<string, () => Promise<RefereePage>>} referee the usual one first; styled by referee/pages.css
 * @property {Record<string, () => Promise<unknown>>} parts its share of other pages, each styled by <name>/part.css
 */

/** @typedef {{query: URLSearchParams, signal: AbortSignal}} RefereeVisit */
/** @typedef {{mount: (root: HTMLElement, game: string, visit: RefereeVisit) => unknown}} RefereePage */

/**
 * A game on the table. Everything that can be tapped is a *spot* with a name such as "hand:G7" or "lane:3",
 * and every move is a short *path* of spots. So a layout knows how moves are spelled, but no rules.
 *
 * - `react` says what a tap means when it is no step of a legal move; `shortcut` is the spot that a number key taps.
 * - `automatic` is a move that may play itself.
 * - `caption` is what to say in place of an event's own words, while it is acted out or afterwards.
 * - `ending` pictures how a finished game was won, and `standing` says where one seat's score came from.
 * - `puzzleSpot` is what to point at in a puzzle, and `puzzleReasons` the events that explain a right answer.
 * @template {View} [V=View]
 * @template [I=unknown] the game's insights
 * @typedef {{
 *   draw(scene: import("./scene.js").Scene<V, I>): Child,
 *   pathOf(move: string, view: V): string[],
 *   react(spot: string, scene: import("./scene.js").Scene<V, I>): import("./types.js").Reaction,
 *   shortcut(digit: number, scene: import("./scene.js").Scene<V, I>): string,
 *   automatic(view: V, settings: import("./types.js").Settings): string | undefined,
 *   animate(event: GameEvent, motion: import("./motion.js").Motion, scene: import("./scene.js").Scene<V, I>): unknown,
 *   caption?(event: GameEvent, acting: boolean): Message,
 *   ending?(view: V, insights: I): import("../dom.js").Drawing,
 *   standing(view: V, seat: number, insights: I): {words: string, share?: number},
 *   puzzleSpot?(kind: string, about: string[]): string | null,
 *   puzzleReasons?(events: Message[]): Message[],
 * }} Layout
 */

export {};
