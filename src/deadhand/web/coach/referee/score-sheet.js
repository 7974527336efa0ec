/** A score sheet that adds itself up and is remembered, or prints for a pencil. */

import { h, render, upTo } from "../../dom.js";
import { seatName, t } from "../../i18n.js";
import { load, save } from "../../storage.js";
import { button, iconButton } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { readCount } from "./counts.js";
import { choosePlayers, playerCounts } from "./players.js";
import { drawError } from "./position.js";

/** The sheet has this many games. On the screen, those beyond the next one wait out of sight. */
const GAMES = 16;
const SHOWN_AT_FIRST = 3;
const MOST = 999;

/**
 * @param {HTMLElement} root
 * @param {string} game
 */
export async function mount(root, game) {
  const counts = await playerCounts(game);
  /** `players`, and the text of each cell under "row:seat"; row 0 has the names. @type {Record<string, unknown>} */
  let sheet = load(`sheet.${game}`, {});
  const text = (/** @type {number} */ row, /** @type {number} */ seat) => String(sheet[`${row}:${seat}`] ?? "");
  const points = (/** @type {number} */ row, /** @type {number} */ seat) => readCount(text(row, seat), MOST);
  const nameOf = (/** @type {number} */ seat) => text(0, seat) || seatName(seat);

  /** @param {Record<string, unknown>} changed */
  function keep(changed) {
    sheet = changed;
    save(`sheet.${game}`, sheet);
    draw();
  }

  async function erase() {
    if (await confirmed(t("referee.clear"), t("referee.sheet.erase"))) keep({ players: sheet.players });
  }

  /**
   * @param {number} row
   * @param {number} seat
   */
  function drawCell(row, seat) {
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      keep({ ...sheet, [`${row}:${seat}`]: target.value });
    };
    const name = nameOf(seat);
    const invalid = row > 0 && points(row, seat) === null ? "true" : null;
    const attributes = row
      ? { inputmode: "numeric", maxlength: 20, "aria-label": t("referee.sheet.cell", { name, number: row }) }
      : { maxlength: 40, placeholder: name, "aria-label": t("referee.sheet.name", { number: seat + 1 }) };
    return h(
      "td",
      {},
      h("input", { ...attributes, value: text(row, seat), "aria-invalid": invalid, autocomplete: "off", oninput }),
    );
  }

  function draw() {
    const players = counts.find((count) => count === sheet.players) ?? 2;
    const seats = upTo(players).map((number) => number - 1);
    const used = upTo(GAMES).findLast((row) => seats.some((seat) => text(row, seat))) ?? 0;
    const totals = seats.map((seat) => upTo(GAMES).reduce((sum, row) => sum + (points(row, seat) ?? NaN), 0));
    const faults = seats.flatMap((seat) =>
      upTo(GAMES)
        .filter((row) => points(row, seat) === null)
        .map((row) => {
          const field = t("referee.sheet.cell", { name: nameOf(seat), number: row });
          return t("referee.error.not-a-count", { field, text: text(row, seat), most: MOST });
        }),
    );
    const line = (/** @type {string} */ title, /** @type {number} */ row) =>
      h(
        "tr",
        { "data-spare": row > Math.max(used + 1, SHOWN_AT_FIRST) },
        h("th", { scope: "row" }, title),
        seats.map((seat) => drawCell(row, seat)),
      );
    const sums = totals.map((total) =>
      h(
        "td",
        { "data-leads": used > 0 && total === Math.max(...totals) },
        used > 0 && (Number.isNaN(total) ? "?" : total),
      ),
    );
    render(
      root,
      h(
        "div.ref-options.no-print",
        {},
        choosePlayers(counts, players, (count) => keep({ ...sheet, players: count })),
        iconButton("trash", t("referee.clear"), erase, { name: "clear" }),
      ),
      h(
        "section.ref-paper",
        {},
        h("h2", {}, t("referee.sheet.title", { game })),
        h("p.soft", {}, t(`referee.sheet.${game}`)),
        h(
          "table.ref-sheet",
          {},
          h("thead", {}, line(t("referee.sheet.game"), 0)),
          h(
            "tbody",
            {},
            upTo(GAMES).map((row) => line(String(row), row)),
          ),
          h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, t("referee.sheet.total")), sums)),
        ),
        drawError({ error: faults[0] }),
      ),
      button(t("referee.print"), () => print(), { icon: "print", kind: "no-print.ref-print" }),
    );
  }

  draw();
}
