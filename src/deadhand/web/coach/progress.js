/** Which puzzles this browser has solved. The terminal keeps the same shape in a file. */

import { listPuzzles } from "../net/coach.js";
import { load, save } from "../storage.js";

/** @typedef {import("../net/coach.js").Puzzle} Puzzle */
/** @typedef {Puzzle & {number: number}} Listed */

/**
 * @typedef {object} Progress
 * @property {Record<string, number>} solved for each id, the wrong answers before its first solution
 * @property {string[]} days the dates on which that day's puzzle was solved
 */

/** @returns {Progress} */
export function progress() {
  const { solved, days } = load("puzzles", /** @type {Partial<Progress>} */ ({}));
  return { solved: { ...solved }, days: Array.isArray(days) ? days : [] };
}

/**
 * @param {string} id
 * @param {number} slips
 * @param {boolean} isDaily
 */
export function noteSolved(id, slips, isDaily) {
  const { solved, days } = progress();
  save("puzzles", { solved: { [id]: slips, ...solved }, days: isDaily ? [...new Set([...days, dateOf(0)])] : days });
}

/** Days in a row with the daily puzzle solved. Today does not break it before it is over. */
export function streak() {
  const { days } = progress();
  const start = days.includes(dateOf(0)) ? 0 : 1;
  let count = 0;
  while (days.includes(dateOf(start + count))) count += 1;
  return count;
}

/** The local date, as 2030-01-31. @param {number} daysAgo */
export function dateOf(daysAgo) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

/**
 * Every puzzle, numbered within its game, those of earlier collections, and the id of today's.
 * @returns {Promise<{puzzles: Listed[], retired: Puzzle[], daily: string}>}
 */
export async function fetchPuzzles() {
  const { puzzles, retired, daily } = await listPuzzles(dateOf(0));
  const numbered = puzzles.map((puzzle) => ({
    ...puzzle,
    number: puzzles.filter(({ game }) => game === puzzle.game).indexOf(puzzle) + 1,
  }));
  return { puzzles: numbered, retired, daily };
}
