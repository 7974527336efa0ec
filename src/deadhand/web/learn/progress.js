/** Which lessons this browser has finished. */

import { load, save } from "../storage.js";

/** @typedef {import("../net/learning.js").Entry} Entry */

/** @returns {string[]} each as "game/lesson" */
function finished() {
  return load("lessons", []);
}

/**
 * @param {string} game
 * @param {string} id
 */
export function isFinished(game, id) {
  return finished().includes(`${game}/${id}`);
}

/**
 * @param {string} game
 * @param {string} id
 */
export function markFinished(game, id) {
  if (!isFinished(game, id)) save("lessons", [...finished(), `${game}/${id}`]);
}

/**
 * The first lesson that is still to do.
 * @param {string} game
 * @param {Entry[]} course
 */
export function nextLesson(game, course) {
  return course.find(({ id }) => !isFinished(game, id));
}
