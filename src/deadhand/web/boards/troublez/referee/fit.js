/** Troublez: tap in the rows as they lie, from left to right, and the flipped card, and see where it fits. */

import { icon, picture } from "../../../art/art.js";
import { h, render } from "../../../dom.js";
import { say, t } from "../../../i18n.js";
import { gameInfo, serverInfo } from "../../../net/info.js";
import { button } from "../../../ui/controls.js";
import { announce } from "../../../ui/toast.js";
import { editorPath } from "../../../coach/analysis/address.js";
import { writePosition } from "../../../coach/analysis/text.js";
import { cardButton } from "../../../coach/cards.js";
import { refereeOptions } from "../../../coach/referee/options.js";
import { drawPlace } from "../../../coach/referee/places.js";
import {
  checkVersion,
  codesIn,
  drawError,
  Inquiry,
  positionButtons,
  queryOf,
} from "../../../coach/referee/position.js";

/** @typedef {import("../../types.js").Message} Message */
/** @typedef {{fits: boolean, end: import("../types.js").End | null, reason: Message}} Fit */
/** @typedef {{verdict: Message, rows: Fit[], notes?: Message[]}} Ruling */

/** The flipped card's place comes after those of the three rows. */
const FLIPPED = 3;
const LONGEST_ROW = 10;

/**
 * @param {HTMLElement} root
 * @param {string} game
 * @param {import("../../interface.js").RefereeVisit} visit
 */
export async function mount(root, game, { query, signal }) {
  checkVersion(query);
  /** @type {Inquiry<Ruling>} */
  const inquiry = new Inquiry("fit", signal);
  const kinds = Object.values(gameInfo(await serverInfo(), game).cards).flat();
  const rows = query.getAll("row");
  let places = [rows[0], rows[1], rows[2], query.get("card")].map((text) => codesIn(text, kinds));
  const options = await refereeOptions(game, "string", query, () => consult(position()));
  let current = query.get("card") ? FLIPPED : 0;
  /** @type {import("../../../coach/referee/position.js").Answer<Ruling> | null} */
  let answer = null;

  function position() {
    const texts = places.map((cards) => cards.join(" "));
    return options.addTo(queryOf({ row: texts.slice(0, FLIPPED), card: texts[FLIPPED] || null }));
  }

  /** @param {URLSearchParams} asked */
  async function consult(asked) {
    if (asked.get("card")) {
      draw();
      answer = (await inquiry.ask(asked)) ?? answer;
      if (answer?.data) announce(say(answer.data.verdict));
    } else {
      inquiry.note(asked);
      answer = null;
    }
    draw();
  }

  /**
   * @param {number} place
   * @param {string[]} cards
   */
  function fill(place, cards) {
    [places, current] = [places.with(place, cards.slice(0, LONGEST_ROW)), place];
    consult(position());
  }

  /**
   * @param {string[]} cards
   * @param {number} place
   */
  function drawRow(cards, place) {
    const fit = answer?.data?.rows[place];
    return drawPlace("troublez", {
      name: place === FLIPPED ? t("referee.flipped") : t("referee.row", { number: place + 1 }),
      cards,
      landing: place === current ? null : fit?.end,
      slots: place === FLIPPED ? 1 : cards.length + 1,
      current: place === current,
      outcome: fit && (fit.fits ? "good" : "bad"),
      note: fit && icon(fit.fits ? "check" : "close"),
      choose: () => fill(place, cards),
      remove: (index) => fill(place, cards.toSpliced(index, 1)),
    });
  }

  /** The choice of what the current row's Barricade covers. In a row's text, that is the zombie just before it. */
  function drawCovering() {
    const cards = current === FLIPPED ? [] : (places[current] ?? []);
    const at = cards.indexOf("BARRICADE");
    if (at < 0 || !cards.some(isZombie)) return null;
    const others = cards.toSpliced(at, 1);
    const cover = (/** @type {number} */ index) => fill(current, others.toSpliced(index + 1, 0, "BARRICADE"));
    const zombies = others.map(
      (card, index) =>
        isZombie(card) &&
        cardButton("troublez", card, () => cover(index), { "aria-pressed": String(index === at - 1) }),
    );
    const label = t("referee.fit.covering");
    return h(
      "div.ref-covering",
      { role: "group", "aria-label": label },
      h("small", { "aria-hidden": "true" }, label),
      zombies,
      button(t("referee.fit.nothing"), () => cover(-1), { kind: "small", pressed: !isZombie(cards[at - 1] ?? "") }),
    );
  }

  function clear() {
    places = places.map(() => []);
    fill(0, []);
  }

  function draw() {
    const add = (/** @type {string} */ card) =>
      fill(current, current === FLIPPED ? [card] : [...(places[current] ?? []), card]);
    const keys = kinds.map((card) => cardButton("troublez", card, () => add(card)));
    render(
      root,
      h(
        "div.ref-table",
        {},
        h("div.ref-rows", {}, places.map(drawRow)),
        h("div.ref-pad.troublez-pad", { role: "group", "aria-label": t("referee.pad") }, keys),
        drawCovering(),
      ),
      h(
        "div.ref-ruling",
        {},
        drawError(answer) || (answer?.data ? drawVerdict(answer.data) : h("p.notice", {}, t("referee.fit.enter"))),
        h("div.ref-rules", {}, options.draw()),
        positionButtons(clear, editorLink(places, options.addTo(new URLSearchParams()))),
      ),
    );
  }

  root.classList.add("ref-pair");
  draw();
  if (query.get("card")) await consult(options.addTo(query));
}

/**
 * The editor, with these rows and this flipped card.
 * @param {string[][]} places
 * @param {URLSearchParams} options
 */
function editorLink(places, options) {
  const texts = places.map((cards) => cards.join(" ").replace(/(\w\d) BARRICADE/, "[$1] BARRICADE"));
  const step = texts[FLIPPED] ? "place" : "flip";
  const common = { game: "troublez", players: 2, seat: 0, to_act: 0, step, winners: [] };
  /** @type {import("../../../coach/analysis/text.js").Entry[]} */
  const lines = texts.map((text, place) => [place === FLIPPED ? "flipped" : `row ${place + 1}`, text]);
  return editorPath("troublez", writePosition({ ...common, options: Object.fromEntries(options) }, lines));
}

/** @param {string} card */
function isZombie(card) {
  return /\d$/.test(card);
}

/** @param {Ruling} ruling */
function drawVerdict({ verdict, rows, notes = [] }) {
  const fits = rows.some((row) => row.fits);
  const reasons = rows.map((row) => h("li", {}, icon(row.fits ? "check" : "close"), say(row.reason)));
  return h(
    "section.ref-say.ref-brief",
    { "data-key": "verdict", "data-outcome": fits ? "good" : "bad" },
    picture(fits ? "reaction-nice" : "bust"),
    h("h2", {}, say(verdict)),
    notes.map((note) => h("p.soft.ref-wide", {}, say(note))),
    h("ul.ref-wide.ref-reasons", {}, reasons),
  );
}
