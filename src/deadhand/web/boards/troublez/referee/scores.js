/** Troublez: enter the stocks, and get the scores. */

import { picture } from "../../../art/art.js";
import { h, render } from "../../../dom.js";
import { say, seatName, t } from "../../../i18n.js";
import { readCount } from "../../../coach/referee/counts.js";
import { refereeOptions } from "../../../coach/referee/options.js";
import { choosePlayers, playerCounts } from "../../../coach/referee/players.js";
import { checkVersion, drawError, Inquiry, positionButtons, queryOf } from "../../../coach/referee/position.js";

/** @typedef {import("../../types.js").Message} Message */
/** @typedef {{verdict: Message, winners: number[], players: {points: number, reason: Message}[]}} Scores */

/** A stock is written with one of these marks for each horde or zombie. */
const MARKS = ["H", "1", "2", "3", "4", "5"];
const MOST = 99;

/**
 * @param {HTMLElement} root
 * @param {string} game
 * @param {import("../../interface.js").RefereeVisit} visit
 */
export async function mount(root, game, { query, signal }) {
  checkVersion(query);
  /** @type {Inquiry<Scores>} */
  const inquiry = new Inquiry("scores", signal);
  const counts = await playerCounts(game);
  const linked = query.getAll("stock");
  let stocks = resized(linked.map(countMarks), counts.includes(linked.length) ? linked.length : 2);
  const options = await refereeOptions(game, "boolean", query, () => change(stocks));
  /** @type {import("../../../coach/referee/position.js").Answer<Scores> | null} */
  let answer = null;
  /** Texts that are no count, under "seat:pile". They hold the scores back. @type {Map<string, string>} */
  const unread = new Map();

  /** @param {URLSearchParams} position */
  async function consult(position) {
    answer = (await inquiry.ask(position)) ?? answer;
    draw();
  }

  /** @param {number[][]} newStocks */
  function change(newStocks) {
    if (newStocks.length !== stocks.length) unread.clear();
    stocks = newStocks;
    draw();
    return consult(options.addTo(queryOf({ stock: stocks.map(writeMarks) })));
  }

  /**
   * @param {number[]} stock
   * @param {number} seat
   */
  function drawPlayer(stock, seat) {
    const started = stocks.flat().some(Boolean);
    const tally = started && !unread.size && answer?.data?.players[seat];
    const wins = tally && answer?.data?.winners.includes(seat);
    const piles = stock.map((count, pile) =>
      drawPile(pile, count, unread.get(`${seat}:${pile}`), (text) => {
        const value = readCount(text, MOST);
        if (value === null) unread.set(`${seat}:${pile}`, text);
        else unread.delete(`${seat}:${pile}`);
        return change(stocks.with(seat, stock.with(pile, value ?? 0)));
      }),
    );
    return h(
      "fieldset.ref-stock",
      { "data-outcome": wins && "good" },
      h("legend.unseen", {}, seatName(seat)),
      h(
        "p.ref-stock-head",
        {},
        h("b", { "aria-hidden": "true" }, seatName(seat)),
        wins && picture("trophy"),
        h("output", {}, unread.size ? "?" : t("referee.score.points", { n: tally ? tally.points : 0 })),
      ),
      h("div.ref-piles", {}, piles),
      stock.map((_, pile) => {
        const text = unread.get(`${seat}:${pile}`);
        return drawError({
          error: text && t("referee.error.not-a-count", { field: pileName(pile), text, most: MOST }),
        });
      }),
      tally && h("small.soft", {}, say(tally.reason)),
    );
  }

  function clear() {
    unread.clear();
    return change(resized([], stocks.length));
  }

  function draw() {
    const verdict = stocks.flat().some(Boolean) && !unread.size && answer?.data?.verdict;
    render(
      root,
      h(
        "div.ref-options",
        {},
        choosePlayers(counts, stocks.length, (count) => change(resized(stocks, count))),
        positionButtons(clear),
      ),
      h("div.ref-stocks", {}, stocks.map(drawPlayer)),
      drawError(answer),
      h("p.notice", { role: "status" }, verdict ? h("b", {}, say(verdict)) : t("referee.score.enter")),
      options.draw(),
    );
  }

  draw();
  if (linked.length) await consult(options.addTo(query));
}

/**
 * @param {number} pile 0 for the hordes
 * @param {number} count
 * @param {string | undefined} unread what was typed, if it is no count
 * @param {(text: string) => unknown} onChange
 */
function drawPile(pile, count, unread, onChange) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => onChange(target.value);
  const label = pileName(pile);
  const attributes = { inputmode: "numeric", maxlength: 20, placeholder: 0, value: unread ?? (count || ""), oninput };
  return h(
    "label",
    {},
    h("span", { "aria-hidden": "true" }, pile ? t("referee.score.pile-short", { number: pile }) : label),
    h("input.input", { ...attributes, "aria-label": label, "aria-invalid": unread && "true", autocomplete: "off" }),
  );
}

/** @param {number} pile */
function pileName(pile) {
  return pile ? t("referee.score.pile", { number: pile }) : t("referee.score.hordes");
}

/**
 * @param {number[][]} stocks
 * @param {number} players
 */
function resized(stocks, players) {
  return Array.from({ length: players }, (_, seat) => stocks[seat] ?? MARKS.map(() => 0));
}

/** @param {string} text */
function countMarks(text) {
  return MARKS.map((mark) => text.toUpperCase().split(mark).length - 1);
}

/** @param {number[]} stock */
function writeMarks(stock) {
  return MARKS.map((mark, pile) => mark.repeat(stock[pile] ?? 0)).join("");
}
