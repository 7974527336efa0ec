/** Games that were played with real cards. Each request carries the whole entry; docs/real-cards.md has the answers. */

import { language, t } from "../i18n.js";
import { readReview } from "./coach.js";
import { base64Of } from "./decks.js";
import { call, get, stream } from "./http.js";

/** @typedef {import("./types.js").Message} Message */

/**
 * @typedef {object} Entry
 * @property {string} game
 * @property {string[]} names one for each player, or ""
 * @property {number} seat
 * @property {import("./types.js").Options} options
 * @property {string[]} hand
 * @property {string[]} moves the record's lines
 */

/**
 * @typedef {object} Next
 * @property {number} seat
 * @property {Message} ask
 * @property {string[]} moves those that begin with no card of the pad
 * @property {Record<string, string[]>} cards each card that may turn up, with its moves
 * @property {{move: string, label: Message}[]} buttons the moves that have no place on the board
 */

/**
 * @typedef {object} Progress
 * @property {string[]} moves the entry's lines, spelled properly and with the usual ones added
 * @property {number} at how many of them lead to this position
 * @property {number} entered the place of the last of these that somebody had to enter
 * @property {Message[]} recent what has happened from there on
 * @property {Message[] | null} line the next one, in words
 * @property {{why: Message, is_gap: boolean, mends: {at: number, line: string, after: Message}[]} | null} snag
 * @property {{line: string, label: Message}[]} instead of the last line, if that was only assumed
 * @property {string[]} pad every kind of card in the game
 * @property {Next | null} next
 */

/** @typedef {Progress & import("./types.js").Position} Followed */

/** Bytes. In base64 it must fit a request. */
const MAX_TEXT = 45_000;

/**
 * None of these changes anything, so none needs a key against repeats.
 * @type {<T>(name: string, body: object) => Promise<T>}
 */
const ask = (name, body) => call("POST", `/api/entries/${name}`, { body, once: true });

/** Whether an entry was refused for what it holds, so that sending it again cannot help. @param {unknown} error */
export function isBadInput(error) {
  return error instanceof Error && "status" in error && [400, 413, 422].includes(Number(error.status));
}

/** @param {string} game @returns {Promise<{size: number, cards: string[]}>} */
export function fetchFirstHand(game) {
  return get(`/api/entries/hands/${game}`);
}

/**
 * @param {Entry} entry
 * @param {number | null} [at]
 * @returns {Promise<Followed>}
 */
export function followEntry(entry, at = null) {
  return ask("position", { entry, at });
}

/**
 * @param {Entry} entry
 * @param {string} move
 * @returns {Promise<{refusal: Message | null}>}
 */
export function checkEntryMove(entry, move) {
  return ask("checks", { entry, move });
}

/** @param {Entry} entry @returns {Promise<{record: string, lines: Message[][], followed: number}>} */
export function listEntry(entry) {
  return ask("record", { entry });
}

/** @param {string | File} source @returns {Promise<{entry: Entry, notice: Message | null}>} */
export async function readEntry(source) {
  if (new Blob([source]).size > MAX_TEXT) throw new Error(t("entry.error.too-large", { limit: MAX_TEXT }));
  const given = typeof source === "string" ? { text: source } : { file: await base64Of(source) };
  return ask("readings", { ...given, language: language() });
}

/** @param {Entry} entry */
export async function fetchEntryReplay(entry) {
  /** @type {import("./types.js").Change[]} */
  const positions = [];
  for (let total = 1; positions.length < total;) {
    /** @type {{total: number, positions: typeof positions}} */
    const page = await ask("replay", { entry, start: positions.length });
    positions.push(...page.positions);
    total = page.total;
  }
  return positions;
}

/**
 * @param {Entry} entry
 * @param {AbortSignal} signal cancels the work
 * @param {(progress: import("./coach.js").Progress) => void} onProgress
 */
export function fetchEntryReview(entry, signal, onProgress) {
  return readReview(stream("/api/entries/review", signal, { entry }), onProgress);
}
