/** A score sheet that adds itself up and is remembered, or prints for a pencil. */

import { h, render, upTo } from "../../dom.js";
import { seatName, t } from "../../i18n.js";
import { load, save } from "../../storage.js";
import { button, iconButton } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { choosePlayers, playerCounts } from "./players.js";

/** The sheet has this many games. On the screen, those beyond the next one wait out of sight. */
const GAMES = 16;
const SHOWN_AT_FIRST = 3;

/**
 * @param {HTMLElement} root
 * @param {string} game
 */
export async function mount(root, game) {
  const counts = await playerCounts(game);
  /** `players`, and the text of each cell under "row:seat"; row 0 has the names. @type {Record<string, unknown>} */
  let sheet = load(`sheet.${game}`, {});
  const text = (/** @type {number} */ row, /** @type {number} */ seat) => String(sheet[`${row}:${seat}`] ?? "");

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
      if (row) target.value = target.value.normalize("NFKC").replace(/\D/g, "");
      keep({ ...sheet, [`${row}:${seat}`]: target.value });
    };
    const name = text(0, seat) || seatName(seat);
    const attributes = row
      ? { inputmode: "numeric", maxlength: 3, "aria-label": t("referee.sheet.cell", { name, number: row }) }
      : { maxlength: 40, placeholder: name, "aria-label": t("referee.sheet.name", { number: seat + 1 }) };
    return h("td", {}, h("input", { ...attributes, value: text(row, seat), autocomplete: "off", oninput }));
  }

  function draw() {
    const players = counts.find((count) => count === sheet.players) ?? 2;
    const seats = upTo(players).map((number) => number - 1);
    const used = upTo(GAMES).findLast((row) => seats.some((seat) => text(row, seat))) ?? 0;
    const totals = seats.map((seat) => upTo(GAMES).reduce((sum, row) => sum + (Number(text(row, seat)) || 0), 0));
    const line = (/** @type {string} */ title, /** @type {number} */ row) =>
      h(
        "tr",
        { "data-spare": row > Math.max(used + 1, SHOWN_AT_FIRST) },
        h("th", { scope: "row" }, title),
        seats.map((seat) => drawCell(row, seat)),
      );
    const sums = totals.map((total) =>
      h("td", { "data-leads": used > 0 && total === Math.max(...totals) }, used > 0 && total),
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
      ),
      button(t("referee.print"), () => print(), { icon: "print", kind: "no-print.ref-print" }),
    );
  }

  draw();
}
