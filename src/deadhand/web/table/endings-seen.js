/** The finished rooms whose ending this browser has shown, so that the front page tells only of the others. */

import { load, save } from "../storage.js";

const KEPT = 300;

const seen = () => load("endings", /** @type {string[]} */ ([]));

/** @param {string} id */
export function hasSeenEnding(id) {
  return seen().includes(id);
}

/** @param {string} id */
export function noteEndingSeen(id) {
  if (!hasSeenEnding(id)) save("endings", [...seen(), id].slice(-KEPT));
}
