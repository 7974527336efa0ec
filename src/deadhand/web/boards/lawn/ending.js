/** How a game of Lawn was won. */

import { cardFace, picture } from "../../art/art.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";

/**
 * The nine brains in their eaters' colours, and under the deciding ones the cards that took them.
 * @param {import("./types.js").View} view
 * @param {import("./types.js").Insights} insights
 */
export function ending(view, insights) {
  const columns = view.lanes.map(({ owner, sides }, index) => {
    const deciding = insights.winning_lanes.includes(index + 1);
    const cards = (deciding && owner !== null && sides[owner]?.cards) || [];
    return h(
      "div",
      { "--colour": owner !== null && `var(--seat-${owner})`, "data-deciding": deciding },
      h("b", {}, index + 1),
      picture(owner === null ? "brain" : "brain-eaten"),
      cards.map((card) => cardFace("lawn", card)),
    );
  });
  return h("div.outcome-lanes", { "aria-hidden": "true" }, columns);
}

/**
 * @param {import("./types.js").View} view
 * @param {number} seat
 */
export function standing(view, seat) {
  const lanes = view.lanes.flatMap(({ owner }, index) => (owner === seat ? [index + 1] : []));
  return { words: t(lanes.length ? "web.ending.brains" : "web.ending.no-brains", { n: lanes.length, lanes }) };
}
