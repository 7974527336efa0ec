/** Cards as the coach's pages show them. */

import { cardElement, splitCard } from "../art/art.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";

/**
 * @param {string} game
 * @param {string} code
 */
export function cardName(game, code) {
  const numbered = splitCard(code);
  return numbered ? t(`${game}.card.${numbered.suit}`, { n: numbered.number }) : t(`${game}.card.${code}`);
}

/**
 * Some cards side by side.
 * @param {string} game
 * @param {string[]} codes
 */
export function cardRow(game, codes) {
  const cards = codes.map((code) => cardElement(game, code, cardName(game, code)));
  return h("span.card-row", {}, cards);
}

/**
 * A card that can be tapped.
 * @param {string} game
 * @param {string} code
 * @param {() => unknown} onclick
 * @param {import("../dom.js").Attributes} [attributes]
 */
export function cardButton(game, code, onclick, attributes = {}) {
  const all = { type: "button", "aria-label": cardName(game, code), "data-card": code, onclick, ...attributes };
  return h("button.card-button", all, cardElement(game, code));
}
