/** A game's rules on one page. */

import { cardRow } from "../cards.js";
import { h, render } from "../../dom.js";
import { say, t } from "../../i18n.js";
import { fetchAid } from "../../net/coach.js";
import { button } from "../../ui/controls.js";

/** @typedef {import("../../i18n.js").Message} Message */

/**
 * @param {HTMLElement} root
 * @param {string} game
 */
export async function mount(root, game) {
  const aid = await fetchAid(game);
  const sections = aid.sections.map(({ title, lines }) =>
    h(
      "section",
      {},
      h("h3", {}, say(title)),
      lines.map(({ text, cards }) => h("p", {}, cards.length > 0 && cardRow(game, cards), h("span", {}, say(text)))),
    ),
  );
  render(
    root,
    h(
      "section.ref-paper",
      {},
      h("h2", {}, t("aid.title", { game })),
      h("div.ref-aid", {}, sections),
      h("small.soft", {}, t("aid.footer")),
    ),
    button(t("referee.print"), () => print(), { icon: "print", kind: "no-print.ref-print" }),
  );
}
