/** Lawn's lines of a position, as games/lawn/position_text.py reads them. */

import { player } from "../../../coach/analysis/text.js";

/** @typedef {{cards: string[], arrived: (number | null)[], scenes: string[]}} Side */
/** @typedef {{owner: number | null, first?: number | null, sides: Side[]}} Lane `first` was complete first. */
/** @typedef {{troops: number, specials: number}} Backs */

/**
 * What is null is left to be worked out.
 * @typedef {object} Details
 * @property {Lane[]} lanes
 * @property {string[]} hand
 * @property {(Backs | null)[]} hands
 * @property {{troop: number, special: number} | null} decks
 * @property {string[] | null} steps
 * @property {string[]} discards
 * @property {number[] | null} specials_played
 * @property {boolean[] | null} character_used
 * @property {number} passes
 * @property {number} searched
 * @property {Record<string, string[]>} known_tops
 * @property {string[]} known_in_rival_hand
 */

/** @typedef {import("../../../net/analysis.js").Draft & Details} Draft */
/** @typedef {import("../../../coach/analysis/text.js").Entry} Entry */

/**
 * @param {Draft} draft
 * @returns {Entry[]}
 */
export function lines({ seat, lanes, hands, decks, steps, specials_played: played, character_used: used, ...draft }) {
  const numbers = (/** @type {"owner" | "first"} */ mark, /** @type {number} */ who) =>
    lanes.flatMap((lane, index) => (lane[mark] === who ? [index + 1] : [])).join(" ");
  /** @type {(lane: Lane, index: number) => Entry} */
  const laneLine = ({ sides }, index) => [
    `lane ${index + 1}`,
    sides.some(sideText) && sides.map((side) => sideText(side) || "-").join(" | "),
  ];
  /** @type {(backs: Backs | null, who: number) => Entry[]} */
  const seatLines = (backs, who) => [
    [`eaten ${player(who)}`, numbers("owner", who)],
    [`first ${player(who)}`, numbers("first", who)],
    [`hand ${player(who)}`, who !== seat && backs && `${backs.troops} troops ${backs.specials} specials`],
  ];
  return [
    ...lanes.map(laneLine),
    ...hands.flatMap(seatLines),
    ["hand", seat !== null && (draft.hand.join(" ") || "-")],
    ["decks", decks && `${decks.troop} troops ${decks.special} specials`],
    ["then", steps && (steps.join(" ") || "nothing")],
    ["discards", draft.discards.join(" ")],
    ["specials played", played?.join(" ")],
    ["character used", used?.flatMap((has, who) => (has ? [player(who)] : [])).join(" ")],
    ["passes", draft.passes || null],
    ["searched", draft.searched || null],
    ["on top", Object.values(draft.known_tops).flat().join(" ")],
    ["rival holds", draft.known_in_rival_hand.join(" ")],
  ];
}

/** @param {Side} side */
function sideText({ cards, arrived, scenes }) {
  return [...cards.map((card, index) => (arrived[index] ? `${card}@${arrived[index]}` : card)), ...scenes].join(" ");
}
