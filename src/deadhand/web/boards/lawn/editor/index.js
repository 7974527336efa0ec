/** Lawn in the editor: the nine lanes in small, a hand and the discards. */

import { picture, splitCard } from "../../../art/art.js";
import { choice, counts, listPlace, seatOrNobody, seatsOf } from "../../../coach/analysis/part.js";
import { h, upTo } from "../../../dom.js";
import { seatName, t } from "../../../i18n.js";
import { button } from "../../../ui/controls.js";
import { lines } from "./text.js";

/** @typedef {import("./text.js").Draft} Draft */
/** @typedef {import("./text.js").Lane} Lane */
/** @typedef {import("../../../coach/analysis/part.js").Place} Place */
/** @typedef {import("../../../coach/analysis/part.js").Change} Change */

const LANES = 9;
/** The lists offer this many. Whether they can be is for the server to say. */
const MOST_IN_HAND = 9;
const MOST_PLAYED = 5;

/** @type {import("../../../coach/analysis/part.js").Editor<Draft>} */
export const editor = {
  unique: true,
  steps: ["play", "claim", "draw", "search", "return"],
  blank: (common) => ({
    ...common,
    ...{ lanes: upTo(LANES).map(() => ({ owner: null, sides: seatsOf(common).map(emptySide) })), hand: [] },
    ...{ hands: seatsOf(common).map(() => null), decks: null, steps: null, discards: [], passes: 0, searched: 0 },
    ...{ specials_played: null, character_used: null, known_tops: {}, known_in_rival_hand: [] },
  }),
  follow,
  lines,
  places,
  draw,
  fields,
};

/** @returns {import("./text.js").Side} */
function emptySide() {
  return { cards: [], arrived: [], scenes: [] };
}

/**
 * @param {Draft} draft
 * @param {string} changed
 */
function follow(draft, changed) {
  const seats = seatsOf(draft);
  if (changed === "step") Object.assign(draft, { steps: null, searched: draft.step === "return" ? 3 : 0 });
  if (changed === "seat" || changed === "players") draft.hands = seats.map(() => null);
  if (changed !== "players") return;
  Object.assign(draft, { decks: null, specials_played: null, character_used: null });
  draft.lanes = draft.lanes.map(({ owner, first, sides }) => ({
    owner: seats.find((seat) => seat === owner) ?? null,
    first: seats.find((seat) => seat === first),
    sides: seats.map((seat) => sides[seat] ?? emptySide()),
  }));
}

/**
 * @param {Draft} draft
 * @returns {Place[]}
 */
function places(draft) {
  const tops = Object.values(draft.known_tops).flat();
  draft.known_tops = { all: tops }; // The text has one list for both decks.
  const remembers = draft.discards.includes("PLANTERN") || tops.length + draft.known_in_rival_hand.length > 0;
  const remembered = [
    listPlace("tops", t("editor.lawn.tops"), tops),
    listPlace("held", t("editor.lawn.held"), draft.known_in_rival_hand),
  ];
  const faceUp = [
    ...draft.lanes.flatMap((lane, index) => seatsOf(draft).map((seat) => sidePlace(lane, index + 1, seat))),
    listPlace("discards", t("editor.discards"), draft.discards),
  ];
  return [
    ...(draft.seat === null ? [] : [listPlace("hand", t("editor.lawn.hand"), draft.hand)]),
    ...faceUp.map((place) => recounting(draft, place)),
    ...(remembers ? remembered : []),
  ];
}

/**
 * A special that comes or goes face up outdates what was said of who played the specials.
 * @param {Draft} draft
 * @param {Place} place
 * @returns {Place}
 */
function recounting(draft, place) {
  const recount = (card = "") =>
    splitCard(card) || Object.assign(draft, { specials_played: null, character_used: null });
  return {
    ...place,
    add: (card) => recount(card) && place.add(card),
    remove: (index) => recount(place.cards[index]) && place.remove(index),
  };
}

/**
 * @param {Lane} lane
 * @param {number} number
 * @param {number} seat
 * @returns {Place}
 */
function sidePlace(lane, number, seat) {
  const { cards, arrived, scenes } = lane.sides[seat] ?? emptySide();
  /** @param {number | null} first */
  function setFirst(first) {
    lane.first = first;
    for (const side of lane.sides) side.arrived.fill(null);
  }
  const isContested = lane.sides.filter((side) => side.cards.length >= 3).length > 1 || Number.isInteger(lane.first);
  const words = (/** @type {number | null} */ who) => (who === null ? t("editor.lawn.unsaid") : seatName(who));
  return {
    id: `${number}:${seat}`,
    name: t("editor.lawn.side", { lane: number, seat }),
    cards: [...cards, ...scenes],
    add(card) {
      cards.push(card);
      arrived.push(null);
    },
    remove(index) {
      lane.first = null;
      if (index >= cards.length) scenes.splice(index - cards.length, 1);
      else for (const list of [cards, arrived]) list.splice(index, 1);
    },
    extras: (change) =>
      isContested &&
      choice(t("editor.lawn.first"), [null, ...lane.sides.keys()], lane.first ?? null, words, (first) =>
        change(() => setFirst(first)),
      ),
  };
}

