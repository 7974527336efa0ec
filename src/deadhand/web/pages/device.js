/** Where a player's private link leads: `/me#link=SECRET`, with `&room=ID` if it was made at a table. */

import { picture } from "../art/art.js";
import { h, render } from "../dom.js";
import { t } from "../i18n.js";
import { followLink } from "../net/player.js";
import { navigate, redraw } from "../router.js";
import { button } from "../ui/controls.js";
import { setTitle, showProblem } from "../ui/page.js";

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export function mount(root, { signal }) {
  const given = new URLSearchParams(location.hash.slice(1));
  const [link, room] = [given.get("link"), /^[\w-]+$/.exec(given.get("room") ?? "")?.[0]];
  addEventListener("hashchange", redraw, { signal });
  if (!link) return showProblem(root, new Error(t("server.no-link")));
  // Either answer takes the secret out of the address and the history.
  const decline = () => navigate("/", { replace: true });
  const accept = async () => {
    await followLink(link);
    navigate(room ? `/r/${room}` : "/games", { replace: true });
  };
  setTitle(t("web.devices.ask"));
  root.classList.add("problem");
  render(
    root,
    picture("hand"),
    h("h1", {}, t("web.devices.ask")),
    h("p", {}, t("web.devices.ask.hint")),
    h(
      "div.row",
      {},
      button(t("web.cancel"), decline),
      button(t("web.devices.accept"), accept, { kind: "primary", name: "confirm" }),
    ),
  );
}
