/** A move with its chance and its reasons, as hints and reviews both show it. */

import { h } from "../dom.js";
import { say, t } from "../i18n.js";

/** @typedef {import("../net/coach.js").Hint} Hint */

/** @param {{percent: number}} odds */
export function percentText({ percent }) {
  return t("coach.percent", { percent });
}

/** @param {Hint} hint */
export function drawReasons({ reasons }) {
  return h("p.hint-reasons", {}, t("game.sentences", { parts: reasons }));
}

/**
 * A button that points a move out on the board.
 * @param {Hint} hint
 * @param {boolean} pressed
 * @param {() => unknown} onclick
 * @param {string} [lead] a word before the move
 */
export function moveButton(hint, pressed, onclick, lead) {
  return h(
    "button.hint-move",
    { type: "button", "aria-pressed": String(pressed), "data-move": hint.move, onclick },
    lead && h("small", {}, lead),
    h("span", {}, say(hint.label)),
    h("b", { title: t("coach.hint.chance", hint) }, percentText(hint)),
  );
}
