/** A closer look at the deck of Troublez, which anyone who has watched the game could count. */

import { cardFace } from "../../art/art.js";
import { h } from "../../dom.js";
import { cardName, t } from "../../i18n.js";
import { ruleLinks } from "../parts.js";

/** @param {import("./types.js").Scene} scene */
export function deckDialog(scene) {
  const { view, insights, moment } = scene;
  const busting = (moment.settings.bustChance && insights.bust?.cards) || {};
  const cell = (/** @type {string} */ card) => {
    const [n, discarded] = [view.deck[card] ?? 0, view.discards[card] ?? 0];
    const label = t("board.troublez.counted", { name: cardName("troublez", card), n, discarded });
    return h(
      "span.counted",
      { role: "img", "aria-label": label, "data-none": !n, "data-busts": card in busting },
      cardFace("troublez", card),
      h("span", {}, h("b", {}, n), h("small", {}, discarded)),
    );
  };
  return {
    title: t("board.troublez.deck-title"),
    content: [
      h("p.reason", {}, t("board.troublez.deck-help")),
      h("div.census", {}, Object.keys(view.options.deck).map(cell)),
      Object.keys(busting).length > 0 && h("p.reason", {}, t("board.troublez.busting", insights.bust ?? {})),
      ruleLinks(scene, [["rows", t("board.rules")]]),
    ],
  };
}
