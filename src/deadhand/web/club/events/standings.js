/** The table of standings, for a phone and for a projector. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { figure } from "./words.js";

/** @typedef {import("../../net/events.js").Standing} Standing */
/** @typedef {import("./live.js").LiveEvent} LiveEvent */
/** @typedef {"table" | "points" | "opponents" | "direct" | "wins"} Column */

/** @type {Column[]} */
export const SCORES = ["points", "opponents", "direct", "wins"];

/**
 * @param {LiveEvent} event
 * @param {Standing[]} rows
 * @param {Column[]} columns
 * @param {(row: Standing) => (() => unknown) | false} [onTap] what a tap on a name does
 */
export function standingsTable(event, rows, columns, onTap = () => false) {
  const { status, standings, you } = event.state;
  const heading = (/** @type {string} */ column) =>
    h(`th.${column}`, { scope: "col", title: t(`event.column.${column}`) }, t(`event.short.${column}`));
  const line = (/** @type {Standing} */ row) => {
    const onclick = onTap(row);
    const name = h("bdi", {}, event.name(row.entrant));
    return h(
      "tr",
      { "data-key": row.entrant, "data-left": !row.present, "data-own": row.entrant === you.entrant },
      h("td.place", {}, status === "gathering" ? standings.indexOf(row) + 1 : row.place),
      h(
        "th.name",
        { scope: "row" },
        onclick ? h("button", { type: "button", onclick }, name) : name,
        !row.present && h("small", {}, t("event.has-left")),
      ),
      columns.map((it) => h(`td.${it}`, {}, it === "table" ? seatOf(event, row) : figure(row[it]))),
    );
  };
  return h(
    "table.event-standings",
    { "data-key": rows[0]?.entrant },
    h("thead", {}, h("tr", {}, ["place", "name", ...columns].map(heading))),
    h("tbody", {}, rows.map(line)),
  );
}

/**
 * Where someone sits in the latest round, until their table has a result.
 * @param {LiveEvent} event
 * @param {Standing} row
 */
function seatOf({ state }, { entrant }) {
  const { tables = [], byes = [] } = state.rounds.at(-1) ?? {};
  const index = tables.findIndex(({ seats }) => seats.includes(entrant));
  if (index < 0) return byes.includes(entrant) ? t("event.short.bye") : "";
  return tables[index]?.places ? "✓" : h("span.badge.gold", {}, index + 1);
}
