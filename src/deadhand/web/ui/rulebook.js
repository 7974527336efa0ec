/** The illustrated rule book, for its page and for the dialog that a card opens. */

import { cardBack, cardFace, designOf, icon, picture } from "../art/art.js";
import { h, loadStyles, upTo } from "../dom.js";
import { cardName, say, t } from "../i18n.js";
import { fetchRules } from "../net/learning.js";
import { openDialog } from "./dialog.js";

/** @typedef {import("../net/learning.js").Book} Book */
/** @typedef {import("../net/learning.js").Section} Section */
/** @typedef {import("../net/learning.js").Block} Block */
/** @typedef {import("../net/learning.js").Row} Row */
/** @typedef {import("../net/learning.js").Played} Played */

/**
 * @param {string} game
 * @param {Played} [played]
 * @returns {Promise<Book>}
 */
export async function fetchBook(game, played) {
  const styles = loadStyles(new URL("../styles/rules.css", import.meta.url));
  return (await Promise.all([fetchRules(game, played), styles]))[0];
}

/**
 * Show the rules over the table, opened at one section.
 * @param {string} game
 * @param {string} [topic] a section's id
 * @param {Played} [played] the game to describe, if not the standard one
 */
export async function openRules(game, topic, played) {
  const book = await fetchBook(game, played);
  const dialog = openDialog(
    t("web.rules.title", { game }),
    [contents(book), chapters(book, "h3", "h4"), backToContents()],
    "wide",
  );
  if (topic) turnTo(dialog.element, topic);
}

/** The list of contents: the introduction as a whole, each section of the rules, and the guide. @param {Book} book */
export function contents({ rules, strategy }) {
  return h(
    "nav.rules-contents",
    { id: "contents", "aria-label": t("rules.contents") },
    h("b", {}, t("rules.contents")),
    link("intro", t("rules.intro")),
    rules.map(({ id, title }) => link(id, say(title))),
    strategy.length > 0 && link("strategy", t("rules.strategy")),
  );
}

/** It stays in reach while the book is scrolled. */
export function backToContents() {
  return h("div.rules-back", {}, link("contents", [icon("log"), h("span.unseen", {}, t("rules.contents"))]));
}

/**
 * A link to a part of the book. In a dialog it leaves the address alone, which is the table's.
 * @param {string} id
 * @param {import("../dom.js").Child} label
 */
function link(id, label) {
  const onclick = (/** @type {MouseEvent & {currentTarget: Element}} */ event) => {
    const dialog = event.currentTarget.closest("dialog");
    if (dialog) event.preventDefault();
    if (dialog) turnTo(dialog, id);
  };
  return h("a", { href: `#${id}`, onclick }, label);
}

/**
 * @param {Element} dialog
 * @param {string} id
 */
function turnTo(dialog, id) {
  const wanted = dialog.querySelector(`#${CSS.escape(id)}`);
  if (!(wanted instanceof HTMLElement)) return;
  dialog.querySelector(".wanted")?.classList.remove("wanted");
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
  return h("section", { id }, card && cardFace(game, card), text);
}

/**
 * @param {string} game
 * @param {Block} block
 */
function drawBlock(game, { kind, text, rows = [], lines = [] }) {
  if (kind === "text") return h("p", {}, say(text));
  if (kind === "ruling") return h("p.ruling", {}, h("strong", {}, t("rules.ruling")), " ", say(text));
  if (kind === "picture") {
    const table = lines.map((line) =>
      h(
        "div.set-up-line",
        {},
        line.map((thing) => drawThing(game, thing)),
      ),
    );
    return h("figure.example", {}, h("div.set-up", {}, table), h("figcaption", {}, say(text)));
  }
  const drawn = rows.map((row) => drawRow(game, row));
  return h("figure.example", {}, h("div.example-rows", {}, drawn), h("figcaption", {}, say(text)));
}

/**
 * @param {string} game
 * @param {Row} row
 */
function drawRow(game, { label, cards, covered }) {
  const draw = (/** @type {string} */ card) => cardFace(game, card, cardName(game, card));
  const { cover } = designOf(game);
  const laid = cards.map((card, index) =>
    cover && index === covered ? h("span.example-covered", {}, draw(card), draw(cover)) : draw(card),
  );
  return h("div.example-row", {}, h("div.example-cards", {}, laid), h("span", {}, say(label)));
}

/**
 * Something that lies on the table in the picture of the set-up.
 * @param {string} game
 * @param {import("../net/learning.js").Thing} thing
 */
function drawThing(game, { shape, label, count, deck }) {
  const draw = () => (deck ? cardBack(game, deck) : shape === "brains" ? picture("brain") : h("span.set-up-space"));
  return h("div.set-up-thing", { "data-shape": shape }, h("div", {}, upTo(count).map(draw)), h("span", {}, say(label)));
}
