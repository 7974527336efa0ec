/** An evening's event, as docs/events.md describes it. Every change is answered with the event's state. */

import { call, get, post } from "./http.js";
import { introduce } from "./player.js";
import { ServerSocket } from "./socket.js";

/** @typedef {(number | null)[]} Places for each seat its place from 1; null for someone who did not play to the end */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} code
 * @property {string} name
 * @property {string} game
 * @property {"gathering" | "playing" | "over"} status
 * @property {"round-robin" | "swiss"} system
 * @property {number} round
 * @property {number} planned
 * @property {number} present
 */

/**
 * @typedef {object} Standing
 * @property {number} entrant
 * @property {string | null} name
 * @property {boolean} present
 * @property {boolean} phone
 * @property {boolean} organiser
 * @property {number} place
 * @property {number} points
 * @property {number} opponents
 * @property {number} direct
 * @property {number} wins
 */

/**
 * @typedef {object} Table
 * @property {number[]} seats
 * @property {string | null} room
 * @property {Places | null} places
 * @property {"played" | "reported" | "organiser" | null} source
 * @property {{by: number, places: Places}[]} reports
 */

/**
 * @typedef {object} Own
 * @property {boolean} organiser
 * @property {number | null} entrant
 * @property {boolean} present
 * @property {number} round
 * @property {boolean} over
 * @property {number | null} table
 * @property {string | null} room
 */

/**
 * @typedef {object} Details
 * @property {number} revision
 * @property {import("./types.js").Options} options
 * @property {import("./types.js").Clock | null} clock
 * @property {boolean} real_cards
 * @property {boolean} rated
 * @property {boolean} open
 * @property {number | null} length
 * @property {Standing[]} standings
 * @property {{tables: Table[], byes: number[]}[]} rounds
 * @property {Own} you
 */

/** @typedef {Summary & Details} State */

/** @param {object} terms */
export async function createEvent(terms) {
  await introduce();
  return /** @type {Promise<State>} */ (post("/api/events", terms));
}

export async function myEvents() {
  await introduce();
  return (await /** @type {Promise<{events: Summary[]}>} */ (get("/api/events"))).events;
}

/** @param {string} name an id or a code */
export async function fetchEvent(name) {
  await introduce();
  return /** @type {Promise<State>} */ (get(`/api/events/${name}`));
}

/**
 * @param {string} id
 * @param {string} method
 * @param {string} path after the event's own
 * @param {object} [body]
 * @returns {Promise<State>}
 */
export function changeEvent(id, method, path, body) {
  return call(method, `/api/events/${id}${path}`, { body });
}

/**
 * @param {string} id
 * @param {string} language
 */
export function csvAddress(id, language) {
  return `/api/events/${id}/standings.csv?language=${language}`;
}

/**
 * Hear an event's state, now and after each change. A `brief` one has only `you`.
 * @param {string} id
 * @param {boolean} brief
 * @param {{state: (state: State) => void, lost?: () => void, gone: () => void}} listener
 * @param {AbortSignal} signal
 */
export function watchEvent(id, brief, { state, lost = () => {}, gone }, signal) {
  const news = (/** @type {any} */ frame) => frame.type === "state" && state(frame);
  return new ServerSocket(`/api/events/${id}/socket`, { brief }, { news, lost, gone }, signal);
}
