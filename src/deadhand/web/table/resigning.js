/** The question before someone resigns. People who share a device choose who it is. */

import { h } from "../dom.js";
import { seatName, t } from "../i18n.js";
import { button, segmented } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";

/**
 * @param {import("../net/connection.js").Connection} connection
 * @param {number | null} holder the seat of whoever should be holding the device
 */
export function openResignation(connection, holder) {
  const { room, people } = connection;
  const title = t("web.table.resign");
  const choose = (/** @type {number} */ seat) => dialog.update(title, content(seat));

  /** @param {number} seat */
  function content(seat) {
    const resign = async () => {
      dialog.close();
      await connection.resign(seat);
    };
    /** @type {[number, string][]} */
    const names = people.map((each) => [each, seatName(each)]);
    return [
      people.length > 1 && segmented(t("web.table.resign.who"), names, seat, choose),
      h("p", {}, t(room.seats.length > 2 ? "web.table.resign.bot" : "web.table.resign.lose", { seat })),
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
