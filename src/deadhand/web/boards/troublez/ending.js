/** How a game of Troublez was won. */

import { t } from "../../i18n.js";

/**
 * @param {import("./types.js").View} view
 * @param {number} seat
 * @param {import("./types.js").Insights} insights whose tally counts the hordes that `final_hordes` forms at the end
 */
export function standing({ scores }, seat, { tally }) {
  const words = t("web.ending.zombies", { hordes: tally[seat]?.hordes, left: tally[seat]?.zombies });
  return { words, share: (scores[seat] ?? 0) / Math.max(...scores, 1) };
}
