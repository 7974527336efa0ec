/** Pictures of how a game was won. */

import { icon } from "../art/art.js";
import { layoutOf } from "../boards/index.js";
import { h } from "../dom.js";
import { seatName, t } from "../i18n.js";
import { portrait } from "../ui/players.js";

/** @typedef {import("../net/types.js").Frame} Frame */

/** @param {import("../net/types.js").Result | undefined} result */
export function isWin(result) {
  return result === "won" || result === "shared";
}

/** The game's own picture, then the players from first to last. @param {Frame} frame of a finished game */
export function outcomePicture({ view, insights, room }) {
  const layout = layoutOf(room.game);
  const { scores = [], results = [] } = room.outcomes[room.game_index] ?? {};
  const score = (/** @type {number} */ seat) => scores[seat] ?? 0;
  const won = (/** @type {number} */ seat) => Number(isWin(results[seat]));
  const order = [...room.seats.keys()].sort((a, b) => won(b) - won(a) || score(b) - score(a));
  const lines = order.map((seat) => {
    const { words, share } = layout.standing(view, seat, insights);
    const absence = !won(seat) && results[seat] !== "lost" && h("small", {}, t(`server.standing.${results[seat]}`));
    const bar = share !== undefined && h("span.standing-bar", { "--share": share, "--colour": `var(--seat-${seat})` });
    return h(
      "li",
      {},
      portrait(room.seats[seat]?.kind ?? "human", seat),
      h("div.list-text", {}, h("strong", {}, seatName(seat)), absence, h("small", {}, words), bar),
      won(seat) > 0 && h("span.badge.gold", {}, icon("star")),
      h("b.standing-score", {}, score(seat)),
    );
  });
  return [layout.ending?.(view, insights), h("ol.standings.list", {}, lines)];
}
