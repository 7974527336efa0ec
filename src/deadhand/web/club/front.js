/** The club's panel on the front page. */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";

export function clubPanel() {
  return h(
    "section.club-front.panel.stack",
    {},
    h("div", {}, h("h2", {}, t("club.title")), h("p.soft", {}, t("club.lead"))),
    h(
      "div.row",
      {},
      button(t("club.find.title"), "/club/find", { icon: "people", kind: "accent", name: "find" }),
      button(t("club.ratings"), "/club", { icon: "chart", name: "club" }),
      button(t("club.events"), "/events", { icon: "flag", name: "events" }),
    ),
  );
}
