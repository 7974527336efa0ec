/** Playing on from a position of the review, against a bot. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { post } from "../../net/api.js";
import { rememberKeys } from "../../net/tokens.js";
import { navigate } from "../../router.js";
import { botLevel } from "../../ui/players.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";

const LEVELS = ["easy", "medium", "hard", "master"];

/**
 * @param {import("./stream.js").Review} review
 * @param {number} index the move to make again
 */
export function offerRetry({ room, game_index: game }, index) {
  /** @param {string} bot */
  async function begin(bot) {
    const { id, keys } = await post(`/api/rooms/${room.id}/retries`, { game, move: index + 1, bot });
    rememberKeys(id, keys);
    navigate(`/r/${id}`);
  }

  const choices = LEVELS.map((bot) => button(botLevel(bot), () => begin(bot), { name: bot }));
  openDialog(t("coach.review.retry"), [h("p", {}, t("coach.review.retry-against")), h("div.review-bots", {}, choices)]);
}
