/** A new game while it is being set up. The last one of each kind is remembered. */

import { load, save } from "../storage.js";
import { houseRules, sameValue } from "./describe.js";

/** @typedef {import("../net/types.js").GameInfo} GameInfo */
/** @typedef {import("../net/types.js").Options} Options */

/**
 * @typedef {object} Draft
 * @property {{kind: string, name: string}[]} seats a kind is "here", "friend" or a bot's name
 * @property {Options} options those that the reader has set; `first` may be "random"
 * @property {number} games
 * @property {import("../net/types.js").Clock | null} clock
 * @property {boolean} listed
 * @property {boolean} hints
 * @property {boolean} takeover
 * @property {boolean} [rated] it holds only while the rest `mayBeRated`
 */

export const PEOPLE = ["here", "friend"];

/**
 * The last set-up of a game, as far as it still makes sense, or else a plain one.
 * @param {string} game
 * @param {GameInfo} rules
 * @param {string[]} bots
 * @returns {Draft}
 */
export function lastDraft(game, rules, bots) {
  const plain = { seats: [seatOf("here"), seatOf("medium")], options: {}, games: 1, clock: null };
  const draft = { ...plain, listed: false, hints: false, takeover: false, ...load(`setup.${game}`, {}) };
  const known = (/** @type {{kind?: string} | null} */ seat) => [...PEOPLE, ...bots].includes(seat?.kind ?? "");
  const sound = Array.isArray(draft.seats) && rules.players.includes(draft.seats.length) && draft.seats.every(known);
  return sound && draft.options ? draft : { ...draft, ...plain };
}

/**
 * @param {string} game
 * @param {Draft} draft
 */
export function keepDraft(game, draft) {
  save(`setup.${game}`, draft);
}

/** @param {string} kind */
export function seatOf(kind) {
  return { kind, name: "" };
}

/**
 * The seats for another number of players. New ones are like the last, so that a party of friends stays one.
 * @param {Draft["seats"]} seats
 * @param {number} count
 */
export function resized(seats, count) {
  return Array.from({ length: count }, (_, place) => seats[place] ?? seatOf(seats.at(-1)?.kind ?? "medium"));
}

/**
 * Every option's value. One that does not exist for this number of players falls back to its default.
 * @param {GameInfo} rules
 * @param {number} players
 * @param {Options} wanted
 * @returns {Options}
 */
export function settled(rules, players, wanted) {
  const values = Object.entries(rules.defaults[players] ?? {}).map(([name, usual]) => {
    const value = wanted[name] ?? usual;
    const allowed = rules.choices[players]?.[name]?.includes(value) ?? typeof value === typeof usual;
    return [name, allowed ? value : usual];
  });
  return Object.fromEntries(values);
}

/**
 * The first preset that gives the draft's rules, whoever starts.
 * @param {GameInfo} rules
 * @param {Draft} draft
 */
export function presetOf(rules, { seats, options }) {
  const mine = settled(rules, seats.length, options);
  const gives = (/** @type {Options} */ preset) =>
    Object.entries(settled(rules, seats.length, preset)).every(
      ([name, value]) => name === "first" || sameValue(value, mine[name]),
    );
  return Object.entries(rules.presets).find(([, preset]) => gives(preset))?.[0];
}

/**
 * Whether it is a game by the standard rules between people, each on a device of their own.
 * @param {string} game
 * @param {GameInfo} rules
 * @param {Draft} draft
 */
export function mayBeRated(game, rules, { seats, options }) {
  const count = (/** @type {string} */ wanted) => seats.filter(({ kind }) => kind === wanted).length;
  const played = { players: seats.length, options: settled(rules, seats.length, options) };
  return count("here") === 1 && count("friend") === seats.length - 1 && !houseRules(game, rules, played).length;
}

/**
 * The body of `POST /api/rooms`.
 * @param {string} game
 * @param {GameInfo} rules
 * @param {Draft} draft
 */
export function requestOf(game, rules, draft) {
  const { seats, options, games, clock, listed, hints, takeover } = draft;
  const invites = seats.some(({ kind }) => kind === "friend");
  const chosen = settled(rules, seats.length, options);
  if (options.first === "random") chosen.first = Math.floor(Math.random() * seats.length);
  return {
    game,
    seats: seats.map(({ kind }) => (PEOPLE.includes(kind) ? "human" : kind)),
    options: chosen,
    games,
    clock,
    listed: listed && invites,
    hints,
    takeover: Boolean(takeover) && invites,
    ...(draft.rated && mayBeRated(game, rules, draft) && { rated: true, hints: false, takeover: false }),
  };
}
