/** Having an owner's deck read. */

import { post } from "./http.js";

/** @typedef {import("../i18n.js").Message} Message */
/** @typedef {{deck: Record<string, number>, summary: Message, notice: Message | null}} Read */

/** A small file, as a request carries it. @param {File} file */
export async function base64Of(file) {
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {string} game
 * @param {{text: string} | {file: string, language: string, encoding: string | null}} source a file is in base64
 * @returns {Promise<Read>}
 */
export function readDeck(game, source) {
  return post(`/api/decks/${game}`, source);
}
