/** Parts that all boards are built from. */

import { avatar, cardFace, icon, picture } from "../art/art.js";
import { h } from "../dom.js";
import { cardName, t } from "../i18n.js";

/** @typedef {import("./scene.js").Scene<import("./types.js").View, unknown>} Scene */
/** @typedef {import("../dom.js").Child} Child */

/** A prompt of more characters than this is set smaller; a button counts as some of them. */
const [LONG_PROMPT, BUTTON_LENGTH] = [80, 18];

/**
 * A card that screen readers name.
 * @param {string} game
 * @param {string} card
 */
export function namedCard(game, card) {
  return cardFace(game, card, cardName(game, card));
}

/**
 * The attributes of a player's corner of the table.
 * @param {Scene} scene
 * @param {number} seat
 */
export function seatAttributes({ view }, seat) {
  return {
    "data-seat": seat,
    "data-key": seat,
    "data-to-act": view.to_act === seat,
    "data-winner": view.winners.includes(seat),
    "--seat": `var(--seat-${seat})`,
  };
}

/**
 * A player's portrait, name and note.
 * @param {Scene} scene
 * @param {number} seat
 */
export function nameplate(scene, seat) {
  const { kinds, notes } = scene.state;
  return h(
    "span.nameplate",
    {},
    h("span.face", {}, scene.view.winners.includes(seat) ? picture("trophy") : avatar(kinds?.[seat] ?? "human")),
    h("bdi.name", {}, scene.name(seat)),
    scene.view.to_act === seat && h("span.unseen", {}, t("board.to-act")),
    notes?.[seat] && h("span.note", {}, notes[seat]),
  );
}

/**
 * A small picture with a figure beside it.
 * @param {Child} drawing
 * @param {string | number} figure
 * @param {string} label what it says in words
 */
export function tally(drawing, figure, label) {
  return h("span.tally", { role: "img", "aria-label": label, title: label }, drawing, h("b", {}, figure));
}

/**
 * A deck or a discard pile, with the number of its cards.
 * @param {import("../dom.js").Attributes} attributes
 * @param {number} count
 * @param {import("../dom.js").Drawing} top the card on top
 * @param {import("../dom.js").Child} [badge]
 */
export function heap(attributes, count, top, badge) {
  const title = attributes["aria-label"];
  return h("button.heap", { ...attributes, title, "data-empty": !count }, top, h("b.count", {}, count), badge);
}

/** What an empty discard pile shows. */
export function emptyDiscards() {
  return h("span.vacant", {}, icon("trash"));
}

/**
 * The line that says what to do, or what has just happened; then the buttons of the moment, and the way to the rules.
 * @param {Scene} scene
 * @param {{text?: string, topic?: string, buttons: import("../dom.js").Leaf[]}} content `text` replaces the usual words
 */
export function promptBar(scene, { text, topic, buttons }) {
  const { view, moment } = scene;
  const wanted = view.legal_moves.length > 0 && !scene.state.readOnly;
  const last = wanted || view.is_over ? null : moment.latest;
  const words = moment.acting ? scene.say(moment.acting) : (text ?? scene.say(last ?? view.prompt));
  const length = words.length + BUTTON_LENGTH * buttons.filter(Boolean).length;
  const rules = { type: "button", "aria-label": t("board.rules"), title: t("board.rules") };
  return h(
    "div.prompt",
    { "data-live": scene.live, "data-buttons": buttons.some(Boolean) },
    h("p", { "data-long": length > LONG_PROMPT }, words),
    buttons,
    topic && h("button.help", { ...rules, onclick: () => moment.openRules(topic) }, icon("help")),
  );
}

/**
 * A button for a move that touches no card, drawn only while it is on offer.
 * @param {Scene} scene
 * @param {"pass" | "done"} move
 */
export function plainMove(scene, move) {
  const offered = scene.moment.moves.has(move) || scene.needs(move);
  return offered && h("button.chip", { ...scene.spot(move), "data-key": move }, t(`board.${move}`));
}

/**
 * Buttons that open sections of the rules.
 * @param {Scene} scene
 * @param {[topic: string, label: string][]} topics
 */
export function ruleLinks(scene, topics) {
  const link = (/** @type {[string, string]} */ [topic, label]) =>
    h("button.chip", { type: "button", onclick: () => scene.moment.openRules(topic) }, icon("book"), label);
  return h("div.rule-links", {}, topics.map(link));
}
