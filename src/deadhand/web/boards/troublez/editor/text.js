/** The lines of a position of Troublez, as games/troublez/position_text.py reads them. */

import { player } from "../../../coach/analysis/text.js";

/**
 * What is null is left to be worked out.
 * @typedef {object} Details
 * @property {import("../types.js").Row[]} rows
 * @property {number | null} active
 * @property {string | null} flipped
 * @property {string[]} effects
 * @property {string[][][]} stocks
 * @property {number[]} hordes
 * @property {Record<string, number>} discards
 * @property {Record<string, number> | null} deck
 * @property {number | null} passes_left
 */

/** @typedef {import("../../../net/analysis.js").Draft & Details} Draft */
/** @typedef {import("../../../coach/analysis/text.js").Entry} Entry */

/**
 * @param {Draft} draft
 * @returns {Entry[]}
 */
export function lines(draft) {
  /** @type {(row: Draft["rows"][number], index: number) => Entry} */
  const rowLine = ({ cards, covered }, index) => [
    `row ${index + 1}`,
    cards.map((card, place) => (place === covered ? `[${card}]` : card)).join(" "),
  ];
  /** @type {(stock: string[][], seat: number) => Entry[]} */
  const seatLines = (stock, seat) => [
    [`stock ${player(seat)}`, stock.flat().join(" ")],
    [`hordes ${player(seat)}`, draft.hordes[seat] || null],
  ];
  return [
    ...draft.rows.map(rowLine),
    ["active", draft.active !== null && draft.active !== draft.to_act && player(draft.active)],
    ["flipped", draft.flipped],
    ["effects", draft.effects.join(" ")],
    ...draft.stocks.flatMap(seatLines),
    ["discards", counted(draft.discards)],
    ["passes left", draft.passes_left],
    ["deck", draft.deck && (counted(draft.deck) || "-")],
  ];
}

/** @param {Record<string, number>} cards */
function counted(cards) {
  const present = Object.entries(cards).filter(([, count]) => count);
  return present.map(([card, count]) => (count > 1 ? `${card}*${count}` : card)).join(" ");
}
