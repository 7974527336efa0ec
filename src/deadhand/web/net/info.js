/** What the server offers: its games, bots and limits. Fetched once. */

import { t } from "../i18n.js";
import { get } from "./api.js";

/** @type {import("./types.js").Info | undefined} */
let known;

/** @returns {Promise<import("./types.js").Info>} */
export async function serverInfo() {
  return (known ??= await get("/api/info"));
}

/**
 * One game's part of it. Throws if there is no such game, as when an address is mistyped.
 * @param {import("./types.js").Info} info
 * @param {string} game
 */
export function gameInfo(info, game) {
  const found = Object.hasOwn(info.games, game) && info.games[game];
  if (!found) throw new Error(t("web.error.no-page"));
  return found;
}
