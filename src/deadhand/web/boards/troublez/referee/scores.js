/** Troublez: enter the stocks, and get the scores. */

import { picture } from "../../../art/art.js";
import { h, render } from "../../../dom.js";
import { say, seatName, t } from "../../../i18n.js";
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

  /** @param {URLSearchParams} position */
  async function consult(position) {
    answer = (await inquiry.ask(position)) ?? answer;
    draw();
  }

  /** @param {number[][]} newStocks */
  function change(newStocks) {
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
    const tally = started && answer?.data?.players[seat];
    const wins = tally && answer?.data?.winners.includes(seat);
    const piles = stock.map((count, pile) =>
      drawPile(pile, count, (value) => change(stocks.with(seat, stock.with(pile, value)))),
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
        h("output", {}, t("referee.score.points", { n: tally ? tally.points : 0 })),
      ),
      h("div.ref-piles", {}, piles),
      tally && h("small.soft", {}, say(tally.reason)),
    );
  }

  function draw() {
    const verdict = stocks.flat().some(Boolean) && answer?.data?.verdict;
    render(
      root,
      h(
        "div.ref-options",
        {},
        choosePlayers(counts, stocks.length, (count) => change(resized(stocks, count))),
        positionButtons(() => change(resized([], stocks.length))),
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
 * @param {(count: number) => unknown} onChange
 */
function drawPile(pile, count, onChange) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    target.value = target.value.normalize("NFKC").replace(/\D/g, "");
    onChange(Math.min(Number(target.value), MOST));
  };
  const label = pile ? t("referee.score.pile", { number: pile }) : t("referee.score.hordes");
  const attributes = { inputmode: "numeric", maxlength: 2, placeholder: 0, value: count || "", oninput };
  return h(
    "label",
    {},
    h("span", { "aria-hidden": "true" }, pile ? t("referee.score.pile-short", { number: pile }) : label),
    h("input.input", { ...attributes, "aria-label": label, autocomplete: "off" }),
  );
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
