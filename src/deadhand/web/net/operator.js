/** What the server's operator asks of a player, and has to tell them. */

import { IS_SITE } from "../address.js";
import { say } from "../i18n.js";
import { post } from "./http.js";
import { introduce } from "./player.js";

export { onWordNeeded } from "./http.js";

/** The server remembers a right word for the player, on all their devices. @param {string} word */
export async function giveWord(word) {
  await introduce();
  await post("/api/player/word", { word });
}

/**
 * What the operator has done to the player's games or name, each told once; or to one room.
 * It is empty if the server cannot be asked.
 * @param {string} [room]
 */
export async function operatorNotices(room) {
  if (IS_SITE) return [];
  /** @type {Promise<{notices: import("../i18n.js").Message[]}>} */
  const answer = introduce().then(() => post("/api/player/notices", { room }));
  return ((await answer.catch(() => null))?.notices ?? []).map((notice) => say(notice));
}
