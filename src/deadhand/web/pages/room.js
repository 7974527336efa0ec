/** A room's page: its lobby until every seat is taken, and then its table. */

import { here, replaceAddress } from "../address.js";
import { h, loadStyles, render } from "../dom.js";
import { t } from "../i18n.js";
import { Connection } from "../net/connection.js";
import { serverInfo } from "../net/info.js";
import { acceptToken, recoverTokens, validTokens } from "../net/rooms.js";
import { redraw } from "../router.js";
import { Feed } from "../table/feed.js";
import { showLobby } from "../table/lobby.js";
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
  const [info, tokens] = await Promise.all([serverInfo(), gatherTokens(id, query.has("resume")), ...styles]);
  const connection = new Connection(id, tokens, signal);
  const feed = new Feed(connection);
  connection.on("gone", () => {
    closeDialogs();
    showProblem(root, new Error(t("web.room.gone")));
  });
  addEventListener("hashchange", redraw, { signal });
  await new Promise((resolve) => {
    connection.on("change", resolve);
  });
  if (connection.room.status === "lobby") await showLobby(root, connection, info);
  else await showTable(root, connection, feed, info);
}

/**
 * This browser's tokens for the room, among them any that the address brings: `#seat=TOKEN`.
 * @param {string} id
 * @param {boolean} resuming whether the reader has picked it from the list of their own games
 */
async function gatherTokens(id, resuming) {
  for (const token of new URLSearchParams(location.hash.slice(1)).getAll("seat")) {
    if (!(await acceptToken(id, token))) toast(t("web.room.bad-key"), "error");
  }
  const tokens = await (resuming ? recoverTokens(id) : validTokens(id));
  // The address must be safe to pass on.
  if (here().path.startsWith(`/r/${id}`)) replaceAddress(here().path);
  return tokens;
}
