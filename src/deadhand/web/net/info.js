/** What the server offers outside rooms: its games, bots and limits, the catalogue, and QR codes. */

import { t } from "../i18n.js";
import { get, post } from "./http.js";

/** @typedef {import("./types.js").Info} Info */

/** @type {Info | undefined} */
let known;

/** It is fetched once. */
export async function serverInfo() {
  return (known ??= await /** @type {Promise<Info>} */ (get("/api/info")));
}

/**
 * One game's part of it. Throws if there is no such game, as when an address is mistyped.
 * @param {Info} info
 * @param {string} game
 */
export function gameInfo(info, game) {
  const found = Object.hasOwn(info.games, game) && info.games[game];
  if (!found) throw new Error(t("web.error.no-page"));
  return found;
}

/**
 * @param {string} language
 * @returns {Promise<Record<string, string>>} each code's template
 */
export function fetchCatalogue(language) {
  return get(`/api/catalogue/${language}`);
}

/**
 * The picture of a QR code, as a data address; null if the server cannot be asked, since the link works without it.
 * @param {string} url
 */
export async function fetchQr(url) {
  /** @type {Promise<{image: string}>} */
  const answer = post("/api/qr", { text: url });
  return (await answer.catch(() => null))?.image ?? null;
}
