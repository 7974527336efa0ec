/** The illustrated rule book, for its page and for the dialog that a card opens. */

import { cardElement } from "../art/art.js";
import { boardOf } from "../boards/index.js";
import { h, loadStyles } from "../dom.js";
import { cardName, say, t } from "../i18n.js";
import { get } from "../net/api.js";
import { openDialog } from "./dialog.js";

/** @typedef {import("../i18n.js").Message} Message */
/** @typedef {{label: Message, cards: string[], covered: number | null}} Row */
/** @typedef {{kind: "text" | "ruling" | "example", text: Message, rows?: Row[]}} Block */
/** @typedef {{id: string, title: Message, card: string | null, blocks: Block[]}} Section */
/** @typedef {{game: string, intro: Section[], rules: Section[], strategy: Section[]}} Book */

/**
 * @param {string} game
 * @returns {Promise<Book>}
 */
export async function fetchBook(game) {
  const styles = loadStyles(new URL("../styles/rules.css", import.meta.url));
  return (await Promise.all([get(`/api/rules/${game}`), styles]))[0];
}

/**
 * Show the rules over the table, opened at one section.
 * @param {string} game
 * @param {string} [topic] a section's id, such as "FOG" or "proofs"
 */
export async function openRules(game, topic) {
  const book = await fetchBook(game);
  const dialog = openDialog(t("web.rules.title", { game }), chapters(book, "h3", "h4"), "wide");
  const wanted = [...dialog.element.querySelectorAll("section")].find((section) => section.id === topic);
  if (!wanted) return;
  wanted.classList.add("wanted");
  wanted.tabIndex = -1;
  wanted.focus({ preventScroll: true });
  wanted.scrollIntoView();
}

/**
 * The short introduction, the rules in full, and the strategy guide.
 * @param {Book} book
 * @param {string} chapterTag
 * @param {string} sectionTag
 */
export function chapters({ game, intro, rules, strategy }, chapterTag, sectionTag) {
  const chapter = (/** @type {string} */ name, /** @type {Section[]} */ sections) => [
    h(`${chapterTag}.rules-chapter`, { id: name }, t(`rules.${name}`)),
    ...sections.map((each) => drawSection(game, each, sectionTag)),
  ];
  return h("div.rules", {}, chapter("intro", intro), chapter("full", rules), chapter("strategy", strategy));
}

/**
 * @param {string} game
 * @param {Section} section
 * @param {string} tag of its heading
 */
function drawSection(game, { id, title, card, blocks }, tag) {
  const text = h(
    "div.stack",
    {},
    h(`${tag}.rules-title`, {}, say(title)),
    blocks.map((each) => drawBlock(game, each)),
  );
  return h("section", { id }, card && cardElement(game, card), text);
}

/**
 * @param {string} game
 * @param {Block} block
 */
function drawBlock(game, { kind, text, rows = [] }) {
  if (kind === "text") return h("p", {}, say(text));
  if (kind === "ruling") return h("p.ruling", {}, h("strong", {}, t("rules.ruling")), " ", say(text));
  const drawn = rows.map((row) => drawRow(game, row));
  return h("figure.example", {}, h("div.example-rows", {}, drawn), h("figcaption", {}, say(text)));
}

/**
 * @param {string} game
 * @param {Row} row
 */
function drawRow(game, { label, cards, covered }) {
  const draw = (/** @type {string} */ card) => cardElement(game, card, cardName(game, card));
  const { cover } = boardOf(game).cards;
  const laid = cards.map((card, index) =>
    cover && index === covered ? h("span.example-covered", {}, draw(card), draw(cover)) : draw(card),
  );
  return h("div.example-row", {}, h("div.example-cards", {}, laid), h("span", {}, say(label)));
}
