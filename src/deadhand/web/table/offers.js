/** What a room waits for, and the answers that the reader can give: to a take-back, a next game or a rematch. */

import { h } from "../dom.js";
import { say, t } from "../i18n.js";
import { navigate } from "../router.js";
import { button } from "../ui/controls.js";
import { isUndecided } from "./people.js";

/** @typedef {import("../net/connection.js").Connection} Connection */

/**
 * A sentence that needs the reader's attention, and its buttons.
 * @param {string} words
 * @param {import("../dom.js").Leaf[]} answers
 */
export function callout(words, ...answers) {
  return h("div.offer", {}, h("p", { role: "alert" }, words), answers.some(Boolean) && h("div.row", {}, answers));
}

/** The way back to a seat that a bot has been lent. @param {Connection} connection */
export function returnNotice(connection) {
  const back = button(t("web.table.return"), () => connection.comeBack(), { kind: "primary.small", name: "return" });
  return connection.lent.length > 0 && callout(t("web.table.lent"), back);
}

/** The open offer, as a question or as news of whom it waits for. @param {Connection} connection */
export function offerNotice(connection) {
  const { room, hasCompany } = connection;
  const { offer, awaiting } = room;
  const voters = connection.voters(offer?.kind ?? "");
  // People at one device answer together, and at once.
  if (!offer || !awaiting || !hasCompany || !voters.length) return null;
  const decline = () => connection.decline();
  const isBinding = offer.kind === "next" && isUndecided(room) && !voters.includes(offer.by);
  if (!voters.some((seat) => offer.agreed.includes(seat))) {
    return callout(
      t(`web.offer.${offer.kind}`, { seat: offer.by }),
      !isBinding && button(t("web.offer.decline"), decline, { kind: "small", name: "decline" }),
      button(t("web.offer.agree"), () => connection.agree(offer.kind), { kind: "primary.small", name: "agree" }),
    );
  }
  const mayGoOn = awaiting.what === "rematch" && awaiting.seats.every((seat) => awaiting.optional.includes(seat));
  return callout(
    say(awaiting.words),
    !isBinding && button(t("web.cancel"), decline, { kind: "small", name: "withdraw" }),
    mayGoOn &&
      button(t("web.offer.anyway"), () => connection.rematchAnyway(), { kind: "primary.small", name: "anyway" }),
  );
}

/** Go to a rematch that is agreed while we watch. @param {Connection} connection */
export function followRematch(connection) {
  if (connection.room.rematch) return;
  connection.on("change", () => connection.room.rematch && navigate(`/r/${connection.room.rematch}`));
}
