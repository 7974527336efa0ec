/** Troublez in the editor: the rows, a flipped card, the stocks, the discards and, if wanted, the deck. */

import { splitCard } from "../../../art/art.js";
import { choice, counts, listPlace, seatOrNobody, seatsOf } from "../../../coach/analysis/part.js";
import { h, upTo } from "../../../dom.js";
import { cardName, seatName, t } from "../../../i18n.js";
import { lines } from "./text.js";

/** @typedef {import("./text.js").Draft} Draft */
/** @typedef {import("../../../coach/analysis/part.js").Place} Place */

const ROWS = 3;
/** The lists offer this many. Whether they can be is for the server to say. */
const MOST_HORDES = 20;
const MOST_PASSES = 3;
/** The steps in which the seat to act need not be the one whose turn it is. */
const SHARED_STEPS = ["collect", "effects"];

/** @type {import("../../../coach/analysis/part.js").Editor<Draft>} */
export const editor = {
  unique: false,
  steps: ["flip", "place", "effects", "hordes", "collect"],
  blank: (common) => ({
    ...common,
    ...{ rows: upTo(ROWS).map(() => ({ cards: [], covered: null })), active: 0, flipped: null, effects: [] },
    ...{ stocks: seatsOf(common).map(() => []), hordes: [], discards: {}, deck: null, passes_left: null },
  }),
  follow,
  lines,
  places,
  draw,
  fields,
};

/**
 * @param {Draft} draft
 * @param {string} changed
 */
function follow(draft, changed) {
  if (changed === "players") {
    draft.stocks = seatsOf(draft).map((seat) => draft.stocks[seat] ?? []);
    draft.passes_left = null;
  }
  if (!SHARED_STEPS.includes(draft.step ?? "") || (draft.active ?? 0) >= draft.players) draft.active = draft.to_act;
}

/**
 * @param {Draft} draft
 * @returns {Place[]}
 */
function places(draft) {
  const hasEffects = draft.step === "effects" || draft.effects.length > 0;
  return [
    ...draft.rows.map((row, index) => rowPlace(row, index + 1)),
    flippedPlace(draft),
    ...seatsOf(draft).map((seat) => stockPlace(draft, seat)),
    heapPlace("discards", t("editor.discards"), draft.discards),
    ...(draft.deck ? [heapPlace("deck", t("editor.troublez.deck"), draft.deck)] : []),
    ...(hasEffects ? [listPlace("effects", t("editor.troublez.effects"), draft.effects)] : []),
  ];
}

/**
 * A Barricade is taken to cover the zombie before it, until another is chosen.
 * @param {Draft["rows"][number]} row
 * @param {number} number
 * @returns {Place}
 */
function rowPlace(row, number) {
  const { cards } = row;
  const zombies = cards.flatMap((card, index) => (splitCard(card) ? [index] : []));
  const words = (/** @type {number | null} */ index) =>
    index === null ? t("referee.fit.nothing") : cardName("troublez", cards[index] ?? "");
  return {
    id: `row:${number}`,
    name: t("referee.row", { number }),
    cards,
    add(card) {
      if (card === "BARRICADE") row.covered ??= zombies.at(-1) ?? null;
      cards.push(card);
    },
    remove(index) {
      cards.splice(index, 1);
      if (row.covered === index || !cards.includes("BARRICADE")) row.covered = null;
      else if (row.covered !== null && row.covered > index) row.covered -= 1;
    },
    extras: (change) =>
      cards.includes("BARRICADE") &&
      choice(t("referee.fit.covering"), [null, ...zombies], row.covered, words, (index) =>
        change(() => (row.covered = index)),
      ),
  };
}

/**
 * A card here waits to be placed.
 * @param {Draft} draft
 * @returns {Place}
 */
function flippedPlace(draft) {
  return {
    id: "flipped",
    name: t("referee.flipped"),
    cards: draft.step === "place" && draft.flipped ? [draft.flipped] : [],
    add: (card) => Object.assign(draft, { flipped: card, step: "place", active: draft.to_act }),
    remove: () => Object.assign(draft, { flipped: null, step: "flip" }),
  };
}

/**
 * @param {Draft} draft
 * @param {number} seat
 * @returns {Place}
 */
function stockPlace(draft, seat) {
  const cards = draft.stocks[seat]?.flat() ?? [];
  draft.stocks[seat] = [cards]; // The text has one list for all its piles.
  return {
    ...listPlace(`stock:${seat}`, t("editor.troublez.stock", { seat }), cards),
    extras: (change) =>
      choice(t("editor.troublez.hordes"), counts(MOST_HORDES), draft.hordes[seat] ?? 0, String, (count) =>
        change(() => (draft.hordes[seat] = count)),
      ),
  };
}

/**
 * Cards in no order.
 * @param {string} id
 * @param {string} name
 * @param {Record<string, number>} heap
 * @returns {Place}
 */
function heapPlace(id, name, heap) {
  const cards = Object.entries(heap).flatMap(([card, count]) => upTo(count).map(() => card));
  const count = (card = "", more = 1) => (heap[card] = (heap[card] ?? 0) + more);
  return { id, name, cards, add: (card) => count(card), remove: (index) => count(cards[index], -1) };
}

/** @type {(typeof editor)["draw"]} */
function draw(draft, pile) {
  const stock = (/** @type {number} */ seat) => {
    const n = draft.hordes[seat];
    return pile(`stock:${seat}`, n ? `${seatName(seat)} ★${n}` : seatName(seat));
  };
  return [
    h(
      "div.editor-rows",
      {},
      upTo(ROWS).map((number) => pile(`row:${number}`, t("referee.row", { number }))),
      pile("flipped", t("referee.flipped")),
    ),
    draft.players > 3 ? h("div.editor-piles", {}, seatsOf(draft).map(stock)) : seatsOf(draft).map(stock),
    pile("discards", t("editor.discards")),
    pile("deck", t("editor.troublez.deck")),
    pile("effects", t("editor.troublez.effects")),
  ];
}

/** @type {(typeof editor)["fields"]} */
function fields(draft, change) {
  const passes = (/** @type {number | null} */ count) => (count === null ? t("editor.automatic") : String(count));
  const deck = (/** @type {boolean} */ isListed) => t(`editor.troublez.${isListed ? "listed" : "the-rest"}`);
  return [
    (SHARED_STEPS.includes(draft.step ?? "") || draft.active !== draft.to_act) &&
      choice(t("editor.troublez.active"), seatsOf(draft), draft.active, seatOrNobody, (seat) =>
        change(() => (draft.active = seat)),
      ),
    choice(t("editor.troublez.passes"), [null, ...counts(MOST_PASSES)], draft.passes_left, passes, (count) =>
      change(() => (draft.passes_left = count)),
    ),
    choice(t("editor.troublez.deck"), [false, true], Boolean(draft.deck), deck, (isListed) =>
      change(() => (draft.deck = isListed ? {} : null)),
    ),
  ];
}
