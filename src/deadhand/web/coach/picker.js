/** A pad of cards to tap: a line for each colour, and the other cards below. Load picker.css with it. */

import { splitCard } from "../art/art.js";
import { h } from "../dom.js";
import { cardButton } from "./cards.js";

/**
 * @typedef {object} Picker
 * @property {string} label
 * @property {string[]} cards in the order of the game's list
 * @property {(card: string) => unknown} onPick
 * @property {string[]} [chosen] these are shown as pressed, and the others as not
 * @property {string[]} [faded] these are elsewhere already, but can still be tapped
 * @property {(card: string) => string} [name] for screen readers, in place of the card's name
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * It is one stop for the Tab key, and the arrows move within it.
 * @param {string} game
 * @param {Picker} picker
 */
export function cardPicker(game, { label, cards, onPick, chosen, faded = [], name }) {
  const lines = linesOf(cards);
  const key = (/** @type {string} */ card) =>
    cardButton(game, card, () => onPick(card), {
      "data-key": card,
      "data-faded": faded.includes(card),
      "aria-pressed": chosen && String(chosen.includes(card)),
      tabindex: card === lines[0]?.[0] ? 0 : -1,
      ...(name && { "aria-label": name(card) }),
    });
  const columns = Math.max(...lines.map((line) => line.length), 1);
  return h(
    "div.picker",
    { role: "toolbar", "aria-label": label, "--columns": columns, onkeydown: moveFocus, onfocusin: keepStop },
    lines.map((line, index) => h("div.picker-line", { "data-key": index }, line.map(key))),
  );
}

/** Numbered cards by their letter, then all the others. @param {string[]} cards */
function linesOf(cards) {
  const suitOf = (/** @type {string} */ card) => splitCard(card)?.suit ?? "";
  const suits = new Set([...cards.map(suitOf).filter(Boolean), ""]);
  return [...suits].map((suit) => cards.filter((card) => suitOf(card) === suit)).filter((line) => line.length);
}

/** @param {KeyboardEvent & {currentTarget: HTMLElement, target: HTMLElement}} event */
function moveFocus(event) {
  const [across, down] = ARROWS[event.key] ?? [];
  if (across === undefined || down === undefined || event.altKey) return;
  const lines = [...event.currentTarget.children].map((line) => [...line.querySelectorAll("button")]);
  const row = lines.findIndex((line) => line.some((each) => each === event.target));
  const column = lines[row]?.findIndex((each) => each === event.target) ?? 0;
  const line = lines[row + down] ?? [];
  event.preventDefault();
  line[Math.min(column + across, line.length - 1)]?.focus();
}

/** @param {{currentTarget: HTMLElement, target: HTMLElement}} event */
function keepStop({ currentTarget, target }) {
  for (const key of currentTarget.querySelectorAll("button")) key.tabIndex = key === target ? 0 : -1;
}
