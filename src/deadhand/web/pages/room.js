/** A room's page: its lobby until every seat is taken, and then its table. */

import { here, replaceAddress } from "../address.js";
import { h, loadStyles, render } from "../dom.js";
import { say, t } from "../i18n.js";
import { Connection } from "../net/connection.js";
import { serverInfo } from "../net/info.js";
import { operatorNotices } from "../net/operator.js";
import { acceptTokens, introduce } from "../net/player.js";
import { reclaim } from "../net/rooms.js";
import { redraw } from "../router.js";
import { Feed } from "../table/feed.js";
import { showLobby } from "../table/lobby.js";
import { tellNotices } from "../table/notices.js";
import { showTable } from "../table/table.js";
import { closeDialogs } from "../ui/dialog.js";
import { showProblem } from "../ui/page.js";
import { toast } from "../ui/toast.js";

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { params: { room: id = "" }, query, signal }) {
  const styles = ["table", "room"].map((name) => loadStyles(new URL(`../styles/${name}.css`, import.meta.url)));
  render(root, h("p.connecting", { role: "status" }, t("web.room.connecting")));
  const [info] = await Promise.all([serverInfo(), gatherSeats(id, query.has("resume")), ...styles]);
  const connection = new Connection(id, signal);
  const feed = new Feed(connection);
  connection.on("gone", (reason) => {
    const wasRemoved = reason?.code === "club.room-removed";
    closeDialogs();
    showProblem(root, new Error(wasRemoved ? say(reason) : t("web.room.gone")));
    if (wasRemoved) operatorNotices(id); // Then the front page does not say it again.
  });
  addEventListener("hashchange", redraw, { signal });
  await new Promise((resolve) => {
    connection.on("change", resolve);
  });
  tellNotices(connection);
  if (connection.room.status === "lobby") await showLobby(root, connection, info);
  else await showTable(root, connection, feed, info);
}

/**
 * Make sure that the player has their seats, among them any that the address brings: `#seat=TOKEN`.
 * @param {string} id
 * @param {boolean} resuming whether the reader has picked it from the list of their own games
 */
async function gatherSeats(id, resuming) {
  const tokens = new URLSearchParams(location.hash.slice(1)).getAll("seat");
  await introduce();
  if (tokens.length && !(await acceptTokens(id, tokens))) toast(t("web.room.bad-key"), "error");
  if (resuming) await reclaim(id);
  // The address must be safe to pass on.
  if (here().path.startsWith(`/r/${id}`)) replaceAddress(here().path);
}
