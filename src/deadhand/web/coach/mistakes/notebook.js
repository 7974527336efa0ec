/**
 * The slips of reviewed games, on this device. docs/coach.md describes the format.
 * Every change begins with a fresh read, so that two tabs add to each other.
 */

import { load, save } from "../../storage.js";
import { dateOf } from "../progress.js";

export const MAX_GAMES = 200;
/** Those that keep their position, and so can be set again. The rest only count towards the costs. */
export const MAX_PUZZLES = 400;
export const MAX_SLIPS = 3000;

/**
 * One person's side of one game.
 * @typedef {object} Sitting
 * @property {string} id
 * @property {string} game
 * @property {string} who a name, or "" for the player who gave none
 * @property {number} time of its first review, in milliseconds
 * @property {string[]} slips their ids
 * @property {string} [source] the seat of an entered game, which may yet be mended or go on
 */

/**
 * @typedef {object} Slip
 * @property {string} id
 * @property {string} kind
 * @property {number} loss
 * @property {string} played
 * @property {string} [position]
 * @property {string} [missed] the last date on which it was answered wrongly, or shown
 * @property {true} [solved] never false, so that an older backup cannot take it back
 */

/** @typedef {{games: Sitting[], slips: Map<string, Slip>}} Notebook The latest game comes first. */

/** All that can be read of what is stored. @returns {Notebook} */
export function notebook() {
  const stored = load("mistakes", /** @type {Record<string, any>} */ ({}));
  /**
   * @param {object | undefined} table
   * @param {Record<string, string>} types
   */
  const rows = (table, types) =>
    Object.entries(table ?? {})
      .map(([id, row]) => ({ ...row, id }))
      .filter((row) => Object.entries(types).every(([name, type]) => typeof row[name] === type));
  const games = rows(stored.games, { game: "string", who: "string", time: "number" });
  const slips = rows(stored.slips, { kind: "string", loss: "number", played: "string" });
  return {
    games: games.filter((each) => Array.isArray(each.slips)).toSorted((one, other) => other.time - one.time),
    slips: new Map(slips.map((slip) => [slip.id, slip])),
  };
}

/**
 * Change the notebook, and cut it to its limits: old games go first, and positions of solved slips before others.
 * @param {(book: Notebook) => unknown} edit
 */
function change(edit) {
  const book = notebook();
  edit(book);
  let count = 0;
  const games = book.games.slice(0, MAX_GAMES).filter(({ slips }) => (count += slips.length) <= MAX_SLIPS);
  const slips = slipsOf(book, games);
  const puzzles = slips.filter(({ position }) => position).toSorted((one, other) => +!!one.solved - +!!other.solved);
  for (const slip of puzzles.slice(MAX_PUZZLES)) delete slip.position;
  const table = (/** @type {{id: string}[]} */ rows) => Object.fromEntries(rows.map(({ id, ...row }) => [id, row]));
  save("mistakes", { games: table(games), slips: table(slips) });
}

/**
 * Keep a reviewed game. One that is here already is replaced, and its slips keep their progress.
 * @param {Omit<Sitting, "time" | "slips">} sitting
 * @param {Slip[]} slips
 */
export function keep(sitting, slips) {
  const costliest = slips.toSorted((one, other) => other.loss - one.loss).slice(0, MAX_PUZZLES);
  change((book) => {
    const time = earlier(book, sitting)?.time ?? Date.now();
    const others = book.games.filter((each) => !isSame(each, sitting));
    book.games = [{ ...sitting, time, slips: costliest.map(({ id }) => id) }, ...others];
    for (const slip of costliest) book.slips.set(slip.id, { ...book.slips.get(slip.id), ...slip });
  });
}

/**
 * The same side of the same game, if it is kept already.
 * @param {Notebook} book
 * @param {{id: string, source?: string}} sitting
 */
export function earlier(book, sitting) {
  return book.games.find((each) => isSame(each, sitting));
}

/**
 * @param {{id: string, source?: string}} one
 * @param {{id: string, source?: string}} other
 */
function isSame(one, other) {
  return one.id === other.id || Boolean(one.source && one.source === other.source);
}

/** @param {string} id */
export function forget(id) {
  change((book) => (book.games = book.games.filter((each) => each.id !== id)));
}

/**
 * @param {string[]} ids of games
 * @param {string} who
 */
export function handOver(ids, who) {
  change((book) => (book.games = book.games.map((each) => (ids.includes(each.id) ? { ...each, who } : each))));
}

/** A slip that is missed comes back on the next day. @param {string} id */
export function noteMissed(id) {
  change(({ slips }) => Object.assign(slips.get(id) ?? {}, { missed: dateOf(0) }));
}

/**
 * A right answer solves a slip only if none was wrong or shown on that day, in this visit or in any other.
 * @param {string} id
 * @param {boolean} atFirstTry
 */
export function noteRight(id, atFirstTry) {
  if (!atFirstTry || notebook().slips.get(id)?.missed === dateOf(0)) noteMissed(id);
  else change(({ slips }) => Object.assign(slips.get(id) ?? {}, { solved: true }));
}

/** @param {Slip} slip */
export function isOpen({ position, solved }) {
  return Boolean(position) && !solved;
}

/** @param {Slip} slip */
export function isDue(slip) {
  return isOpen(slip) && slip.missed !== dateOf(0);
}

/**
 * Each slip once, though a game that was played on from another shares its first moves.
 * @param {Notebook} book
 * @param {Sitting[]} games
 */
export function slipsOf({ slips }, games) {
  return [...new Set(games.flatMap((each) => each.slips))].flatMap((id) => slips.get(id) ?? []);
}

/**
 * Each kind of decision with its slips and what they cost in a game on average, the costliest first.
 * @param {Notebook} book
 * @param {Sitting[]} games
 */
export function costs(book, games) {
  const slips = slipsOf(book, games);
  const rows = [...new Set(slips.map(({ kind }) => kind))].map((kind) => {
    const own = slips.filter((slip) => slip.kind === kind);
    return { kind, count: own.length, cost: own.reduce((sum, { loss }) => sum + loss, 0) / games.length };
  });
  return rows.toSorted((one, other) => other.cost - one.cost);
}
