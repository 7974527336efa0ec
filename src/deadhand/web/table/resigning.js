/** The question before someone resigns. People who share a device choose who it is. */

import { h } from "../dom.js";
import { seatName, t } from "../i18n.js";
import { gameInfo } from "../net/info.js";
import { button, segmented } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";

/**
 * @param {import("../net/connection.js").Connection} connection
 * @param {import("../net/types.js").Info} info
 * @param {number | null} holder the seat of whoever should be holding the device
 */
export function openResignation(connection, info, holder) {
  const { room, people } = connection;
  const title = t("web.table.resign");
  const endsMatch = room.games > 1 && gameInfo(info, room.game).conceding_ends_match;
  const cost = room.seats.length > 2 ? "bot" : endsMatch ? "match" : "lose";
  const choose = (/** @type {number} */ seat) => dialog.update(title, content(seat));

  /**
   * @param {number} seat
   * @returns {import("../dom.js").Child}
   */
  function content(seat) {
    const resign = async () => {
      dialog.close();
      await connection.resign(seat);
    };
    /** @type {[number, string][]} */
    const names = people.map((each) => [each, seatName(each)]);
    return [
      people.length > 1 && segmented(t("web.table.resign.who"), names, seat, choose),
      h("p", {}, t(`web.table.resign.${cost}`, { seat })),
      room.rated && cost !== "lose" && !room.places.length && h("p", {}, t("club.rated.resigning")),
      h(
        "div.row.end",
        {},
        button(t("web.cancel"), () => dialog.close()),
        button(title, resign, { kind: "danger", name: "confirm" }),
      ),
    ];
  }

  const dialog = openDialog(title, content(people.find((seat) => seat === holder) ?? people[0] ?? 0), "resigning");
}
