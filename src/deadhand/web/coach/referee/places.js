/** A place into which cards are tapped: a side of a lane, or a row. */

import { h, upTo } from "../../dom.js";
import { cardName, t } from "../../i18n.js";
import { cardButton } from "../cards.js";

/**
 * @typedef {object} Place
 * @property {string} name
 * @property {string[]} cards
 * @property {number} slots how many cards it shows room for
 * @property {boolean} current whether the pad fills it
 * @property {string | null} [outcome] "good" or "bad"
 * @property {"left" | "right" | null} [landing] the end at which a card would be added
 * @property {import("../../dom.js").Child} [note]
 * @property {() => unknown} choose
 * @property {(index: number) => unknown} remove
 */

/**
 * @param {string} game
 * @param {Place} place
 */
export function drawPlace(game, { name, cards, slots, current, outcome, landing, note, choose, remove }) {
  const laid = cards.map((card, index) =>
    cardButton(game, card, () => remove(index), { "aria-label": t("referee.remove", { card: cardName(game, card) }) }),
  );
  const room = upTo(Math.max(slots - cards.length, 0)).map(() => h("span.ref-slot", { "data-landing": landing }));
  return h(
    "div.ref-place",
    { role: "group", "aria-label": name, "data-current": current, "data-outcome": outcome },
    h("button.ref-place-name", { type: "button", "aria-pressed": String(current), onclick: choose }, name),
    h("div.ref-slots", {}, landing === "left" ? [...room, ...laid] : [...laid, ...room]),
    note,
  );
}
