/** Cards as the coach's pages show them. */

import { cardFace } from "../art/art.js";
import { h } from "../dom.js";
import { cardName } from "../i18n.js";

/**
 * Some cards side by side.
 * @param {string} game
 * @param {string[]} codes
 */
export function cardRow(game, codes) {
  const cards = codes.map((code) => cardFace(game, code, cardName(game, code)));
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
  return h("button.card-button", all, cardFace(game, code));
}
