/** The score sheet of a match. */

import { h, upTo } from "../dom.js";
import { say, seatName, t } from "../i18n.js";

/** @param {import("../net/types.js").RoomFacts} room */
export function scoreSheet({ seats, games, sheet, totals, outcomes }) {
  const row = (/** @type {string} */ label, /** @type {number[] | undefined} */ scores) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      seats.map((_, seat) => h("td", {}, scores?.[seat] ?? "–")),
    );
  const names = seats.map((_, seat) => h("th", { scope: "col", "--colour": `var(--seat-${seat})` }, seatName(seat)));
  const conceded = outcomes.flatMap(({ cause, words }, game) =>
    cause === "played" ? [] : [h("p", {}, t("web.labelled", { name: game + 1, value: say(words) }))],
  );
  return h(
    "table.sheet",
    { "aria-label": t("web.table.sheet") },
    conceded.length > 0 && h("caption", {}, conceded),
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("web.sheet.game")), names)),
    h(
      "tbody",
      {},
      upTo(games).map((number) => row(String(number), sheet[number - 1])),
    ),
    h("tfoot", {}, row(t("web.sheet.total"), totals)),
  );
}
