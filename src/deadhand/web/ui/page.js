/** What pages share: the tab's title, the frame around a board, and the look of a failure. */

import { picture } from "../art/art.js";
import { append, element, h } from "../dom.js";
import { t, wordsOf } from "../i18n.js";
import { button, iconButton } from "./controls.js";

/** @param {string} title */
export function setTitle(title) {
  document.title = title ? `${title} · Deadhand` : "Deadhand";
}

/**
 * Turn a page into a stage: one slim bar in place of the masthead, and all the rest of the window for a board.
 * `tools` is the bar's right end. `side` is a column beside the board on a wide window; on a narrow one it is
 * hidden, unless it has the class "below".
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} [back] where the bar's first button leads
 */
export function stage(root, title, back = "/") {
  const heading = element(h("h1", {}, title));
  const tools = element(h("div.stage-tools"));
  const board = element(h("div.stage-board"));
  const side = element(h("div.stage-side"));
  const leave = back === "/" ? iconButton("home", t("web.nav.home"), back) : iconButton("back", t("web.back"), back);
  setTitle(title);
  root.className = "stage";
  root.replaceChildren(append(element(h("div.stage-bar", {}, leave)), heading, tools), board, side);
  return { heading, tools, board, side };
}

/**
 * Replace a page with the reason why it cannot be shown.
 * @param {HTMLElement} root
 * @param {unknown} error
 * @param {() => unknown} [retry]
 */
export function showProblem(root, error, retry) {
  root.className = "page problem";
  root.replaceChildren();
  append(
    root,
    picture("brain-scared"),
    h("h1", {}, t("web.error.title")),
    h("p", { role: "alert" }, wordsOf(error)),
    h(
      "div.row",
      {},
      button(t("web.nav.home"), "/", { icon: "home", kind: "primary" }),
      retry && button(t("web.retry"), retry, { icon: "again" }),
    ),
  );
}
