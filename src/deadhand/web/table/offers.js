/** Take-backs, next games and rematches that wait for everyone's consent. */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { rememberTokens } from "../net/tokens.js";
import { navigate } from "../router.js";
import { button } from "../ui/controls.js";

/** @typedef {import("../net/connection.js").Connection} Connection */

/** The open offer, as a question or as news that it is waiting. @param {Connection} connection */
export function offerNotice(connection) {
  const { room, people, hasCompany } = connection;
  const { offer } = room;
  // People at one device answer together, and at once.
  if (!offer || !hasCompany || !people.length) return null;
  const decline = () => connection.decline();
  const waiting = people.some((seat) => offer.agreed.includes(seat));
  const answers = waiting
    ? [button(t("web.cancel"), decline, { kind: "small", name: "withdraw" })]
    : [
        button(t("web.offer.decline"), decline, { kind: "small", name: "decline" }),
        button(t("web.offer.agree"), () => connection.agree(offer.kind), { kind: "primary.small", name: "agree" }),
      ];
  const words = t(waiting ? "web.offer.waiting" : `web.offer.${offer.kind}`, { seat: offer.by });
  return h("div.offer", {}, h("p", { role: "alert" }, words), h("div.row", {}, answers));
}

/** Keep our seats in a rematch, and go there if it is agreed while we watch. @param {Connection} connection */
export function followRematch(connection) {
  const stale = connection.room.rematch;
  const follow = () => {
    const { tokens, room } = connection;
    if (room.rematch && tokens.length) rememberTokens(room.rematch, tokens);
    if (room.rematch && !stale) navigate(`/r/${room.rematch}`);
  };
  connection.on("change", follow);
  follow();
}
