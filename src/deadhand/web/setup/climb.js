/** How "Match me" shows the climb: on the front page, and at a game's ending. */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { navigate } from "../router.js";
import { button } from "../ui/controls.js";
import { TOP_STEP } from "../ui/players.js";
import { climbOf, count, isSummit, playAgain, resultOf, stepNow } from "./matched.js";

const SHOWN = 12;

/**
 * A bar for each of the last steps, beside some words.
 * @param {string} game
 * @param {string} [headline]
 * @param {string} [note]
 */
export function climb(game, headline = t("matched.step", { step: stepNow(game), top: TOP_STEP }), note) {
  const steps = climbOf(game).slice(-SHOWN);
  const bars = steps.map((step) => h("span", { "--height": step / TOP_STEP }));
  return h(
    "div.climb",
    {},
    h("div.climb-bars", { role: "img", "aria-label": t("matched.climb", { steps: steps.join(", ") }) }, bars),
    h("p", {}, h("strong", {}, headline), h("small.soft", {}, note ?? t("matched.how"))),
  );
}

/**
 * Count a room that is over. Answers what its ending shows, or null if it is no game of "Match me".
 * @param {import("../net/types.js").Room} room
 * @param {number[]} mine
 */
export function matchedEnding(room, mine) {
  const counted = count(room, mine);
  if (!counted) return null;
  const { from, to, result } = counted;
  const step = stepNow(room.game);
  const way = to !== step ? "step" : to > from ? "up" : to < from ? "down" : "same";
  const isRetold = result !== resultOf(room, mine);
  const note = isRetold ? t("matched.counted") : isSummit(counted) ? t("matched.summit") : undefined;
  const again = async () => navigate(`/r/${await playAgain(room, mine[0] ?? 0)}`);
  return {
    climb: climb(room.game, t(`matched.${way}`, { step, top: TOP_STEP }), note),
    onward: button(t("matched.next", { step }), again, { icon: "again", kind: "primary", name: "onward" }),
  };
}