/** @type {(typeof editor)["draw"]} */
function draw(draft, pile, change) {
  const near = draft.seat ?? 0;
  const rivals = seatsOf(draft).filter((seat) => seat !== near);
  const lanes = draft.lanes.map((lane, index) => {
    const side = (/** @type {number} */ seat) =>
      h("div.editor-side-of", { "--owner": `var(--seat-${seat})` }, pile(`${index + 1}:${seat}`));
    return h(
      "div.editor-lane",
      {},
      rivals.map(side),
      drawBrain(lane, index + 1, [near, ...rivals], change),
      side(near),
    );
  });
  return [
    h("div.editor-lanes", {}, lanes),
    h(
      "div.editor-piles",
      {},
      pile("hand", t("editor.lawn.hand")),
      pile("discards", t("editor.discards")),
      pile("tops", t("editor.lawn.tops")),
      pile("held", t("editor.lawn.held")),
    ),
  ];
}

/**
 * Each tap gives the brain to the next seat, and the last puts it back.
 * @param {Lane} lane
 * @param {number} number
 * @param {number[]} seats the near one first
 * @param {Change} change
 */
function drawBrain(lane, number, seats, change) {
  const { owner } = lane;
  const next = seats[seats.findIndex((seat) => seat === owner) + 1] ?? null;
  const words = (/** @type {number | null} */ seat) =>
    t(seat === null ? "editor.lawn.uneaten" : "editor.lawn.eaten", { lane: number, seat });
  return h(
    "button.editor-brain",
    {
      type: "button",
      "aria-label": words(owner),
      "data-repeats": true,
      "--owner": owner === null ? null : `var(--seat-${owner})`,
      onclick: () => change(() => (lane.owner = next), words(next)),
    },
    owner === null ? picture("brain") : h("span", {}, owner === seats[0] ? "▼" : "▲"),
    h("b", {}, number),
  );
}

/** @type {(typeof editor)["fields"]} */
function fields(draft, change) {
  const seats = seatsOf(draft);
  /** @type {<K extends keyof Draft>(name: K) => (value: Draft[K]) => void} */
  const setter = (name) => (value) => change(() => (draft[name] = value));
  /** @type {<T>(words: (value: T) => string) => (value: T | null) => string} */
  const orAutomatic = (words) => (value) => (value === null ? t("editor.automatic") : words(value));
  const backs = counts(draft.options.specials ? MOST_IN_HAND : 0).flatMap((specials) =>
    counts(MOST_IN_HAND - specials).map((troops) => ({ troops, specials })),
  );
  const hands = seats
    .filter((seat) => seat !== draft.seat)
    .map((seat) =>
      choice(
        t("editor.lawn.hand-of", { seat }),
        [null, ...backs],
        draft.hands[seat] ?? null,
        orAutomatic((each) => t("editor.lawn.backs", each)),
        (each) => setter("hands")(draft.hands.with(seat, each)),
      ),
    );
  const played = counts(MOST_PLAYED).flatMap((one) => counts(MOST_PLAYED).map((other) => [one, other]));
  const used = [
    [true, false],
    [false, true],
    [true, true],
  ];
  const users = (/** @type {boolean[]} */ has) =>
    seats
      .filter((seat) => has[seat])
      .map(seatOrNobody)
      .join(t("game.comma")) || seatOrNobody(null);
  const isSearching = draft.step === "search" || draft.step === "return";
  const forget = () => change(() => Object.assign(draft, { decks: null, steps: null }));
  return [
    hands,
    draft.options.specials === true && [
      choice(
        t("editor.lawn.played"),
        [null, ...played],
        draft.specials_played,
        orAutomatic((each) => each.join(" : ")),
        setter("specials_played"),
      ),
      choice(
        t("editor.lawn.used"),
        [null, ...used],
        draft.character_used,
        orAutomatic(users),
        setter("character_used"),
      ),
    ],
    choice(t("editor.lawn.passes"), counts(draft.players), draft.passes, String, setter("passes")),
    (isSearching || draft.searched > 0) &&
      choice(t("editor.lawn.searched"), counts(3), draft.searched, String, setter("searched")),
    (draft.decks || draft.steps) && button(t("editor.lawn.forget"), forget, { kind: "small" }),
  ];
}
