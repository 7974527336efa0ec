/** What a game's `editor` part provides, and what the games' parts share. A part knows spellings, but no rules. */

import { cardFace } from "../../art/art.js";
import { h, upTo } from "../../dom.js";
import { cardName, seatName, t } from "../../i18n.js";
import { field, select } from "../../ui/controls.js";

/** @typedef {import("../../net/analysis.js").Draft} Draft */
/** @typedef {import("../../dom.js").Child} Child */
/** @typedef {import("../../dom.js").Leaf} Leaf */
/** @typedef {(alter: () => unknown, news?: string) => void} Change Alters the draft in place, as one step of undo. */

/**
 * Somewhere for cards to lie. `add` and `remove` alter the draft.
 * @typedef {object} Place
 * @property {string} id
 * @property {string} name
 * @property {string[]} cards
 * @property {(card: string) => unknown} add
 * @property {(index: number) => unknown} remove
 * @property {(change: Change) => Leaf} [extras] more to say about it, shown while it is being filled
 */

/**
 * - `unique` is whether each card exists once, so that tapping one that lies elsewhere moves it.
 * - `steps` begins with the usual one, and `places` with the one to fill first.
 * - `follow` brings the game's part of a draft into line with a common field that has just changed.
 * - `draw` arranges the places, each of which `pile` draws by its id. `fields` go beside the house rules.
 * @template {Draft} [D=Draft]
 * @typedef {{
 *   unique: boolean,
 *   steps: string[],
 *   blank(common: Draft): D,
 *   follow(draft: D, changed: keyof Draft): void,
 *   lines(draft: D): import("./text.js").Entry[],
 *   places(draft: D): Place[],
 *   draw(draft: D, pile: (id: string, label?: string) => Leaf, change: Change): Child,
 *   fields(draft: D, change: Change): (Leaf | Leaf[])[],
 * }} Editor
 */

/**
 * A place in small, as the button that chooses it.
 * @param {string} game
 * @param {Place} place
 * @param {{label?: string, current: boolean, choose: () => unknown}} look
 */
export function drawPile(game, { id, name, cards }, { label, current, choose }) {
  const held = cards.map((card) => cardName(game, card));
  const spoken = t("editor.place", { name, cards: held.length ? held : t("editor.empty") });
  return h(
    "button.editor-pile",
    { type: "button", "data-key": id, "aria-label": spoken, "aria-pressed": String(current), onclick: choose },
    label && h("small", {}, label),
    h(
      "span.editor-cards",
      {},
      cards.map((card) => h("span", {}, cardFace(game, card))),
    ),
  );
}

/**
 * A place that is a plain list of the draft.
 * @param {string} id
 * @param {string} name
 * @param {string[]} cards
 * @returns {Place}
 */
export function listPlace(id, name, cards) {
  return { id, name, cards, add: (card) => cards.push(card), remove: (index) => cards.splice(index, 1) };
}

/** The seats of a draft. @param {Draft} draft */
export function seatsOf({ players }) {
  return upTo(players).map((number) => number - 1);
}

/**
 * A labelled list of values, which also offers the present one if that is none of them.
 * @template T
 * @param {string} label
 * @param {T[]} values
 * @param {T} value
 * @param {(value: T) => string} words
 * @param {(value: T) => unknown} onChange
 */
export function choice(label, values, value, words, onChange) {
  const present = values.find((each) => JSON.stringify(each) === JSON.stringify(value));
  const all = present === undefined ? [value, ...values] : values;
  /** @type {[T, string][]} */
  const choices = all.map((each) => [each, words(each)]);
  return field(label, select(choices, present ?? value, onChange));
}

/** @param {number | null} seat */
export function seatOrNobody(seat) {
  return seat === null ? t("editor.nobody") : seatName(seat);
}

/** The numbers from 0 to `most`. @param {number} most */
export function counts(most) {
  return [0, ...upTo(most)];
}
