/** What the referee says about a lane: its next question, or its verdict. */

import { cardFace, picture } from "../../../art/art.js";
import { h } from "../../../dom.js";
import { say, t } from "../../../i18n.js";
import { button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { cardButton, cardRow } from "../../../coach/cards.js";

/** @typedef {{up: string[], hidden: string[], first: number | null}} Told What the players have answered. */
/** @typedef {import("../../types.js").Message} Message */
/** @typedef {{text: Message, why: Message, card?: string, cards?: string[], sides?: number[]}} Question */
/** @typedef {{side: number | null, claim: boolean, text: Message, why: Message, counter: string[] | null}} Verdict */
/** @typedef {{sides: string[][], values: (Message | null)[], fog: boolean, pool: boolean}} Lane */
/** @typedef {Lane & {up: string[], hidden: string[], question: Question | null, verdict: Verdict | null}} Ruling */
/** @typedef {(news: Partial<Told>) => unknown} Tell */

/**
 * @param {Ruling} data
 * @param {Told} told
 * @param {Tell} tell
 */
export function drawRuling({ question, verdict }, told, tell) {
  const main = verdict ? drawVerdict(verdict) : question && drawQuestion(question, told, tell);
  return h("div.ref-ruling", {}, main, drawTold(told, tell));
}

/**
 * @param {Question} question
 * @param {Told} told
 * @param {Tell} tell
 */
function drawQuestion({ text, why, card = "", cards = [], sides }, told, tell) {
  const firsts = sides?.map((first) =>
    button(t("referee.side", { number: first + 1 }), () => tell({ first }), { kind: "accent", name: "first" }),
  );
  const answers = firsts ?? [
    button(t("referee.answer.face-up"), () => tell({ up: [...told.up, card] }), { kind: "accent", name: "yes" }),
    button(t("referee.answer.hidden"), () => tell({ hidden: [...told.hidden, card] }), { name: "no" }),
  ];
  const several = () => tickSeveral(cards, told, tell);
  return h(
    "section.ref-say",
    { "data-key": "question", "data-card": card || null },
    card ? cardFace("lawn", card) : picture("reaction-thinking"),
    h("div", {}, h("h2", { tabindex: -1 }, say(text)), card && h("p.soft", {}, t("referee.ask.where"))),
    h("div.ref-answers", {}, answers),
    h("p.soft.ref-wide", {}, say(why)),
    cards.length > 2 && button(t("referee.ask.several"), several, { kind: "small.quiet.ref-wide", name: "several" }),
  );
}

/** @param {Verdict} verdict */
function drawVerdict({ claim, text, why, counter }) {
  return h(
    "section.ref-say",
    { "data-key": "verdict", "data-outcome": claim ? "good" : "bad" },
    picture(claim ? "brain-eaten" : "brain"),
    h("h2", { tabindex: -1 }, say(text)),
    h("p.ref-wide", {}, say(why)),
    counter && h("div.ref-wide", {}, cardRow("lawn", counter)),
  );
}

/**
 * @param {Told} told
 * @param {Tell} tell
 */
function drawTold({ up, hidden, first }, tell) {
  if (!up.length && !hidden.length && first === null) return null;
  const list = (/** @type {string} */ key, /** @type {string[]} */ cards) =>
    cards.length > 0 && h("p", {}, h("span.soft", {}, t(`referee.answers.${key}`)), cardRow("lawn", cards));
  const again = () => tell({ up: [], hidden: [], first: null });
  return h(
    "div.ref-told",
    {},
    list("face-up", up),
    list("hidden", hidden),
    button(t("referee.answers.again"), again, { icon: "again", kind: "small", name: "again" }),
  );
}

/**
 * Answer for every card that can matter in one go.
 * @param {string[]} cards
 * @param {Told} told
 * @param {Tell} tell
 */
function tickSeveral(cards, told, tell) {
  /** @type {Set<string>} */
  const ticked = new Set();
  const title = t("referee.ask.several");
  const dialog = openDialog(title, null);

  /** @param {string} card */
  function toggle(card) {
    if (!ticked.delete(card)) ticked.add(card);
    draw();
  }

  function finish() {
    dialog.close();
    return tell({
      up: [...told.up, ...ticked],
      hidden: [...told.hidden, ...cards.filter((card) => !ticked.has(card))],
    });
  }

  function draw() {
    const keys = cards.map((card) =>
      cardButton("lawn", card, () => toggle(card), { "aria-pressed": String(ticked.has(card)) }),
    );
    dialog.update(
      title,
      h("p", {}, t("referee.ask.tick")),
      h("div.ref-ticks", {}, keys),
      button(t("referee.ask.ticked"), finish, { kind: "primary", name: "ticked" }),
    );
  }

  draw();
}
