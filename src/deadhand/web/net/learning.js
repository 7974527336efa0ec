/** The rule books and the tutorials. */

import { get, post } from "./http.js";

/** @typedef {import("./types.js").Message} Message */
/** @typedef {import("./types.js").Change} Change */

/** @typedef {{players: number, options: import("./types.js").Options}} Played The rules of one game. */
/** @typedef {{label: Message, cards: string[], covered: number | null}} Row */
/** @typedef {"pile" | "hand" | "brains" | "space"} Shape */
/** @typedef {{shape: Shape, label: Message, count: number, deck: string | null}} Thing */
/** @typedef {"text" | "ruling" | "example" | "picture"} BlockKind */
/** @typedef {{kind: BlockKind, text: Message, rows?: Row[], lines?: Thing[][]}} Block */
/** @typedef {{id: string, title: Message, card: string | null, blocks: Block[]}} Section */
/** @typedef {{game: string, intro: Section[], rules: Section[], strategy: Section[]}} Book */

/** @typedef {{id: string, title: Message, picture: string}} Entry A lesson in the list of contents. */
/** @typedef {{text: Message, shows: string[]}} Words */
/** @typedef {Words & {move: string | null, look: string | null, quiz: boolean, frames: Change[]}} Step */
/** @typedef {{title: Message, start: Change, opening: Change[], steps: Step[], ending: Words}} Script */

/**
 * @param {string} game
 * @param {Played} [played] the game to describe, if not the standard one
 * @returns {Promise<Book>}
 */
export function fetchRules(game, played) {
  const query =
    played && new URLSearchParams({ players: `${played.players}`, options: JSON.stringify(played.options) });
  return get(`/api/rules/${game}${query ? `?${query}` : ""}`);
}

/** @returns {Promise<Record<string, Entry[]>>} each game's lessons, in order */
export function fetchCourses() {
  return get("/api/lessons");
}

/**
 * @param {string} game
 * @param {string} id
 * @returns {Promise<Script>}
 */
export function fetchLesson(game, id) {
  return get(`/api/lessons/${game}/${id}`);
}

/**
 * Why the rules would refuse a move at one step of a lesson.
 * @param {string} game
 * @param {string} id
 * @param {{step: number, move: string}} attempt
 * @returns {Promise<{refusal: Message | null}>}
 */
export function checkLessonMove(game, id, attempt) {
  return post(`/api/lessons/${game}/${id}/checks`, attempt);
}
