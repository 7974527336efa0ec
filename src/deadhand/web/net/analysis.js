/** What the editor and the analysis board ask. docs/analysis.md describes the answers. */

import { failure, post, stream } from "./http.js";

/** @typedef {import("./types.js").Message} Message */

/**
 * The part of a position's data that all games share. It has the shape of a view, and need not be possible.
 * @typedef {object} Draft
 * @property {string} game
 * @property {number} players
 * @property {import("./types.js").Options} options
 * @property {number | null} seat
 * @property {number | null} to_act
 * @property {string} [step]
 * @property {number[]} winners
 */

/**
 * Moves that are the same in effect. Groups that the search cannot tell apart share a rank.
 * @typedef {object} Group
 * @property {{move: string, label: Message}[]} moves
 * @property {number} rank
 * @property {number} percent
 * @property {number} loss
 * @property {Message[]} reasons
 */

/** @typedef {{depth: number, deepest: number, groups: Group[] | null}} Ranking No groups while the bot compiles. */
/** @typedef {{position: string, moves: string[], seed: number, bot: string | null}} Line */

/**
 * @typedef {object} Reached
 * @property {string[]} moves
 * @property {number[]} seats who made each
 * @property {boolean} moved whether this answer has added one
 * @property {Message | null} refusal
 * @property {string} position the text of the view
 * @property {string} own_position the same moment, with no hand but that of the first position
 * @property {boolean} made_up whether the hand on show comes from the seed
 */

/**
 * @typedef {{type: "start" | "warming" | "done"} | {type: "ranking"} & Ranking | {type: "error", error: Message}
 * } RankingEvent
 */

/** @typedef {import("./types.js").Change & Reached} Stop The board at the end of a line. */

/**
 * @param {string} position
 * @returns {Promise<{draft: Draft | null, refusal: Message | null}>} no draft if the text cannot be read
 */
export function checkPosition(position) {
  return post("/api/analysis/positions", { position });
}

/**
 * @param {string} position
 * @returns {Promise<Ranking>}
 */
export function fetchRanking(position) {
  return post("/api/analysis/rankings", { position });
}

/**
 * Ever deeper rankings.
 * @param {string} position
 * @param {number} depth the first one wanted
 * @param {AbortSignal} signal stops the work
 * @returns {AsyncGenerator<Ranking>}
 */
export async function* deeperRankings(position, depth, signal) {
  /** @type {AsyncGenerator<RankingEvent>} */
  const events = stream(`/api/analysis/rankings?${new URLSearchParams({ position, depth: `${depth}` })}`, signal);
  for await (const event of events) {
    if (event.type === "error") throw failure(event.error);
    if (event.type === "done") return;
    if (event.type === "ranking") yield event;
  }
  throw failure();
}

/**
 * @param {Line} line
 * @param {string} [move] one more; without it, the line's bot makes one if it is to act
 * @returns {Promise<Stop>}
 */
export function followLine(line, move) {
  return post("/api/analysis/lines", { ...line, move });
}
