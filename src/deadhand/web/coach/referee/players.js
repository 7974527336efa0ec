/** Choosing how many play. */

import { t } from "../../i18n.js";
import { gameInfo, serverInfo } from "../../net/info.js";
import { segmented } from "../../ui/controls.js";

/** The numbers of players that a game allows. @param {string} game @returns {Promise<number[]>} */
export async function playerCounts(game) {
  return gameInfo(await serverInfo(), game).players;
}

/**
 * @param {number[]} counts
 * @param {number} count
 * @param {(count: number) => unknown} onChange
 */
export function choosePlayers(counts, count, onChange) {
  /** @type {[number, string][]} */
  const choices = counts.map((each) => [each, String(each)]);
  return segmented(t("referee.players"), choices, count, onChange);
}
