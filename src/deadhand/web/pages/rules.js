/** The rules of one game, with a table of contents. */

import { FIRST_GAME } from "../boards/index.js";
import { h, render } from "../dom.js";
import { t } from "../i18n.js";
import { gameInfo, serverInfo } from "../net/info.js";
import { button } from "../ui/controls.js";
import { setTitle } from "../ui/page.js";
import { backToContents, chapters, contents, fetchBook } from "../ui/rulebook.js";

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { params: { game = FIRST_GAME } }) {
  const info = await serverInfo();
  gameInfo(info, game);
  const book = await fetchBook(game);
  const tabs = Object.keys(info.games).map((name) =>
    h("a", { href: `/rules/${name}`, "aria-current": name === game && "page" }, t(`game.name.${name}`)),
  );
  setTitle(t("web.rules.title", { game }));
  root.classList.add("rules-page");
  render(
    root,
    h("div.row.spread", {}, h("h1", {}, t("web.rules.title", { game })), h("div.segmented", {}, tabs)),
    h(
      "div.rules-aside",
      {},
      button(t("web.rules.try"), `/learn/${game}`, { icon: "learn", kind: "accent" }),
      contents(book),
    ),
    h("div.panel", {}, chapters(book, "h2", "h3"), backToContents()),
  );
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
