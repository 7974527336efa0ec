/** How a game of Troublez was won. */

import { t } from "../../i18n.js";

/**
 * @param {import("./types.js").View} view
 * @param {number} seat
 */
export function standing({ hordes, stocks, scores }, seat) {
  const words = t("web.ending.zombies", { hordes: hordes[seat], left: stocks[seat]?.flat().length });
  return { words, share: (scores[seat] ?? 0) / Math.max(...scores, 1) };
}
