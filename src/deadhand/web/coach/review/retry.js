/** Playing on from a position of the review, against a bot. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { createRetry } from "../../net/coach.js";
import { navigate } from "../../router.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { botLevel } from "../../ui/players.js";

const LEVELS = ["easy", "medium", "hard", "master"];

/**
 * @param {import("../../net/coach.js").Review} review
 * @param {number} index the move to make again
 */
export function offerRetry({ room, game_index: game }, index) {
  /** @param {string} bot */
  async function begin(bot) {
    navigate(`/r/${await createRetry(room.id, { game, move: index + 1, bot })}`);
  }

  const choices = LEVELS.map((bot) => button(botLevel(bot), () => begin(bot), { name: bot }));
  openDialog(t("coach.review.retry"), [h("p", {}, t("coach.review.retry-against")), h("div.review-bots", {}, choices)]);
}
