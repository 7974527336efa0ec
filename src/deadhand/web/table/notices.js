/** What a room tells its people beside the moves: passing notices, changes of seat, and whose cards are known. */

import { icon } from "../art/art.js";
import { h } from "../dom.js";
import { say, t } from "../i18n.js";
import { gameInfo } from "../net/info.js";
import { openDialog } from "../ui/dialog.js";
import { playersOf } from "../ui/players.js";
import { toast } from "../ui/toast.js";

/** @typedef {import("../net/connection.js").Connection} Connection */
/** @typedef {import("../net/types.js").Info} Info */

/** A change comes once for each of the player's seats, and is told once. @param {Connection} connection */
export function tellNotices(connection) {
  connection.on("update", ({ seat, notices, room, mine }) => {
    const words = notices.map((notice) => say(notice, playersOf(room, mine)));
    if (words.length && seat === (mine[0] ?? null)) toast(words.join(t("game.space")));
  });
}

/** The changes of seat so far, each with its moment. @param {import("../net/types.js").RoomFacts} room */
export function seatChanges({ log, games }) {
  const code = games > 1 ? "web.table.at-game" : "web.table.at-move";
  return log.map(({ game, move, words }) => t(code, { game: game + 1, move: move + 1, words }));
}

/**
 * A sentence for each way in which cards may be known to someone else. Among bots alone it matters to nobody.
 * @param {Connection} connection
 * @param {Info} info
 */
export function disclosures({ room, seats, hasCompany }, info) {
  const others = room.together.filter((group) => !group.some((seat) => seats.includes(seat)));
  const shared = gameInfo(info, room.game).secret_hands ? others : [];
  const sentences = [
    ...room.seen.map((each) => say(each)),
    ...shared.map((group) => t("web.table.together", { seats: group })),
  ];
  return hasCompany ? sentences : [];
}

/**
 * @param {Connection} connection
 * @param {Info} info
 */
export function disclosureNotices(connection, info) {
  return disclosures(connection, info).map((sentence) => h("p.notice.seen", {}, icon("eye"), " ", sentence));
}

/**
 * A mark that stays in sight during play, and opens the whole of it.
 * @param {Connection} connection
 * @param {Info} info
 */
export function disclosureLine(connection, info) {
  const title = t("web.table.seen");
  const onclick = () => openDialog(title, disclosureNotices(connection, info));
  return (
    disclosures(connection, info).length > 0 &&
    h("button.seen-line", { type: "button", "aria-label": title, onclick }, icon("eye"), h("span", {}, title))
  );
}
