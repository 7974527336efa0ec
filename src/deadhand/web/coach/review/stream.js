/** Reading a review as the server works it out. docs/coach.md describes the events. */

import { ApiError } from "../../net/api.js";

/** @typedef {import("../hint.js").Hint} Hint */
/** @typedef {{done: number, total: number, warming: boolean}} Progress */

/**
 * One move. Only a decision has `played`, and the picture of the board before it.
 * @typedef {object} Move
 * @property {number} index
 * @property {number} seat
 * @property {string} grade
 * @property {number} loss
 * @property {boolean} missed_win
 * @property {Hint} [played]
 * @property {Hint | null} [better]
 * @property {any} [view]
 * @property {any} [insights]
 */

/** @typedef {{loss: number, gifts: number, luck: number, grades: Record<string, number>, chances: number[]}} Account */
/** @typedef {{index: number, seat: number, cause: "luck" | "decision", swing: number}} TurningPoint */

/**
 * `view` and `insights` are those of the end.
 * @typedef {object} Review
 * @property {import("../../net/types.js").Summary} room
 * @property {number} game_index
 * @property {Move[]} moves
 * @property {Account[]} seats
 * @property {TurningPoint[]} turning_points
 * @property {any} view
 * @property {any} insights
 */

const UNREACHABLE = { code: "web.error.unreachable" };

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Review>}
 */
export async function fetchReview(path, signal, onProgress) {
  /** @type {Move[]} */
  const moves = [];
  let start = { total: 0 };
  for await (const event of events(path, signal)) {
    if (event.type === "error") throw new ApiError(503, event.error);
    if (event.type === "review") return { ...start, ...event, moves };
    if (event.type === "start") start = event;
    if (event.type === "move") moves.push(event);
    onProgress({ done: moves.length, total: start.total, warming: event.type === "warming" });
  }
  throw new ApiError(0, UNREACHABLE);
}

/**
 * EventSource would hide why a request was refused, and would start again when the stream ends.
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function* events(path, signal) {
  const broken = () => Promise.reject(new ApiError(0, UNREACHABLE));
  const response = await fetch(path, { signal }).catch(broken);
  if (!response.ok || !response.body) {
    throw new ApiError(response.status, (await response.json().catch(broken)).error ?? UNREACHABLE);
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (;;) {
    const { done, value } = await reader.read().catch(broken);
    if (done) return;
    const blocks = (pending + value).split("\n\n");
    pending = blocks.pop() ?? "";
    yield* blocks.map((block) => JSON.parse(block.slice("data: ".length)));
  }
}
