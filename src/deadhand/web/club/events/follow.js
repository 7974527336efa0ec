/** Takes this device to its table when a round is paired, from whichever page it is on. */

import { here } from "../../address.js";
import { say, t } from "../../i18n.js";
import { watchEvent } from "../../net/events.js";
import { navigate } from "../../router.js";
import { playSound } from "../../sound.js";
import { toast } from "../../ui/toast.js";

/** @typedef {import("../../net/events.js").Own} Own */

/** @type {Set<string>} */
const followed = new Set();

/** It goes on until the event ends or the reader leaves it. @param {string} id */
export function followEvent(id) {
  if (followed.has(id)) return;
  followed.add(id);
  const life = new AbortController();
  const stop = () => {
    life.abort();
    followed.delete(id);
  };
  /** @type {Own | undefined} */
  let last;
  const state = (/** @type {{you: Own}} */ { you }) => {
    const path = destination(id, last, you);
    last = you;
    if (you.over || !you.present) stop();
    if (!path || [path, `/e/${id}/screen`].includes(here().path)) return;
    navigate(path);
    playSound("turn");
  };
  watchEvent(id, true, { state, gone: stop }, life.signal);
}

/**
 * Follow the event at which a room is a table, and go back to it if the room is closed.
 * @param {import("../../net/connection.js").Connection} connection
 */
export function followTable(connection) {
  const id = String(connection.room.event);
  followEvent(id);
  connection.on("gone", (reason) => {
    navigate(`/e/${id}`, { replace: true });
    toast(reason?.code === "club.room-removed" ? say(reason) : t("event.room-closed"));
  });
}

/**
 * Where news sends a device. It is sent to each table once, so that its reader may go and look at the standings.
 * @param {string} id
 * @param {Own | undefined} before
 * @param {Own} now
 */
function destination(id, before, now) {
  if (now.room) return now.room === before?.room ? null : `/r/${now.room}`;
  return before && now.present && (now.round !== before.round || now.over) ? `/e/${id}` : null;
}
