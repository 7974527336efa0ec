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
 * @param {string | null} day the date whose daily puzzle it was when it was opened
 */
export function noteSolved(id, slips, day) {
  const { solved, days } = progress();
  save("puzzles", { solved: { [id]: slips, ...solved }, days: day ? [...new Set([...days, day])] : days });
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
 * Every puzzle, numbered within its game, those of earlier collections, and the id of today's, with the date.
 * @returns {Promise<{puzzles: Listed[], retired: Puzzle[], daily: string, day: string}>}
 */
export async function fetchPuzzles() {
  const day = dateOf(0);
  const { puzzles, retired, daily } = await listPuzzles(day);
  const numbered = puzzles.map((puzzle) => ({
    ...puzzle,
    number: puzzles.filter(({ game }) => game === puzzle.game).indexOf(puzzle) + 1,
  }));
  return { puzzles: numbered, retired, daily, day };
}
