/** What the coach is asked: hints, odds, reviews, puzzles and the referee. docs/coach.md describes the answers. */

import { failure, get, post, stream } from "./http.js";
import { postAsPlayer } from "./rooms.js";

/** @typedef {import("./types.js").Message} Message */
/** @typedef {import("./types.js").Position} Position */

// Hints and odds

/** @typedef {{chance: number, percent: number}} Odds */
/** @typedef {Odds & {move: string, label: Message, reasons: Message[]}} Hint */

/**
 * Both are null while the bot compiles: ask again.
 * @typedef {object} Advice
 * @property {{version: number, hints: Hint[] | null}} hint
 * @property {{version: number, legend: Message, odds: Record<string, Odds> | null}} odds
 */

/**
 * @template {keyof Advice} K
 * @param {K} kind
 * @param {string} room
 * @param {string | null} token of the seat that asks
 * @returns {Promise<Advice[K]>}
 */
export function fetchAdvice(kind, room, token) {
  return get(`/api/rooms/${room}/${kind}`, { token });
}

// Reviews

/**
 * One move. Only a decision has `played`, and the position before it.
 * @typedef {object} Move
 * @property {number} index
 * @property {number} seat
 * @property {string} grade
 * @property {number} loss
 * @property {boolean} missed_win
 * @property {{id: string, kind: string, position: string, played: string} | null} slip for setting it again
 * @property {Hint} [played]
 * @property {Hint | null} [better]
 * @property {Position["view"]} [view]
 * @property {Position["insights"]} [insights]
 */

/** @typedef {{loss: number, gifts: number, luck: number, grades: Record<string, number>, chances: number[]}} Account */
/** @typedef {{index: number, seat: number, cause: "luck" | "decision", swing: number}} TurningPoint */
/** @typedef {Position & {room: import("./types.js").Summary, game_index: number}} Reviewed The game at its end. */
/** @typedef {{keys: (string | null)[], witness: number | null}} Whose Each seat's game, and whose record it is. */
/** @typedef {Reviewed & Whose & {moves: Move[], seats: (Account | null)[], turning_points: TurningPoint[]}} Review */
/** @typedef {{done: number, total: number, warming: boolean}} Progress */

/**
 * @typedef {{type: "start", total: number} | {type: "warming"} | {type: "move"} & Move | {type: "review"} & Review
 *   | {type: "error", error: Message}} ReviewEvent
 */

/**
 * Read a review as it is worked out.
 * @param {string} room
 * @param {number | null} game of the match, from 0; null for the last
 * @param {AbortSignal} signal cancels the work
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Review>}
 */
export function fetchReview(room, game, signal, onProgress) {
  return readReview(stream(`/api/rooms/${room}/review${game === null ? "" : `?game=${game}`}`, signal), onProgress);
}

/**
 * @param {AsyncGenerator<ReviewEvent>} events
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Review>}
 */
export async function readReview(events, onProgress) {
  /** @type {Move[]} */
  const moves = [];
  let start = { total: 0 };
  for await (const event of events) {
    if (event.type === "error") throw failure(event.error);
    if (event.type === "review") return { ...start, ...event, moves };
    if (event.type === "start") start = event;
    if (event.type === "move") moves.push(event);
    onProgress({ done: moves.length, total: start.total, warming: event.type === "warming" });
  }
  throw failure();
}

/**
 * Make a room that plays on from a position of a finished game. Answers its id.
 * @param {string} room
 * @param {{game: number, move: number, bot: string}} from `game` counts from 0, and `move` from 1
 */
export async function createRetry(room, from) {
  /** @type {import("./types.js").NewRoom} */
  const { id } = await postAsPlayer(`/api/rooms/${room}/retries`, from);
  return id;
}

// Puzzles

/** @typedef {{id: string, game: string, kind: string, level: number}} Puzzle */
/** @typedef {{answer: string, label: Message}} Choice */

/**
 * @typedef {object} AttemptFacts
 * @property {string} position the view's text
 * @property {boolean} solved
 * @property {Message} task
 * @property {string[]} about what a quiz asks about: a lane, or some cards
 * @property {Choice[]} choices empty if the answer is a move
 * @property {string[]} deck the cards left, if the solver is told them
 * @property {{right: boolean, comment: Message, events: Message[]} | null} feedback on a new answer
 * @property {Message | null} refusal of a new answer that is no legal move or choice
 * @property {Choice | null} revealed
 */

/** @typedef {Position & AttemptFacts} Attempt */

/**
 * @param {string} day such as 2030-01-31
 * @returns {Promise<{puzzles: Puzzle[], retired: Puzzle[], daily: string}>} a retired one is no longer offered
 */
export function listPuzzles(day) {
  return get(`/api/puzzles?day=${day}`);
}

/**
 * @param {string} id
 * @param {{answers: string[], answer?: string, reveal?: boolean}} attempt the right answers so far, and what is new
 * @returns {Promise<Attempt>}
 */
export function attemptPuzzle(id, attempt) {
  return post(`/api/puzzles/${id}`, attempt);
}

/**
 * While `warming`, nothing is judged or revealed: ask again.
 * @param {{position: string, played: string, answer?: string, reveal?: boolean}} attempt
 * @returns {Promise<Attempt & {warming: boolean}>}
 */
export function attemptMistake(attempt) {
  return post("/api/puzzles/mistakes/attempts", attempt);
}

// The referee

/**
 * Each game's folder under boards/ has the types of its own tools' answers.
 * @template T
 * @param {string} tool
 * @param {URLSearchParams} position
 * @returns {Promise<T>}
 */
export function askReferee(tool, position) {
  return get(`/api/referee/${tool}?${position}`);
}

/**
 * A game's rules on one page.
 * @param {string} game
 * @returns {Promise<{sections: {title: Message, lines: {text: Message, cards: string[]}[]}[]}>}
 */
export function fetchAid(game) {
  return get(`/api/referee/aids/${game}`);
}
