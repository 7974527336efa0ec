/** The table's menu: all that has no button of its own in the bar. */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { openSettings } from "../ui/settings-dialog.js";
import { exportRecord } from "../ui/share.js";
import { toastError } from "../ui/toast.js";
import { openDevices } from "./devices.js";
import { openPeople } from "./people.js";
import { openResignation } from "./resigning.js";
import { openRoomRules } from "./room-rules.js";
import { scoreSheet } from "./score-sheet.js";

/** @typedef {import("../net/connection.js").Connection} Connection */

/**
 * @param {Connection} connection
 * @param {import("../net/types.js").Info} info
 * @param {number | null} seat of whoever should be holding the device
 */
export function openMenu(connection, info, seat) {
  const { room, people, seats } = connection;

  /**
   * @param {string} name
   * @param {string} label
   * @param {string} icon
   * @param {() => unknown} action
   */
  const item = (name, label, icon, action) => {
    const act = async () => {
      menu.close();
      await Promise.resolve(action()).catch(toastError);
    };
    return button(t(label), act, { icon, name, kind: "quiet" });
  };

  const mayResign = room.status === "playing" && people.length > 0;
  const menu = openDialog(t(`game.name.${room.game}`), [
    room.games > 1 && scoreSheet(room),
    h(
      "div.menu",
      {},
      item("rules", "web.nav.rules", "book", () => openRoomRules(room)),
      item("settings", "web.settings.title", "settings", openSettings),
      item("people", info.site ? "web.table.players" : "web.table.people", "people", () =>
        openPeople(connection, info),
      ),
      seats.length > 0 &&
        !info.site &&
        item("hand-over", "web.devices.title", "lock", () => openDevices(info, room.id)),
      room.status === "over" && item("export", "web.games.export", "download", () => exportRecord(room)),
      button(t("web.new.title"), `/new/${room.game}`, { icon: "plus", kind: "quiet" }),
      mayResign && item("resign", "web.table.resign", "flag", () => openResignation(connection, info, seat)),
    ),
  ]);
}
