/** Lawn's closer looks: a lane with its proofs, the tracker of troops, and the discards. */

import { cardFace, icon } from "../../art/art.js";
import { h, upTo } from "../../dom.js";
import { cardName, t } from "../../i18n.js";
import { namedCard, nameplate, ruleLinks } from "../parts.js";

/** @typedef {import("./types.js").Scene} Scene */

const SUITS = ["G", "Y", "O", "P", "B", "A"];

/**
 * @param {Scene} scene
 * @param {number} number
 */
export function laneDialog(scene, number) {
  const lane = scene.view.lanes[number - 1];
  const owner = lane?.owner ?? null;
  const scenes = lane?.sides.flatMap((side) => side.scenes) ?? [];
  return {
    title: t("board.lawn.lane", { lane: number }),
    content: [
      owner !== null && h("p.finding", {}, t("board.lawn.eaten-by", { name: scene.name(owner) })),
      scenes.map((card) => h("p.scenery", {}, cardFace("lawn", card), t(`board.lawn.about.${card}`))),
      [scene.near, ...scene.rivals].map((seat) => drawCase(scene, number, seat)),
      ruleLinks(scene, [
        ["formations", t("board.lawn.formations")],
        ["proofs", t("board.lawn.proofs")],
      ]),
    ],
  };
}

/**
 * One side's cards, and then its proof if it is complete, or else what it can become.
 * @param {Scene} scene
 * @param {number} number
 * @param {number} seat
 */
function drawCase(scene, number, seat) {
  const lane = scene.view.lanes[number - 1];
  const outlook = scene.insights.lanes[number - 1]?.[seat];
  const cards = lane?.sides[seat]?.cards ?? [];
  const vacant = upTo(Math.max((lane?.need ?? 0) - cards.length, 0)).map(() => h("span.vacant"));
  const proof = outlook?.formation ? outlook.proof : null;
  return h(
    "section.case",
    { "--seat": `var(--seat-${seat})` },
    h(
      "header",
      {},
      h("div", {}, nameplate(scene, seat), outlook?.formation && h("b.made", {}, t("lawn.value", outlook))),
      h(
        "div.cards",
        {},
        cards.map((card) => namedCard("lawn", card)),
        vacant,
      ),
    ),
    proof && drawProof(scene, proof),
    cards.length > 0 && Boolean(outlook?.can_become.length) && drawHopes(outlook?.can_become ?? []),
  );
}

/**
 * @param {Scene} scene
 * @param {NonNullable<import("./types.js").Outlook["proof"]>} proof
 */
function drawProof(scene, { claim, reason, counter }) {
  const verdict = claim ? "proved" : counter ? "beatable" : "beaten";
  return h(
    "div.proof",
    { "data-verdict": verdict },
    h("p.finding", {}, icon(claim ? "check" : counter ? "warning" : "close"), t(`board.lawn.${verdict}`)),
    counter &&
      h(
        "div.cards",
        {},
        counter.map((card) => namedCard("lawn", card)),
      ),
    h("p.reason", {}, scene.say(reason)),
  );
}

/** @param {import("./types.js").Hope[]} hopes */
function drawHopes(hopes) {
  const item = (/** @type {import("./types.js").Hope} */ hope) =>
    h(
      "li",
      {},
      h("span", {}, t("lawn.value", hope)),
      h(
        "span.cards",
        {},
        hope.cards.map((c) => namedCard("lawn", c)),
      ),
    );
  return h("div.hopes", {}, h("p.reason", {}, t("board.lawn.can-become")), h("ul", {}, hopes.map(item)));
}

/** @param {Scene} scene */
export function trackerDialog(scene) {
  const { view, insights } = scene;
  const place = (/** @type {string} */ card) =>
    insights.face_up.includes(card) ? "seen" : view.hand.includes(card) ? "held" : "unseen";
  const cell = (/** @type {string} */ card) => {
    const label = `${cardName("lawn", card)}: ${t(`board.lawn.place.${place(card)}`)}`;
    return h("span.tracked", { "data-place": place(card), title: label }, cardFace("lawn", card, label));
  };
  const key = (/** @type {string} */ kind) =>
    h("li", {}, h("span.tracked", { "data-place": kind }, cardFace("lawn", "G1")), t(`board.lawn.place.${kind}`));
  const known = view.known_in_rival_hand;
  return {
    title: t("board.lawn.tracker-count", { n: insights.face_up.length }),
    content: [
      h(
        "div.tracker",
        {},
        SUITS.map((suit) => upTo(10).map((number) => cell(`${suit}${number}`))),
      ),
      h("ul.legend", {}, ["unseen", "held", "seen"].map(key)),
      h("p.reason", {}, t("board.lawn.tracker-help")),
      known.length > 0 && h("p", {}, t("board.lawn.known-hand", { cards: known })),
    ],
  };
}

/** @param {Scene} scene */
export function discardsDialog({ view }) {
  const cards = view.discards.map((card) => namedCard("lawn", card));
  return {
    title: t("board.discards"),
    content: cards.length ? h("div.cards.large", {}, cards) : h("p", {}, t("board.lawn.no-discards")),
  };
}
