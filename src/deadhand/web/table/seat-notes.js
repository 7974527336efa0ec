/** The few words by each player's name: their clock, and whether they are there. */

import { t } from "../i18n.js";

const DAY = 86_400;
const HOUR = 3600;

/**
 * Each seat's note at this moment.
 * @param {import("../net/connection.js").Connection} connection
 */
export function seatNotes(connection) {
  const { room } = connection;
  return room.seats.map(({ kind }, seat) => {
    const standing = room.standing[seat];
    if (standing === "bot") return kind in room.stand_ins && room.status === "playing" ? t("web.seat.waking") : "";
    const left = connection.timeLeft(seat);
    const clock = left !== null && clockFace(left);
    const absence = standing !== "present" && t(`server.standing.${standing}`);
    return [clock, absence].filter(Boolean).join(" · ");
  });
}

/** @param {number} time in seconds */
export function clockFace(time) {
  const seconds = Math.max(Math.ceil(time), 0);
  const part = (/** @type {number} */ unit, whole = Infinity) => Math.floor((seconds % whole) / unit);
  if (seconds >= DAY) return t("web.time.days-hours", { days: part(DAY), hours: part(HOUR, DAY) });
  if (seconds >= HOUR) return t("web.time.hours-minutes", { hours: part(HOUR), minutes: part(60, HOUR) });
  return `${part(60)}:${String(seconds % 60).padStart(2, "0")}`;
}
