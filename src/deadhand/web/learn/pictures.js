/** The teacher's words as pictures, for a child who cannot read yet. */

import { cardBack, cardFace, picture } from "../art/art.js";
import { h } from "../dom.js";

/**
 * @param {string} game
 * @param {string[]} tokens cards, drawings and signs; "✕" crosses out the card that follows it
 */
export function drawPictures(game, tokens) {
  const parts = tokens.map((token, index) => {
    if (token === "✕") return null;
    const part = drawToken(game, token);
    return tokens[index - 1] === "✕" ? h("span.crossed", {}, part) : part;
  });
  return h("div.lesson-pictures", { "aria-hidden": "true", "data-key": tokens.join(" ") }, parts);
}

/**
 * @param {string} game
 * @param {string} token
 */
function drawToken(game, token) {
  if (/^back\b/.test(token)) return cardBack(game, token.slice("back-".length));
  if (/^[A-Z]/.test(token)) return cardFace(game, token);
  return /^[a-z]/.test(token) ? picture(token) : h("b", { "data-gap": token === "|" }, token);
}
