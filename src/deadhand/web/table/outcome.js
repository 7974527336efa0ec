/** Pictures of how a game was won. */

import { cardElement, icon, picture } from "../art/art.js";
import { h } from "../dom.js";
import { seatName, t } from "../i18n.js";
import { portrait } from "../ui/players.js";

/** @typedef {import("../net/types.js").Frame} Frame */

/** @param {Frame} frame of a finished game */
export function outcomePicture(frame) {
  return frame.view.game === "lawn" ? [lanes(frame), standings(frame, brains)] : standings(frame, zombies);
}

/**
 * The nine brains in their eaters' colours, and under the deciding ones the cards that took them.
 * @param {Frame} frame
 */
function lanes({ view, insights }) {
  const columns = view.lanes.map((/** @type {any} */ { owner, sides }, /** @type {number} */ index) => {
    const deciding = insights.winning_lanes.includes(index + 1);
    /** @type {string[]} */
    const cards = deciding ? sides[owner].cards : [];
    return h(
      "div",
      { "--colour": owner !== null && `var(--seat-${owner})`, "data-deciding": deciding },
      h("b", {}, index + 1),
      picture(owner === null ? "brain" : "brain-eaten"),
      cards.map((card) => cardElement("lawn", card)),
    );
  });
  return h("div.outcome-lanes", { "aria-hidden": "true" }, columns);
}

/**
 * @param {any} view
 * @param {number} seat
 */
function brains(view, seat) {
  const eaten = view.lanes.flatMap((/** @type {any} */ lane, /** @type {number} */ index) =>
    lane.owner === seat ? [index + 1] : [],
  );
  return { words: t(eaten.length ? "web.ending.brains" : "web.ending.no-brains", { n: eaten.length, lanes: eaten }) };
}

/**
 * @param {any} view
 * @param {number} seat
 */
function zombies(view, seat) {
  const [hordes, left] = [view.hordes[seat], view.stocks[seat].flat().length];
  return { words: t("web.ending.zombies", { hordes, left }), share: view.scores[seat] / Math.max(...view.scores, 1) };
}

/**
 * The players from first to last.
 * @param {Frame} frame
 * @param {(view: any, seat: number) => {words: string, share?: number}} explain where a seat's score came from
 */
function standings({ view, room }, explain) {
  const won = (/** @type {number} */ seat) => Number(view.winners.includes(seat));
  const order = [...room.seats.keys()].sort((a, b) => won(b) - won(a) || view.scores[b] - view.scores[a]);
  const lines = order.map((seat) => {
    const { words, share } = explain(view, seat);
    const bar = share !== undefined && h("span.standing-bar", { "--share": share, "--colour": `var(--seat-${seat})` });
    return h(
      "li",
      {},
      portrait(room.seats[seat]?.kind ?? "human", seat),
      h("div.list-text", {}, h("strong", {}, seatName(seat)), h("small", {}, words), bar),
      won(seat) > 0 && h("span.badge.gold", {}, icon("star")),
      h("b.standing-score", {}, view.scores[seat]),
    );
  });
  return h("ol.standings.list", {}, lines);
}
