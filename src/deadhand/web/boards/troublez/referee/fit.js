/** Troublez: tap in the rows and the flipped card, and see where it fits and why not. */

import { icon, picture } from "../../../art/art.js";
import { h, render } from "../../../dom.js";
import { say, t } from "../../../i18n.js";
import { field, select } from "../../../ui/controls.js";
import { announce } from "../../../ui/toast.js";
import { cardButton } from "../../../coach/cards.js";
import { drawPlace, suitCodes } from "../../../coach/referee/places.js";
import {
  checkVersion,
  codesIn,
  drawError,
  Inquiry,
  positionButtons,
  queryOf,
} from "../../../coach/referee/position.js";

/** @typedef {import("../../types.js").Message} Message */
/** @typedef {{verdict: Message, rows: {fits: boolean, reason: Message}[]}} Ruling */

const CARDS = [...suitCodes("RGB", 5), "BARRICADE", "AXE", "NET", "SHOTGUN"];
const COLOUR_RULES = ["once-per-row", "not-adjacent", "free"];

/** The flipped card's place comes after those of the three rows. */
const FLIPPED = 3;
const LONGEST_ROW = 10;

/**
 * @param {HTMLElement} root
 * @param {string} _game
 * @param {import("../../interface.js").RefereeVisit} visit
 */
export async function mount(root, _game, { query, signal }) {
  checkVersion(query);
  /** @type {Inquiry<Ruling>} */
  const inquiry = new Inquiry("fit", signal);
  const rows = query.getAll("row");
  let places = [rows[0], rows[1], rows[2], query.get("card")].map((text) => codesIn(text, CARDS));
  let colours = COLOUR_RULES.find((rule) => rule === query.get("colours")) ?? "once-per-row";
  let current = query.get("card") ? FLIPPED : 0;
  /** @type {import("../../../coach/referee/position.js").Answer<Ruling> | null} */
  let answer = null;

  function position() {
    const texts = places.map((cards) => cards.join(" "));
    return queryOf({ row: texts.slice(0, FLIPPED), card: texts[FLIPPED] || null, colours });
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
      slots: place === FLIPPED ? 1 : cards.length + 1,
      current: place === current,
      outcome: fit && (fit.fits ? "good" : "bad"),
      note: fit && icon(fit.fits ? "check" : "close"),
      choose: () => fill(place, cards),
      remove: (index) => fill(place, cards.toSpliced(index, 1)),
    });
  }

  /** @param {string} rule */
  function chooseColours(rule) {
    colours = rule;
    consult(position());
  }

  function clear() {
    places = places.map(() => []);
    fill(0, []);
  }

  function draw() {
    const add = (/** @type {string} */ card) =>
      fill(current, current === FLIPPED ? [card] : [...(places[current] ?? []), card]);
    const keys = CARDS.map((card) => cardButton("troublez", card, () => add(card)));
    /** @type {[string, string][]} */
    const rules = COLOUR_RULES.map((rule) => [rule, t(`referee.colours.${rule}`)]);
    render(
      root,
      h(
        "div.ref-table",
        {},
        h("div.ref-rows", {}, places.map(drawRow)),
        h("div.ref-pad.troublez-pad", { role: "group", "aria-label": t("referee.pad") }, keys),
      ),
      h(
        "div.ref-ruling",
        {},
        drawError(answer) || (answer?.data ? drawVerdict(answer.data) : h("p.notice", {}, t("referee.fit.enter"))),
        h(
          "div.ref-options",
          {},
          field(t("referee.colours"), select(rules, colours, chooseColours)),
          positionButtons(clear),
        ),
      ),
    );
  }

  root.classList.add("ref-pair");
  draw();
  if (query.get("card")) await consult(query);
}

/** @param {Ruling} ruling */
function drawVerdict({ verdict, rows }) {
  const fits = rows.some((row) => row.fits);
  const reasons = rows.map((row) => h("li", {}, icon(row.fits ? "check" : "close"), say(row.reason)));
  return h(
    "section.ref-say.ref-brief",
    { "data-key": "verdict", "data-outcome": fits ? "good" : "bad" },
    picture(fits ? "reaction-nice" : "bust"),
    h("h2", {}, say(verdict)),
    h("ul.ref-wide.ref-reasons", {}, reasons),
  );
}
